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

    /// Reads each of its fields from the object at the JSON pointer `at`.
    fn read(parts: &mut Parts, at: &str) -> Self;

    /// What an export or an import should say that it holds, such as "3 class boards".
    fn contents(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A [`Section`] of any type.
trait AnySection: Any + Debug + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnySection>;
    fn emptied(&self) -> Box<dyn AnySection>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn fields(&self) -> Map<String, Value>;
    fn describe_contents(&self) -> Vec<String>;
}

impl<S: Section> AnySection for S {
    fn boxed_clone(&self) -> Box<dyn AnySection> {
        Box::new(self.clone())
    }

    fn emptied(&self) -> Box<dyn AnySection> {
        Box::new(S::default())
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
    owner: Owner,
    empty: fn() -> Box<dyn AnySection>,
    read: fn(&mut Parts, &str) -> Box<dyn AnySection>,
}

impl SectionType {
    pub const fn of<S: Section>() -> Self {
        Self {
            owner: S::OWNER,
            empty: || Box::new(S::default()),
            read: |parts, at| Box::new(S::read(parts, at)),
        }
    }

    /// A file that Hunch wrote before this section existed lacks all its keys, and is not damaged.
    fn read_if_present(&self, parts: &mut Parts, at: &str) -> Box<dyn AnySection> {
        let empty = (self.empty)();
        let is_absent = || empty.fields().keys().all(|key| !parts.has(&format!("{at}/{key}")));
        if parts.is_unedited && is_absent() { empty } else { (self.read)(parts, at) }
    }
}

/// Every type of section that a save has.
#[derive(Clone)]
pub struct Schema(pub Arc<[SectionType]>);

impl Schema {
    fn of(&self, owner: Owner) -> impl Iterator<Item = &SectionType> {
        self.0.iter().filter(move |section| section.owner == owner)
    }

    pub fn empty(&self, owner: Owner) -> Sections {
        Sections(self.of(owner).map(|section| (section.empty)()).collect())
    }

    pub fn read(&self, owner: Owner, parts: &mut Parts, at: &str) -> Sections {
        Sections(self.of(owner).map(|section| section.read_if_present(parts, at)).collect())
    }
}

/// The sections of one player, or of the device.
#[derive(Debug)]
pub struct Sections(Vec<Box<dyn AnySection>>);

impl Sections {
    /// Panics if no program lists `S` for this owner, as a missing resource does in Bevy.
    pub fn get<S: Section>(&self) -> &S {
        let found = self.0.iter().find_map(|section| (&**section as &dyn Any).downcast_ref());
        found.expect("the catalogue lists every section")
    }

    pub fn get_mut<S: Section>(&mut self) -> &mut S {
        let mut sections = self.0.iter_mut();
        let found = sections.find_map(|section| (&mut **section as &mut dyn Any).downcast_mut());
        found.expect("the catalogue lists every section")
    }

    /// Sections of the same types, with nothing in them.
    pub fn emptied(&self) -> Self {
        Self(self.0.iter().map(|section| section.emptied()).collect())
    }

    pub fn contents(&self) -> Vec<String> {
        self.0.iter().flat_map(|section| section.describe_contents()).collect()
    }
}

impl Clone for Sections {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|section| section.boxed_clone()).collect())
    }
}

impl PartialEq for Sections {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own.equals(&**other))
    }
}

impl Serialize for Sections {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().flat_map(|section| section.fields()))
    }
}
