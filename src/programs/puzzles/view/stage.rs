//! The stage as a host's view sets it: what to show, where there is room, and its notes.

use bevy_egui::egui::{Color32, Id, Rect, vec2};

use super::plan::Plan;
use crate::common::picture::Ink;
use crate::programs::puzzles::rules::{Attempt, Board, Ending, Forecast, Move, Review, Turn};
use crate::window::stage::{Caption, Scene, Shape};
use crate::window::style::theme::Theme;

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub attempt: &'a Attempt,
    /// The review shows an earlier board, and only the turns before it.
    pub review: Option<&'a Review>,
    pub board: Board<'a>,
    pub turns: &'a [Turn],
    /// The move that is typed, picked up, hinted at or under the pointer.
    pub pointed: Option<Move>,
}

/// A few words under the tiles.
pub struct Note {
    pub words: String,
    pub colour: Color32,
    /// A sample of what it speaks of, which stands before it.
    pub sample: Option<Shape>,
}

impl Note {
    pub fn new(words: String, colour: Color32) -> Self {
        Self { words, colour, sample: None }
    }
}

/// The stage is set before egui's pass, and so cannot measure text.
pub fn rough_width(words: &str, size: f32) -> f32 {
    size * 0.47 * words.chars().count() as f32 + 8.0
}

impl<'a> Stage<'a> {
    pub fn colour(&self, ink: Ink) -> Color32 {
        self.theme.colours.of_ink(ink)
    }

    pub fn ending(&self) -> Option<&'a Ending> {
        self.attempt.ending().filter(|_| self.review.is_none())
    }

    /// What each answer to the move that is pointed at would leave.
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
        match self.plan.place_of(number).filter(|_| is_one_row) {
            Some(place) => self.notes_around(place.center().x, &[note]),
            None => self.notes(&[note]),
        }
    }

    fn notes_around(&mut self, middle: f32, notes: &[Note]) {
        let Some(line) = self.plan.notes else { return };
        let size = self.theme.button().size;
        let sample_room = |note: &Note| note.sample.map_or(0.0, |sample| sample.size.x + 2.0);
        let width = |note: &Note| sample_room(note) + rough_width(&note.words, size);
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
                self.scene.put(id.with("sample"), Shape { centre, ..sample });
            }
            let area = Rect::from_x_y_ranges(
                left + sample_room(note)..=left + width(note),
                line.y_range(),
            );
            self.scene.write(
                id,
                area.expand2(vec2(8.0, 0.0)),
                Caption::new(&note.words, size, note.colour),
            );
            left += width(note) + gap;
        }
    }
}
