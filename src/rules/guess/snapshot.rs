//! A game in progress, as it is saved: its code and its moves. Restoring plays them again.

use serde::{Deserialize, Serialize};

use super::{Game, GuessesLeft, Match, Mode, NumberRange, Outcome, SetUp, Totals};
use crate::rules::code::GameCode;

/// Older matches keep their line of the report, but not their guesses.
const MATCHES_IN_FULL: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    mode: SavedMode,
    code: String,
    /// For each older match: whether it was won, and in how many guesses.
    earlier: Vec<(bool, u8)>,
    /// The latest matches. The last may be unfinished.
    recent: Vec<Moves>,
    totals: Totals,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedMode {
    Classic,
    Custom { low: i64, high: i64, guesses: i64 },
    Daily,
    Devious,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Moves {
    guesses: Vec<i64>,
    hinted: bool,
}

impl Moves {
    fn of(played: &Match) -> Self {
        Self {
            guesses: played.turns().iter().map(|turn| turn.guess).collect(),
            hinted: played.was_hinted(),
        }
    }
}

impl Snapshot {
    /// `None` if there is nothing to come back to.
    pub fn of(game: &Game) -> Option<Self> {
        let mode = match game.mode() {
            Mode::Classic => SavedMode::Classic,
            Mode::Custom(SetUp { range, guesses }) => SavedMode::Custom {
                low: range.low(),
                high: range.high(),
                guesses: guesses.count() as i64,
            },
            Mode::Daily => SavedMode::Daily,
            Mode::Devious => SavedMode::Devious,
            Mode::MindReader(_) | Mode::Lesson => return None,
        };
        let before = &game.played()[..game.match_number() - 1];
        if before.is_empty() && game.current().turns().is_empty() {
            return None;
        }
        let in_full =
            before.iter().rev().take(MATCHES_IN_FULL).map_while(|played| played.record.as_ref());
        let mut recent: Vec<_> =
            [game.current()].into_iter().chain(in_full).map(Moves::of).collect();
        recent.reverse();
        let earlier = before[..before.len() + 1 - recent.len()].iter();
        let earlier =
            earlier.map(|played| (played.outcome == Outcome::Win, played.guesses as u8)).collect();
        Some(Self {
            mode,
            code: game.code().as_typed().into(),
            earlier,
            recent,
            totals: *game.totals(),
        })
    }

    /// `None` if no such game could have been played.
    pub fn restore(&self) -> Option<Game> {
        let mode = match self.mode {
            SavedMode::Classic => Mode::Classic,
            SavedMode::Custom { low, high, guesses } => Mode::Custom(SetUp {
                range: NumberRange::new(low, high).ok()?,
                guesses: GuessesLeft::new(guesses).ok()?,
            }),
            SavedMode::Daily => Mode::Daily,
            SavedMode::Devious => Mode::Devious,
        };
        let mut game = Game::new(mode, GameCode::new(&self.code).ok()?);
        for &(won, guesses) in &self.earlier {
            game.record_line(if won { Outcome::Win } else { Outcome::Loss }, guesses.into(), None);
            game.start_next_match()?;
        }
        for (index, moves) in self.recent.iter().enumerate() {
            if index > 0 {
                game.current().revealed()?;
                game.start_next_match()?;
            }
            if moves.hinted {
                game.current_mut().take_hint();
            }
            moves
                .guesses
                .iter()
                .try_for_each(|&guess| game.current_mut().guess(guess).map(drop))
                .ok()?;
            if game.current().revealed().is_some() {
                game.record_match();
            }
        }
        self.totals.is_sound().then(|| game.with_totals(self.totals))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_keeps_every_line_and_its_latest_guesses() {
        let mut game = Game::new(Mode::Classic, GameCode::new("long").unwrap());
        for _ in 0..260 {
            (1..=3).for_each(|guess| _ = game.current_mut().guess(guess));
            game.record_match();
            game.start_next_match();
        }
        game.current_mut().take_hint();
        game.current_mut().guess(1).unwrap();
        let restored = Snapshot::of(&game).unwrap().restore().unwrap();
        let lines = |game: &Game| -> Vec<_> {
            game.played()
                .iter()
                .map(|played| (played.range, played.outcome, played.guesses))
                .collect()
        };
        assert_eq!(lines(&restored), lines(&game));
        assert_eq!(restored.played()[60..], game.played()[60..]);
        assert_eq!(restored.played()[59].record, None);
        assert_eq!((restored.current(), restored.totals()), (game.current(), game.totals()));
        assert_eq!(Snapshot::of(&restored), Snapshot::of(&game));
    }
}
