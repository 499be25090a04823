//! Converts a running game to and from its saved form. Restoring replays its moves.

use crate::common::code::GameCode;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::modes::Mode;
use crate::programs::guess::rules::{Game, Match, Outcome, Played, SetUp};
use crate::save::{Moves, SavedGame};

/// How many matches are saved with their guesses. Older ones keep only their line of the report.
const MATCHES_IN_FULL: usize = 200;

fn set_up_of(game: &RunningGame) -> Option<[i64; 3]> {
    game.mode.has_set_up().then(|| game.set_up().numbers())
}

/// Whether `saved` and `game` are the same game, however far either has been played.
pub fn is_same_game(saved: &SavedGame, game: &RunningGame) -> bool {
    (saved.mode.as_str(), saved.ranked, saved.set_up)
        == (game.mode.entry.name, game.is_ranked, set_up_of(game))
        && saved.first_level == game.first_level()
        && GameCode::new(&saved.code).as_ref() == Ok(game.code())
}

/// The game's saved form. `None` if there is nothing to come back to.
pub fn to_saved(game: &RunningGame) -> Option<SavedGame> {
    let before = &game.played()[..game.match_number() - 1];
    let current = game.current();
    if !game.is_guessed_by_player()
        || (before.is_empty() && current.turns().is_empty() && !current.was_hinted())
    {
        return None;
    }
    let moves = |played: &Match| Moves {
        guesses: played.turns().iter().map(|turn| turn.guess).collect(),
        hinted: played.was_hinted(),
    };
    let in_full = before.iter().rev().take(MATCHES_IN_FULL).map_while(|line| line.record.as_ref());
    let mut recent: Vec<_> = [current].into_iter().chain(in_full).map(moves).collect();
    recent.reverse();
    let result =
        |line: &Played| line.guesses as i8 * if line.outcome == Outcome::Win { 1 } else { -1 };
    Some(SavedGame {
        mode: game.mode.entry.name.into(),
        code: game.code().as_typed().into(),
        set_up: set_up_of(game),
        first_level: game.first_level(),
        ranked: game.is_ranked,
        earlier: before[..before.len() + 1 - recent.len()].iter().map(result).collect(),
        recent,
        totals: game.totals().into(),
    })
}

/// Rebuilds a game from its saved form. `None` if no such game could have been played.
pub fn restore(saved: &SavedGame, mode: &'static Mode) -> Option<RunningGame> {
    let set_up = saved.set_up.map_or(Some(SetUp::default()), |numbers| SetUp::of(&numbers))?;
    let mut game = Game::new(mode.deal, GameCode::new(&saved.code).ok()?, set_up);
    game.start_at(saved.first_level)?;
    for result in &saved.earlier {
        game.skip_match(*result > 0, result.unsigned_abs().into())?;
    }
    for (index, moves) in saved.recent.iter().enumerate() {
        if index > 0 {
            game.start_next_match()?;
        }
        if moves.hinted {
            game.take_hint();
        }
        moves.guesses.iter().try_for_each(|&guess| game.guess(guess).map(drop)).ok()?;
    }
    let game = RunningGame::new(game.with_totals(saved.totals.into()), mode, saved.ranked);
    (is_same_game(saved, &game) && !game.is_complete()).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::CATALOGUE;
    use crate::programs::guess::flow::saving::records::add_to_stats;
    use crate::programs::guess::modes::ALL;
    use crate::programs::guess::rules::{GuessesLeft, NumberRange, Secret};
    use crate::programs::guess::section::GuessRecords;
    use crate::save::{Exported, Saves, Scope};

    /// Classic, with a dealer that spares the test the drawing of each secret.
    static QUICK: Mode = Mode {
        deal: |deal| {
            let secret =
                Secret::new(deal.number as i64 % 10 + 1, NumberRange::counting_from(1, 10));
            Some(Match::new(secret.ok()?, GuessesLeft::clamped(3)))
        },
        ..ALL[0]
    };

    #[test]
    fn a_game_of_a_hundred_thousand_matches_costs_three_bytes_each_until_it_ends() {
        let mut game = Game::new(QUICK.deal, GameCode::new("many").unwrap(), SetUp::default());
        let mut stats = Default::default();
        for _ in 0..100_000 {
            (1..=3).for_each(|guess| _ = game.guess(guess));
            add_to_stats(&mut stats, game.current());
            game.start_next_match().unwrap();
        }
        let saved = to_saved(&RunningGame::new(game, &QUICK, true)).unwrap();
        let mut saves = Saves::in_memory(CATALOGUE.schema());
        let mut reopened = Saves::in_memory(CATALOGUE.schema());
        saves.change_records(|records: &mut GuessRecords| {
            records.stats = stats;
            records.games = vec![saved];
        });
        let bytes = saves.export(Scope::Everybody).unwrap().to_bytes();
        assert!(bytes.len() < 300_000, "{}", bytes.len());

        reopened.replace_with(Exported::read(&bytes, saves.schema()).unwrap().save).unwrap();
        let restored = restore(&reopened.records::<GuessRecords>().games[0], &QUICK).unwrap();
        assert_eq!((restored.played().len(), restored.wins()), (100_000, 30_000));
        assert_eq!(reopened.records::<GuessRecords>().stats.matches, 100_000);
        reopened.change_records(|records: &mut GuessRecords| records.games.clear());
        assert!(reopened.export(Scope::Everybody).unwrap().to_bytes().len() < 10_000);
    }

    #[test]
    fn a_long_game_keeps_every_line_and_its_latest_guesses() {
        let mode = &ALL[0];
        let mut game = Game::new(mode.deal, GameCode::new("long").unwrap(), SetUp::default());
        for _ in 0..260 {
            (1..=3).for_each(|guess| _ = game.guess(guess));
            game.start_next_match().unwrap();
        }
        game.take_hint();
        game.guess(1).unwrap();
        let game = RunningGame::new(game, mode, true);
        let restored = restore(&to_saved(&game).unwrap(), mode).unwrap();
        let lines = |game: &Game| -> Vec<_> {
            game.played().iter().map(|line| (line.range, line.outcome, line.guesses)).collect()
        };
        assert_eq!(lines(&restored), lines(&game));
        assert_eq!(restored.played()[60..], game.played()[60..]);
        assert_eq!(restored.played()[59].record, None);
        assert_eq!((restored.current(), restored.totals()), (game.current(), game.totals()));
        assert_eq!(to_saved(&restored), to_saved(&game));
    }
}
