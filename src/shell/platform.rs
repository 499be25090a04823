//! What differs between a terminal, a desktop and a page.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rand_core::UnwrapErr;
use rand::rngs::{ChaCha12Rng, SysRng};

use crate::common::code::GameCode;
use crate::common::text::trimmed;
use crate::common::unicode::NormalForm::Nfc;

/// The front end is a terminal.
#[derive(Resource)]
pub struct InTerminal;

/// Present when a terminal player passed `--play`, to make the lesson's guesses themselves.
#[derive(Resource)]
pub struct PlaysAlong;

/// The address of the web page, for links. The desktop may have none.
#[derive(Resource, PartialEq)]
pub struct PageUrl(pub String);

/// The browser has no full screen, as on an iPhone.
#[derive(Resource)]
pub struct NoFullScreen;

/// The characters that the window's fonts can draw. They are known only after the first frame, by
/// when a link may have opened a form.
#[derive(Resource, Clone, Default)]
pub struct Glyphs(pub Arc<OnceLock<HashSet<char>>>);

impl Glyphs {
    /// The place, from 1, of each letter of a name that would show as a question mark.
    pub fn places_missing(&self, name: &str) -> Vec<String> {
        let Some(glyphs) = self.0.get() else { return Vec::new() };
        let name = Nfc.of(trimmed(name));
        let missing = (1..).zip(name.chars()).filter(|(_, letter)| !glyphs.contains(letter));
        missing.map(|(place, _): (usize, _)| place.to_string()).collect()
    }
}

thread_local! {
    /// Stands in for the system's randomness, in a test that must take the same steps every time.
    static REPEATABLE: RefCell<Option<ChaCha12Rng>> = const { RefCell::new(None) };
}

/// From now on, this thread's fresh codes follow from `code`.
pub fn repeat_fresh_codes(code: &GameCode) {
    REPEATABLE.set(Some(code.rng()));
}

/// The system's randomness, for fresh codes and password salts. All else follows from a code.
pub fn system_rng() -> impl rand::Rng {
    REPEATABLE.with_borrow_mut(|repeatable| match repeatable {
        Some(rng) => ChaCha12Rng::from_rng(rng),
        None => ChaCha12Rng::from_rng(&mut UnwrapErr(SysRng)),
    })
}

pub fn fresh_code() -> GameCode {
    GameCode::fresh(&mut system_rng())
}
