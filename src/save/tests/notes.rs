//! A section that is stored apart, and counts how often anything looks into it.

use std::cell::Cell;

use serde::{Serialize, Serializer};

use super::shared_store::SharedStore;
use crate::programs::CATALOGUE;
use crate::save::{Owner, Parts, Save, Saves, Schema, Section, SectionType};

thread_local! {
    static LOOKS: Cell<usize> = const { Cell::new(0) };
}

/// How often notes were cloned, compared, encoded or decoded since this was last asked.
pub fn take_looks() -> usize {
    LOOKS.take()
}

#[derive(Debug, Default)]
pub struct Notes(Vec<String>);

impl Notes {
    fn look(&self) -> &Vec<String> {
        LOOKS.set(LOOKS.get() + 1);
        &self.0
    }
}

impl Clone for Notes {
    fn clone(&self) -> Self {
        Self(self.look().clone())
    }
}

impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        // Any section is compared with an empty one at once.
        if other.0.is_empty() { self.0.is_empty() } else { *self.look() == other.0 }
    }
}

impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("notes", self.look())])
    }
}

impl Section for Notes {
    const OWNER: Owner = Owner::Device;
    const IS_STORED_APART: bool = true;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self(parts.list(&format!("{at}/notes"))).clone()
    }
}

pub fn schema() -> Schema {
    Schema(CATALOGUE.schema().0.iter().copied().chain([SectionType::of::<Notes>()]).collect())
}

pub fn open(store: &SharedStore) -> Saves {
    Saves::open(store.clone(), schema())
}

pub fn notes(saves: &Saves) -> &[String] {
    &saves.save().get::<Notes>().0
}

pub fn add_note(note: &str) -> impl FnOnce(&mut Save) {
    move |save| save.get_mut::<Notes>().0.push(note.into())
}

pub fn remove_last_note(save: &mut Save) {
    save.get_mut::<Notes>().0.pop();
}

/// Like a guess, this makes the save a little larger and leaves the notes alone.
pub fn play(save: &mut Save) {
    save.page.get_or_insert_default().push('x');
}

pub fn plays(saves: &Saves) -> usize {
    saves.save().page.as_ref().map_or(0, String::len)
}

/// A store that holds one play, and these notes.
pub fn store_with(notes: &[&str]) -> SharedStore {
    let store = SharedStore::default();
    let mut saves = open(&store);
    saves.change(play);
    notes.iter().for_each(|note| saves.change(add_note(note)));
    store
}
