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

/// The address of the web page, for links. The desktop has one only if Settings names it.
#[derive(Resource)]
pub struct Site(pub String);

/// The browser has no full screen, as on an iPhone.
#[derive(Resource)]
pub struct NoFullScreen;

/// The characters that the window's fonts can draw.
#[derive(Resource, Clone)]
pub struct Glyphs(pub Arc<HashSet<char>>);

/// The system's randomness, for fresh codes and password salts. All else follows from a code.
pub fn system_rng() -> impl rand::Rng {
    UnwrapErr(SysRng)
}

pub fn fresh_code() -> GameCode {
    GameCode::fresh(&mut system_rng())
}
