//! What differs between a terminal, a desktop and a page.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

use crate::common::code::GameCode;

/// The front end is a terminal.
#[derive(Resource)]
pub struct InTerminal;

/// In a terminal: the player wants to play what would otherwise only be told.
#[derive(Resource)]
pub struct PlaysAlong;

/// The web page's own address, for links. There is none on the desktop.
#[derive(Resource)]
pub struct Site(pub String);

/// The browser has no full screen, as on an iPhone.
#[derive(Resource)]
pub struct NoFullScreen;

/// The characters that the window's fonts can draw.
#[derive(Resource, Clone)]
pub struct Glyphs(pub Arc<HashSet<char>>);

/// Asks a browser for a file, which comes back as an [`Upload`].
#[derive(Event)]
pub struct PickFile;

/// A file that a browser has handed over whole, as it has no paths.
#[derive(Event, Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Upload {
    /// The page reads one byte more than this, which shows that a file is too large.
    pub const MOST_BYTES: usize = 128 << 20;
}

/// The system's randomness, for fresh codes and password salts. All else follows from a code.
pub fn system_rng() -> impl rand::Rng {
    UnwrapErr(SysRng)
}

pub fn fresh_code() -> GameCode {
    GameCode::fresh(&mut system_rng())
}
