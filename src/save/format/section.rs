//! Each program keeps its data in a section of the save, which is a struct of its own. In the file,
//! the section's fields are keys of a player, or of the save itself.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::parts::Parts;

/// Whether each player has a section of their own, or the device has one for everybody.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Player,
    Device,
}

pub trait Section: Default + Clone + PartialEq + Debug + Serialize + Send + Sync + 'static {
    const OWNER: Owner;

    /// For a section of the device that can grow large. It is stored in another file than the rest,
    /// so a change that leaves it alone takes no longer because of it.
    const IS_STORED_APART: bool = false;

    /// Reads each of its fields from the object at the JSON pointer `at`.
    fn read(parts: &mut Parts, at: &str) -> Self;

    /// What an export or an import should say that it holds, such as "3 class boards".
    fn contents(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The sections that are held together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Player,
    Device,
    Apart,
}

/// A [`Section`] of any type.
trait AnySection: Any + Debug + Send + Sync {
    fn unshared(&self) -> Arc<dyn AnySection>;
    fn emptied(&self) -> Arc<dyn AnySection>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn fields(&self) -> Map<String, Value>;
    fn describe_contents(&self) -> Vec<String>;
}

impl<S: Section> AnySection for S {
    fn unshared(&self) -> Arc<dyn AnySection> {
        Arc::new(self.clone())
    }

    fn emptied(&self) -> Arc<dyn AnySection> {
        Arc::new(S::default())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    /// Converts by way of text, because `to_value` would give an `f32` twice as many digits.
    fn fields(&self) -> Map<String, Value> {
        let text = serde_json::to_string(self).expect("every key is text");
        serde_json::from_str(&text).expect("a section is a struct")
    }

    fn describe_contents(&self) -> Vec<String> {
        self.contents()
    }
}

/// How a program names one of its sections in the catalogue.
#[derive(Clone, Copy)]
pub struct SectionType {
    group: Group,
    empty: fn() -> Arc<dyn AnySection>,
    read: fn(&mut Parts, &str) -> Arc<dyn AnySection>,
}

impl SectionType {
    pub const fn of<S: Section>() -> Self {
        Self {
            group: match (S::OWNER, S::IS_STORED_APART) {
                (Owner::Player, false) => Group::Player,
                // The catalogue is a constant, so this stops the build.
                (Owner::Player, true) => panic!("IS_STORED_APART"),
                (Owner::Device, false) => Group::Device,
                (Owner::Device, true) => Group::Apart,
            },
            empty: || Arc::new(S::default()),
            read: |parts, at| Arc::new(S::read(parts, at)),
        }
    }

    /// A file that Hunch wrote before this section existed lacks all its keys, and is not damaged.
    fn read_if_present(&self, parts: &mut Parts, at: &str) -> Arc<dyn AnySection> {
        let empty = (self.empty)();
        let is_absent = || empty.fields().keys().all(|key| !parts.has(&format!("{at}/{key}")));
        if parts.is_unedited && is_absent() { empty } else { (self.read)(parts, at) }
    }
}

/// Every type of section that a save has.
#[derive(Clone)]
pub struct Schema(pub Arc<[SectionType]>);

impl Schema {
    fn of(&self, group: Group) -> impl Iterator<Item = &SectionType> {
        self.0.iter().filter(move |section| section.group == group)
    }

    pub fn empty(&self, group: Group) -> Sections {
        Sections(self.of(group).map(|section| (section.empty)()).collect())
    }

    pub fn read(&self, group: Group, parts: &mut Parts, at: &str) -> Sections {
        Sections(self.of(group).map(|section| section.read_if_present(parts, at)).collect())
    }
}

/// The sections of one [`Group`]. Clones share each section until it is changed, so neither cloning
/// nor comparing looks into one that was left alone.
#[derive(Debug, Clone)]
pub struct Sections(Vec<Arc<dyn AnySection>>);

impl Sections {
    /// Panics if no program lists `S` for this owner, as a missing resource does in Bevy.
    pub fn get<S: Section>(&self) -> &S {
        let found = self.0.iter().find_map(|section| (&**section as &dyn Any).downcast_ref());
        found.expect("the catalogue lists every section")
    }

    pub fn get_mut<S: Section>(&mut self) -> &mut S {
        let found = self.0.iter_mut().find(|section| (&***section as &dyn Any).is::<S>());
        let section = found.expect("the catalogue lists every section");
        if Arc::get_mut(section).is_none() {
            *section = section.unshared();
        }
        let own = Arc::get_mut(section).and_then(|own| (own as &mut dyn Any).downcast_mut());
        own.expect("it is an `S` that nothing else shares")
    }

    /// Sections of the same types, with nothing in them.
    pub fn emptied(&self) -> Self {
        Self(self.0.iter().map(|section| section.emptied()).collect())
    }

    pub fn is_empty(&self) -> bool {
        *self == self.emptied()
    }

    pub fn contents(&self) -> Vec<String> {
        self.0.iter().flat_map(|section| section.describe_contents()).collect()
    }
}

impl PartialEq for Sections {
    fn eq(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(own, other)| Arc::ptr_eq(own, other) || own.equals(&**other))
    }
}

impl Serialize for Sections {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().flat_map(|section| section.fields()))
    }
}
