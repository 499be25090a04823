//! Where each part of the stage goes.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2};

use crate::window::stage::Grid;

/// Cells of one size that a host adds, such as a hand of cards.
#[derive(Debug, Clone, Copy)]
pub struct Panel {
    pub count: usize,
    pub cell: Vec2,
}

/// A part that does not fit in this frame is `None`.
#[derive(Resource, Debug, Clone, Default)]
pub struct Plan {
    pub header: Option<Rect>,
    pub host: Option<Rect>,
    /// The room for a host's jumps, over the number line if there is one, or else over the tiles.
    pub jumps: Option<Rect>,
    pub line: Option<NumberLine>,
    /// The numbers that have a tile, in rising order.
    pub numbers: Vec<i64>,
    pub tiles: Option<Grid>,
    /// The free rectangle that a host asked for in place of tiles.
    pub board: Option<Rect>,
    /// The room for words, under the tiles or the board.
    pub notes: Option<Rect>,
    pub panel: Option<Grid>,
    /// The line of dots or coins that show the target.
    pub budget: Option<Rect>,
}

impl Plan {
    pub fn place_of(&self, number: i64) -> Option<Rect> {
        Some(self.tiles?.cell_area(self.numbers.binary_search(&number).ok()?))
    }

    /// Whether every number in view has a tile, all in one row.
    pub fn is_one_row(&self) -> bool {
        self.line.is_none() && self.tiles.is_some_and(|grid| grid.is_one_row())
    }
}

/// A track from `low` to `high` along the top of `area`, with the numbers of its ends under it.
#[derive(Debug, Clone, Copy)]
pub struct NumberLine {
    pub area: Rect,
    pub low: i64,
    pub high: i64,
    /// Some of its numbers have no tile, so a press on it picks a number and turns to its tiles.
    pub is_pressable: bool,
}

impl NumberLine {
    /// The width of one number.
    pub fn step(&self) -> f32 {
        self.area.width() / (self.high - self.low + 1) as f32
    }

    pub fn x_of(&self, number: i64) -> f32 {
        self.area.left() + self.step() * ((number - self.low) as f32 + 0.5)
    }

    pub fn number_at(&self, x: f32) -> i64 {
        (self.low + ((x - self.area.left()) / self.step()) as i64).clamp(self.low, self.high)
    }
}
