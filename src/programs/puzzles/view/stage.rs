//! What a host's view is given to draw with: the scene, the plan and the state of play.

use bevy_egui::egui::{Color32, Id, Rect, vec2};

use super::plan::Plan;
use crate::common::picture::Ink;
use crate::programs::puzzles::rules::{Attempt, Board, Ending, Forecast, Move, Turn};
use crate::window::stage::{Caption, Scene, Shape};
use crate::window::style::theme::Theme;

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub attempt: &'a Attempt,
    pub board: Board<'a>,
    pub turns: &'a [Turn],
    /// The move that is typed, picked up, hinted at or under the pointer.
    pub pointed: Option<Move>,
}

/// A few words under the tiles.
pub struct Note {
    pub words: String,
    pub colour: Color32,
    /// A small shape before the words, as in a map's key.
    pub sample: Option<Shape>,
}

impl Note {
    pub fn new(words: String, colour: Color32) -> Self {
        Self { words, colour, sample: None }
    }
}

/// The stage is drawn outside egui's pass, where text cannot be measured.
pub fn estimated_width(words: &str, size: f32) -> f32 {
    size * 0.47 * words.chars().count() as f32 + 8.0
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

    /// Sets notes side by side, unless there is no room for them all.
    pub fn notes(&mut self, notes: &[Note]) {
        let Some(line) = self.plan.notes else { return };
        self.notes_around(line.center().x, notes);
    }

    /// Sets a note under a number's tile, or in the middle if other tiles are there.
    pub fn note_under(&mut self, number: i64, note: Note) {
        let is_one_row = self.plan.tiles.is_some_and(|grid| grid.is_one_row());
        match self.plan.place_of(number) {
            Some(place) if is_one_row => self.notes_around(place.center().x, &[note]),
            _ => self.notes(&[note]),
        }
    }

    fn notes_around(&mut self, middle: f32, notes: &[Note]) {
        let Some(line) = self.plan.notes else { return };
        let size = self.theme.button().size;
        let sample_room = |note: &Note| note.sample.map_or(0.0, |sample| sample.size.x + 2.0);
        let width = |note: &Note| sample_room(note) + estimated_width(&note.words, size);
        let spare = line.width() - notes.iter().map(width).sum::<f32>();
        if spare < 0.0 {
            return;
        }
        let gap = (spare / notes.len() as f32).min(size * 2.0);
        let slack = (spare - gap * (notes.len() as f32 - 1.0)).max(0.0);
        let mut left = line.left() + (middle - line.center().x + slack / 2.0).clamp(0.0, slack);
        for note in notes {
            let id = Id::new(("note", &note.words));
            if let Some(sample) = note.sample {
                let centre = line.with_min_x(left).left_center() + vec2(sample.size.x / 2.0, 0.0);
                self.scene.add(id.with("sample"), Shape { centre, ..sample });
            }
            let area = Rect::from_x_y_ranges(
                left + sample_room(note)..=left + width(note),
                line.y_range(),
            );
            self.scene.add_text(
                id,
                area.expand2(vec2(8.0, 0.0)),
                Caption::new(&note.words, size, note.colour),
            );
            left += width(note) + gap;
        }
    }
}
