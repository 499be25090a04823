//! A tile for each number, showing whether it is possible, guessed or ruled out.

use bevy_egui::egui::{Color32, Id, Rect, vec2};

use super::overlay::{Hotspot, Note, Press};
use super::stage::Stage;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Direction, Fit, Move, Outcome};
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::{Paint, Palette};
use crate::window::style::theme::Theme;
use crate::window::widgets::Icon;

/// Tiles fall one after another, outward from the guess. The farthest waits this long.
const WAVE_SECONDS: f32 = 0.18;
/// The height that a tile needs besides its number, to show an arrow.
const ARROW_ROOM: f32 = 9.0;

/// A tile's colour, and the sign under its number, which says the same without colour.
pub type TileStyle = (Paint, Option<Icon>);

/// An arrow points to where the number is said to be.
pub fn direction_style(direction: Direction, colours: &Palette) -> TileStyle {
    match direction {
        Direction::TooHigh => (colours.too_high, Some(Icon::Left)),
        Direction::TooLow => (colours.too_low, Some(Icon::Right)),
    }
}

/// A tile that fits only if an answer was a lie.
pub fn fits_if_lied_tile(place: Rect, colours: &Palette) -> Shape {
    let corner = place.size().min_elem() * 0.19;
    Shape { outline: 2.5, ..Shape::rounded(place, corner, colours.right.face) }
}

pub fn ring(around: Shape, colour: Color32) -> Shape {
    let room = (around.size.min_elem() * 0.09).clamp(3.0, 6.0);
    let ring = Shape::rounded(around.area().expand(room), around.corner + room, colour);
    Shape { outline: room * 0.6, ..ring }
}

/// A tile that is picked rises. If its `target` is too small for a finger, it grows instead.
fn picked(place: Rect, target: Rect) -> Rect {
    if target.size().min_elem() < Theme::TARGET - 0.5 {
        place.expand(4.0)
    } else {
        place.translate(vec2(0.0, -place.height() * 0.07))
    }
}

impl Stage<'_> {
    /// Draws the tiles, and makes each pressable. `own` lets a host give a number a style of its own.
    pub fn tiles(&mut self, own: impl Fn(i64) -> Option<TileStyle>) {
        let Some(grid) = self.plan.tiles else { return };
        let guess = self.turns.last().and_then(|turn| turn.played.guess());
        let guess_index =
            guess.map_or(0, |guess| self.plan.numbers.partition_point(|n| *n < guess));
        let mut on_top = None;
        for (number, fit) in self.board.tiles() {
            let Some(place) = self.plan.place_of(number) else { continue };
            // A press in a gap goes to the nearest tile.
            let area = place.expand(grid.gap / 2.0);
            let press = Press::Move(Move::Guess(number));
            self.hotspot(Hotspot { area, name: t!("tile", number), press });
            let is_pointed = self.pointed == Some(Move::Guess(number));
            let place = if is_pointed { picked(place, area) } else { place };
            let mark = self
                .verdict(Move::Guess(number))
                .or_else(|| own(number))
                .or_else(|| self.direction_of(number));
            let (shape, caption) = self.tile(number, place, fit, mark);
            let index = self.plan.numbers.partition_point(|n| *n < number);
            let wave = index.abs_diff(guess_index) as f32 / self.plan.numbers.len() as f32;
            let delay = if fit == Fit::Fits { 0.0 } else { WAVE_SECONDS * wave };
            let id = Id::new(("tile", number));
            if is_pointed {
                on_top = Some((id, shape, caption));
            } else {
                self.scene.add(id, shape).caption(caption).delay(delay);
            }
        }
        if let Some((id, tile, caption)) = on_top {
            self.scene.add(id, tile).caption(caption);
            self.scene.add(Id::new("ring"), ring(tile, self.theme.colours.amber.face));
        }
    }

    /// Writes "too low", or the words in `too_high`, under the last guess's tile.
    pub fn note_direction(&mut self, too_high: String) {
        let Some((guess, direction)) = self.turns.last().and_then(|turn| turn.direction()) else {
            return;
        };
        let words = if direction == Direction::TooHigh { too_high } else { t!("tile-too-low") };
        self.note_under(
            guess,
            Note::new(words, direction_style(direction, self.theme.colours).0.face),
        );
    }

    /// What the ending says of a move.
    pub fn verdict(&self, played: Move) -> Option<TileStyle> {
        let colours = self.theme.colours;
        match self.ending() {
            Some(ending) if played == Move::Guess(ending.reveal.secret) => {
                Some(match ending.outcome {
                    Outcome::Solved(_) => (colours.right, Some(Icon::Tick)),
                    Outcome::OverBudget | Outcome::DeadEnd => (colours.amber, Some(Icon::Up)),
                })
            }
            _ => None,
        }
    }

    fn direction_of(&self, number: i64) -> Option<TileStyle> {
        let mut said = self.turns.iter().rev().filter_map(|turn| turn.direction());
        said.find(|(guess, _)| *guess == number)
            .map(|(_, direction)| direction_style(direction, self.theme.colours))
    }

    fn tile(
        &self,
        number: i64,
        place: Rect,
        fit: Fit,
        mark: Option<TileStyle>,
    ) -> (Shape, Caption) {
        let colours = self.theme.colours;
        let least = self.theme.small().size;
        let size = (place.height() * 0.42).min(40.0).max(least);
        let smaller = |by: f32| {
            Rect::from_center_size(
                place.center() + vec2(0.0, place.height() * 0.04),
                place.size() * by,
            )
        };
        let dim = |colour| Caption::new(number, (size * 0.86).max(least), colour);
        match (mark, fit) {
            (Some((paint, sign)), _) => {
                let arrow = if place.height() >= size + ARROW_ROOM { sign } else { None };
                (
                    Shape::tile(place, paint),
                    Caption { arrow, ..Caption::new(number, size, colours.ink) },
                )
            }
            (None, Fit::Fits) => {
                (Shape::tile(place, colours.card), Caption::new(number, size, colours.ink))
            }
            (None, Fit::FitsIfLied) => {
                (fits_if_lied_tile(smaller(0.92), colours), dim(colours.card.face))
            }
            (None, Fit::RuledOut) => {
                let corner = place.size().min_elem() * 0.17;
                (
                    Shape::rounded(smaller(0.86), corner, colours.ruled_out),
                    dim(colours.on_ruled_out),
                )
            }
        }
    }
}
