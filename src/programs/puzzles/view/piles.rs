//! What a move would leave: a pile of numbers for each answer that it could get. They never show
//! which answer will come, or which move is best.

use bevy_egui::egui::Color32;

use super::overlay::Note;
use super::stage::Stage;
use super::tiles::TileStyle;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Answer, Direction, Forecast};
use crate::window::style::palette::Paint;

/// How much of its pile's colour a tile takes.
const TINT: f32 = 0.45;

pub struct Pile {
    pub forecast: Forecast,
    /// Such as "if too low: 4 left".
    pub words: String,
    pub colour: Color32,
}

impl Stage<'_> {
    /// The piles of the `pointed` move, from the lowest. `name` gives the words and the colour of an
    /// answer that is this host's own.
    pub fn piles(&self, name: impl Fn(Answer) -> Option<(String, Color32)>) -> Vec<Pile> {
        let pile = |forecast: Forecast| {
            let (answer, colour) =
                name(forecast.answer).unwrap_or_else(|| self.usual_name(forecast.answer));
            let words = if forecast.is_dead_end {
                t!("puzzle-would-lose", answer)
            } else {
                t!("puzzle-leaves", answer, count = forecast.left.len())
            };
            Pile { forecast, words, colour }
        };
        let mut piles: Vec<_> = self.forecasts().into_iter().map(pile).collect();
        piles.sort_by_key(|pile| pile.forecast.left.first().copied());
        piles
    }

    fn usual_name(&self, answer: Answer) -> (String, Color32) {
        let colours = self.theme.colours;
        match answer {
            Answer::Direction(Direction::TooHigh) => {
                (t!("puzzle-if-too-high"), colours.too_high.face)
            }
            Answer::Direction(Direction::TooLow) => (t!("puzzle-if-too-low"), colours.too_low.face),
            _ => (t!("puzzle-if-not-it"), colours.card.face),
        }
    }

    /// Draws the tiles, and says what the piles hold. In one row a line marks each pile, and in
    /// several its tiles are tinted. `own` is as for [`Self::tiles`].
    pub fn tiles_in_piles(&mut self, piles: &[Pile], own: impl Fn(i64) -> Option<TileStyle>) {
        let card = self.theme.colours.card;
        let is_one_row = self.plan.is_one_row();
        let tinted = |number| {
            let holds = |pile: &&Pile| !is_one_row && pile.forecast.left.contains(&number);
            let face = card.face.lerp_to_gamma(piles.iter().find(holds)?.colour, TINT);
            Some((Paint { face, ..card }, None))
        };
        self.tiles(|number| own(number).or_else(|| tinted(number)));
        if self.pointed.is_some() {
            let note = |pile: &Pile| Note {
                under: self.stretch_of(&pile.forecast.left),
                has_bracket: piles.len() > 1,
                ..Note::new(pile.words.clone(), pile.colour)
            };
            let notes: Vec<Note> = piles.iter().map(note).collect();
            self.forecast_notes(notes);
        }
    }
}
