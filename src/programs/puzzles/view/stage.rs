//! What a host's view is given to draw with: the scene, the plan and the state of play.

use bevy_egui::egui::{Color32, Rangef};

use super::overlay::{Hotspot, Note, Overlay};
use super::plan::Plan;
use crate::common::picture::Ink;
use crate::common::words::t;
use crate::programs::puzzles::flow::marking::Notepad;
use crate::programs::puzzles::rules::{Attempt, Board, Ending, Forecast, Move, Turn};
use crate::window::stage::Scene;
use crate::window::style::theme::Theme;

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub overlay: &'a mut Overlay,
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub attempt: &'a Attempt,
    pub board: Board<'a>,
    pub turns: &'a [Turn],
    /// The move that is typed, picked up, hinted at or under the pointer.
    pub pointed: Option<Move>,
    /// The text in the prompt's field.
    pub typed: &'a str,
    pub notepad: &'a Notepad,
}

/// The stage is drawn outside egui's pass, where text cannot be measured.
pub fn estimated_width(words: &str, size: f32) -> f32 {
    size * 0.58 * words.chars().count() as f32 + 6.0
}

impl<'a> Stage<'a> {
    pub fn colour(&self, ink: Ink) -> Color32 {
        self.theme.colours.of_ink(ink)
    }

    pub fn ending(&self) -> Option<&'a Ending> {
        self.attempt.ending()
    }

    /// For each possible answer to the `pointed` move, the numbers that would be left.
    pub fn forecasts(&self) -> Vec<Forecast> {
        self.pointed.and_then(|next| self.board.forecast(next).ok()).unwrap_or_default()
    }

    /// Makes a part of the stage pressable, for as long as the prompt asks for a move.
    pub fn hotspot(&mut self, hotspot: Hotspot) {
        self.overlay.hotspots.push(hotspot);
    }

    /// Sets notes side by side, on as many lines as there is room for.
    pub fn notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.overlay.notes.extend(notes);
    }

    /// Sets the notes that say what the `pointed` move would leave. They are spoken too, and go to
    /// the prompt if the stage has no room. A move that no answer can follow must be right.
    pub fn forecast_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.overlay.is_forecast = true;
        self.overlay.notes = notes.into_iter().collect();
        if self.overlay.notes.is_empty() {
            self.notes([Note::new(t!("puzzle-must-be-it"), self.theme.colours.right.face)]);
        }
    }

    /// Sets a note under a number's tile, or in the middle if other tiles are there.
    pub fn note_under(&mut self, number: i64, note: Note) {
        self.notes([Note { under: self.stretch_of(&[number]), ..note }]);
    }

    /// From the first of some rising numbers to the last, if the tiles are in one row.
    pub fn stretch_of(&self, numbers: &[i64]) -> Option<Rangef> {
        let first = self.plan.place_of(*numbers.first()?)?;
        let last = self.plan.place_of(*numbers.last()?)?;
        self.plan.is_one_row().then(|| first.union(last).x_range())
    }
}
