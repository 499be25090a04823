//! Levels as an assigned game: how they are chosen and encoded as numbers, and how an attempt is
//! replayed.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{paper, story};
use crate::common::assignment::{Assignment, Judge, Judged, Measure, RatedMove, Round, Story};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::runs::{self, Runs};
use crate::common::words::t;
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::level_numbers::Decoded;
use crate::programs::puzzles::rules::{
    Attempt, Fact, HelpPolicy, Host, Level, Move, Stars, level_numbers,
};
use crate::shell::catalogue::referee::{Challenge, Chooser, Referee, SetUpError};
use crate::shell::dialog::AnyAnswer;

pub const MOST_LEVELS: usize = 8;

/// The answer that opens the picker.
pub struct OpenPicker;

/// The referee of Puzzles. The encoded set-up is the [`level_numbers`] of each level.
pub const REFEREE: Referee = Referee {
    kind: 2,
    entry: "puzzles",
    chooser: Chooser::Picker(|| AnyAnswer::new(OpenPicker)),
    read,
    describe: |numbers| {
        let titles: Vec<_> = decode_all(numbers)?.iter().map(title).collect();
        Some(titles.join(", "))
    },
    topic: |numbers| {
        let levels = decode_all(numbers)?;
        let is_played = |host: &&Host| levels.iter().any(|level| host_of(level).name == host.name);
        Some(HOSTS.iter().filter(is_played).map(phrases::host).collect::<Vec<_>>().join(", "))
    },
    judges: |game| {
        let judge =
            |level| Box::new(LevelJudge(Attempt::new(level, HelpPolicy::Free))) as Box<dyn Judge>;
        levels(&game.set_up).into_iter().flatten().map(judge).collect()
    },
    print: |game, printout| paper::print(levels(&game.set_up).unwrap_or_default(), printout),
};

fn host_of(decoded: &Decoded) -> &'static Host {
    match decoded {
        Decoded::Level(level) => level.host(),
        Decoded::Unsolved(recipe) => recipe.host(),
    }
}

fn title(decoded: &Decoded) -> String {
    match decoded {
        Decoded::Level(level) => phrases::level(level),
        Decoded::Unsolved(recipe) => phrases::host(recipe.host()),
    }
}

#[derive(Debug)]
pub struct WrongLevelCount;

impl LocalizedError for WrongLevelCount {
    fn message(&self) -> String {
        t!("puzzle-set-count", most = MOST_LEVELS)
    }
}

fn read(names: &[String], today: Date) -> Result<Vec<u64>, SetUpError> {
    if !(1..=MOST_LEVELS).contains(&names.len()) {
        return Err(SetUpError::at(0, WrongLevelCount));
    }
    let mut numbers = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let level = LevelName::new(name).level(today).map_err(|why| SetUpError::at(index, why))?;
        numbers.extend(level_numbers::encode(HOSTS, &level));
    }
    Ok(numbers)
}

fn decode_all(mut numbers: &[u64]) -> Option<Vec<Decoded>> {
    let mut levels = Vec::new();
    while levels.len() < MOST_LEVELS {
        levels.push(level_numbers::decode(HOSTS, &mut numbers)?);
        if numbers.is_empty() {
            return Some(levels);
        }
    }
    None
}

/// Solves each recipe. `None` unless every level can be played.
pub fn levels(numbers: &[u64]) -> Option<Vec<Level>> {
    decode_all(numbers)?.into_iter().map(Decoded::solved).collect()
}

pub fn round_of(attempt: &Attempt) -> Round {
    let moves = attempt.moves().map(Move::number).collect();
    Round { moves, was_helped: attempt.help_policy() == HelpPolicy::Helped }
}

pub fn challenge(attempt: &Attempt) -> Option<Challenge> {
    // A level's puzzle does not depend on the game code, so any code will do.
    let code = GameCode::new("-").ok()?;
    let set_up = level_numbers::encode(HOSTS, attempt.level());
    let game = Assignment { kind: REFEREE.kind, code, allows_hints: true, set_up };
    Some(Challenge(game, vec![round_of(attempt)]))
}

/// Replays every player's moves on one `Attempt`, so that its solver's cache is reused.
struct LevelJudge(Attempt);

impl LevelJudge {
    fn after(&mut self, moves: &[i64], was_helped: bool) -> Option<&mut Attempt> {
        self.0.begin_again(if was_helped { HelpPolicy::Helped } else { HelpPolicy::Free });
        moves.iter().try_for_each(|&number| self.0.play(Move::numbered(number)?).ok().map(drop))?;
        Some(&mut self.0)
    }

    fn finished(&mut self, round: &Round) -> Option<&Attempt> {
        let attempt = self.after(&round.moves, round.was_helped)?;
        attempt.ending().is_some().then_some(attempt)
    }
}

impl Judge for LevelJudge {
    fn replay(&mut self, round: &Round) -> Option<Judged> {
        let attempt = self.finished(round)?;
        let stars = attempt.stars_at_stake().map_or(0, Stars::count);
        let was_best = attempt.turns().iter().map(|turn| turn.is_on_target).collect();
        Some(Judged { won: stars > 0, was_best, measure: Measure::Stars(stars) })
    }

    fn rate(&mut self, round: &Round) -> Option<Vec<RatedMove>> {
        let attempt = self.after(&round.moves, round.was_helped)?;
        let rate = |turn: usize| RatedMove {
            was_best: attempt.turns()[turn].was_best,
            chance: attempt.chance_of_best_at_random(turn),
        };
        Some((0..round.moves.len()).map(rate).collect())
    }

    fn tell(&mut self, round: &Round) -> Option<Story> {
        let number_line = self.number_line();
        let attempt = self.after(&[], round.was_helped)?;
        let tell = |&number: &i64| story::play_and_tell(attempt, Move::numbered(number)?);
        let moves = round.moves.iter().map(tell).collect::<Option<_>>()?;
        Some(Story { headline: story::headline(attempt), moves, number_line })
    }

    fn best_after(&mut self, moves: &[i64]) -> Runs {
        let best = self.after(moves, false).map(Attempt::best_moves).unwrap_or_default();
        runs::of(best.into_iter().map(Move::number).collect())
    }

    fn possible_after(&mut self, moves: &[i64]) -> Runs {
        runs::of(self.after(moves, false).map(|it| it.board().possible()).unwrap_or_default())
    }

    fn has_stars(&self) -> bool {
        true
    }

    fn expected_scores(&mut self, skills: &[f64]) -> Vec<f64> {
        self.0.expected_stars(skills)
    }

    fn title(&self) -> String {
        phrases::level(self.0.level())
    }

    fn number_line(&self) -> Option<RangeInclusive<i64>> {
        let board = self.0.board();
        let is_plain = board.secrets().code_shape().is_none() && board.hand().next().is_none();
        (is_plain && !self.0.puzzle().has_moving_secret()).then(|| board.secrets().range())
    }

    fn listed_moves(&self) -> Vec<i64> {
        let board = self.0.board();
        match self.0.puzzle().has_moving_secret() {
            true => board.secrets().range().collect(),
            false => board.hand().map(|held| held.ask.number()).collect(),
        }
    }

    fn prices(&self) -> Vec<u8> {
        let prices = self.0.board().facts().into_iter().flat_map(|fact| match fact {
            Fact::Prices(prices) => prices,
            _ => Vec::new(),
        });
        prices.map(|(_, price)| price).collect()
    }

    fn name_of(&self, played: i64) -> String {
        Move::numbered(played).map(|it| phrases::played(self.0.board(), it)).unwrap_or_default()
    }
}
