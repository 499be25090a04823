//! What a host's view leaves to egui, which can measure words and take presses.

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Rangef, Rect};

use crate::programs::puzzles::flow::marking::Marking;
use crate::programs::puzzles::rules::Move;
use crate::window::stage::Shape;

/// Listed afresh in each frame, as the scene is.
#[derive(Resource, Default)]
pub struct Overlay {
    pub hotspots: Vec<Hotspot>,
    pub notes: Vec<Note>,
    /// Whether the notes say what a move would leave, and so must be shown somewhere.
    pub is_forecast: bool,
}

/// A part of the stage that can be pressed. The host's view draws it.
pub struct Hotspot {
    pub area: Rect,
    /// What a screen reader calls it.
    pub name: String,
    pub press: Press,
}

/// What a hotspot does. Tab stops only at cards and at a `Mark`, since the rest can be typed.
#[derive(Debug, Clone, PartialEq)]
pub enum Press {
    /// The first press picks the move, and the second plays it.
    Move(Move),
    /// Replaces the field's text.
    Fill(String),
    /// Plays what is in the field.
    Submit,
    Mark(Marking),
}

/// A few words under the tiles.
pub struct Note {
    pub words: String,
    pub colour: Color32,
    /// A small shape before the words, as in a map's key.
    pub sample: Option<Shape>,
    /// Small shapes after the words, each with how many there are of it.
    pub tallies: Vec<Tally>,
    /// The stretch of the stage that it speaks of. It stands under that if it can.
    pub under: Option<Rangef>,
    /// Whether a line marks that stretch.
    pub has_bracket: bool,
}

pub struct Tally {
    pub sample: Shape,
    pub count: usize,
    /// What the sample stands for.
    pub name: String,
}

impl Note {
    pub fn new(words: String, colour: Color32) -> Self {
        Self { words, colour, sample: None, tallies: Vec::new(), under: None, has_bracket: false }
    }
}
