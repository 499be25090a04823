//! A tile for each number or code: open, doubted, guessed or fallen.

use bevy_egui::egui::{Color32, Id, Rect, vec2};

use super::stage::{Note, Stage, rough_width};
use crate::common::words::t;
use crate::programs::puzzles::flow::phrases;
use crate::programs::puzzles::rules::{Direction, Fit, Move, Outcome};
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::{Paint, Palette};
use crate::window::widgets::Icon;

/// How long the falling wave takes to cross all the tiles.
const WAVE_SECONDS: f32 = 0.18;

/// A tile's colour, and the sign under its number, which says the same without colour.
pub type Mark = (Paint, Option<Icon>);

/// An arrow points to where the number is said to be.
pub fn mark_of(direction: Direction, colours: &Palette) -> Mark {
    match direction {
        Direction::TooHigh => (colours.too_high, Some(Icon::Left)),
        Direction::TooLow => (colours.too_low, Some(Icon::Right)),
    }
}

/// A tile that fits only if an answer was a lie.
pub fn doubted(place: Rect, colours: &Palette) -> Shape {
    let corner = place.size().min_elem() * 0.19;
    Shape { outline: 2.5, ..Shape::rounded(place, corner, colours.right.face) }
}

pub fn ring(around: Shape, colour: Color32) -> Shape {
    let room = (around.size.min_elem() * 0.09).clamp(3.0, 6.0);
    let ring = Shape::rounded(around.area().expand(room), around.corner + room, colour);
    Shape { outline: room * 0.6, ..ring }
}

impl Stage<'_> {
    /// Lays the tiles. `own` marks those that the host has something more to say about.
    pub fn tiles(&mut self, own: impl Fn(i64) -> Option<Mark>) {
        self.bar();
        let guess = self.turns.last().and_then(|turn| turn.played.guess());
        let splash = guess.map_or(0, |guess| self.plan.numbers.partition_point(|n| *n < guess));
        let mut ringed = None;
        for (number, fit) in self.board.tiles() {
            let Some(place) = self.plan.place_of(number) else { continue };
            let is_pointed = self.pointed == Some(Move::Guess(number));
            let place =
                place.translate(vec2(0.0, if is_pointed { -place.height() * 0.07 } else { 0.0 }));
            let mark = self
                .verdict_on(number)
                .or_else(|| own(number))
                .or_else(|| self.direction_of(number));
            let (shape, caption) = self.tile(number, place, fit, mark);
            let index = self.plan.numbers.partition_point(|n| *n < number);
            let wave = index.abs_diff(splash) as f32 / self.plan.numbers.len() as f32;
            let tile = self.scene.put(Id::new(("tile", number)), shape);
            tile.caption = caption;
            tile.delay =
                if fit == Fit::RuledOut && !is_pointed { WAVE_SECONDS * wave } else { 0.0 };
            ringed = ringed.or(is_pointed.then_some(shape));
        }
        if let Some(tile) = ringed {
            self.scene.put(Id::new("ring"), ring(tile, self.theme.colours.amber.face));
        }
    }

    /// Names the last direction, under its tile.
    pub fn note_direction(&mut self, too_high: String) {
        let Some((guess, direction)) = self.turns.last().and_then(|turn| turn.direction()) else {
            return;
        };
        let words = if direction == Direction::TooHigh { too_high } else { t!("tile-too-low") };
        self.note_under(guess, Note::new(words, mark_of(direction, self.theme.colours).0.face));
    }

    /// What the review or the ending says of a move.
    pub fn verdict(&self, played: Move) -> Option<Mark> {
        let colours = self.theme.colours;
        match (self.review, self.ending()) {
            (Some(review), _) if review.played == played => {
                Some((colours.too_high, Some(Icon::Cross)))
            }
            (Some(review), _) => {
                review.better.contains(&played).then_some((colours.right, Some(Icon::Tick)))
            }
            (_, Some(ending)) if played == Move::Guess(ending.reveal.secret) => Some(match ending
                .outcome
            {
                Outcome::Solved(_) => (colours.right, Some(Icon::Tick)),
                Outcome::OutOfGuesses | Outcome::OutOfBalloons => (colours.amber, Some(Icon::Up)),
            }),
            _ => None,
        }
    }

    fn verdict_on(&self, number: i64) -> Option<Mark> {
        self.verdict(Move::Guess(number))
    }

    fn direction_of(&self, number: i64) -> Option<Mark> {
        let mut said = self.turns.iter().rev().filter_map(|turn| turn.direction());
        said.find(|(guess, _)| *guess == number).map(|(_, way)| mark_of(way, self.theme.colours))
    }

    fn tile(&self, number: i64, place: Rect, fit: Fit, mark: Option<Mark>) -> (Shape, Caption) {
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
                let arrow = sign.filter(|_| place.height() >= size + 9.0);
                (
                    Shape::tile(place, paint),
                    Caption { arrow, ..Caption::new(number, size, colours.ink) },
                )
            }
            (None, Fit::Fits) => {
                (Shape::tile(place, colours.card), Caption::new(number, size, colours.ink))
            }
            (None, Fit::FitsIfLied) => (doubted(smaller(0.92), colours), dim(colours.card.face)),
            (None, Fit::RuledOut) => {
                let corner = place.size().min_elem() * 0.17;
                (
                    Shape::rounded(smaller(0.86), corner, colours.ruled_out),
                    dim(colours.on_ruled_out),
                )
            }
        }
    }

    /// With no room for tiles, each run of numbers that are left is a length of the bar. Codes
    /// make no runs, so they are only counted.
    fn bar(&mut self) {
        let Some(bar) = self.plan.bar else { return };
        let (colours, tiles): (_, Vec<_>) = (self.theme.colours, self.board.tiles().collect());
        let size = self.theme.small().size;
        let caption = |words: String, area: Rect, colour| {
            let fits = area.height() > size && area.width() >= rough_width(&words, size);
            if fits { Caption::new(words, size, colour) } else { Caption::default() }
        };
        let track = self.scene.put(Id::new("bar"), Shape::rounded(bar, 6.0, colours.ruled_out));
        if self.board.secrets().code_shape().is_some() {
            let words = t!("puzzle-codes-left", count = self.board.possible().len());
            track.caption = caption(words, bar, colours.card.face);
            return;
        }
        let step = bar.width() / tiles.len() as f32;
        let mut left = bar.left();
        for (index, run) in tiles.chunk_by(|one, next| one.1 == next.1).enumerate() {
            let area = Rect::from_x_y_ranges(left..=left + step * run.len() as f32, bar.y_range());
            left = area.right();
            let (shape, ink) = match run[0].1 {
                Fit::Fits => (Shape::rounded(area, 6.0, colours.card.face), colours.ink),
                Fit::FitsIfLied => (doubted(area, colours), colours.card.face),
                Fit::RuledOut => continue,
            };
            let numbers: Vec<_> = run.iter().map(|(number, _)| *number).collect();
            let words = phrases::runs(self.board, &numbers).join(", ");
            self.scene.put(Id::new(("run", index)), shape).caption = caption(words, area, ink);
        }
    }
}
