//! Devious: levels that only perfect play wins.

use std::sync::Arc;

use jiff::civil::Date;

use super::mode::{Guesser, Mode, Notice, SCREEN, Structure, keys};
use super::start::GuessStart;
use crate::common::errors::AnyError;
use crate::common::parsing::number::read_integer;
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::random::draw_between;
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Host, Match, NumberRange, Secret, odds};
use crate::programs::guess::section::GuessRecords;
use crate::save::Player;
use crate::shell::catalogue::start::{AnyStart, Arguments, Parameter};
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Catalogue, Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "devious",
        title: || t!("devious-title"),
        blurb: || t!("devious-blurb"),
        picture: PICTURE,
        section: HubSection::Guessing,
        terminal: TerminalMenu::Number(4),
        start: StartReader {
            parameters: &[Parameter::Code, Parameter::Level],
            read: read_start,
            ..StartReader::NOTHING
        },
        screen: SCREEN,
        keys,
        status: level_status,
    },
    structure: Structure::Levels(LEVELS.len()),
    deal,
    guesser: Guesser::Player,
    rules: Some(rules),
    allows_hints: true,
};

const PICTURE: Picture = &[
    Rod([-22.0, -30.0, -29.0, -45.0], 11.0, DeepCoral),
    Rod([22.0, -30.0, 29.0, -45.0], 11.0, DeepCoral),
    Disc([-14.0, 41.0, 8.0], DeepCoral),
    Disc([14.0, 41.0, 8.0], DeepCoral),
    Block([-40.0, -36.0, 40.0, 40.0], 34.0, Coral),
    Disc([-14.0, -4.0, 12.0], White),
    Disc([14.0, -4.0, 12.0], White),
    Disc([-10.0, -3.0, 6.0], Dark),
    Disc([18.0, -3.0, 6.0], Dark),
    Rod([-25.0, -21.0, -5.0, -13.0], 4.5, Dark),
    Rod([25.0, -21.0, 5.0, -13.0], 4.5, Dark),
    Line(&[(-6.0, 22.0), (4.0, 24.0), (13.0, 21.0), (19.0, 15.0)], 4.0, Dark),
];

/// How many numbers each level holds.
const LEVELS: [i64; 16] = [6, 7, 12, 15, 24, 31, 48, 63, 96, 127, 192, 255, 384, 511, 768, 1023];
/// From this level on, the middle cannot be learned by heart.
const FIRST_SHIFTED_LEVEL: usize = 5;

fn rules() -> Notice {
    let lines = vec![t!("devious-rules-dodge"), t!("devious-rules-levels", levels = LEVELS.len())];
    Notice { title: t!("devious-rules"), lines }
}

fn read_start(arguments: Arguments, _: Catalogue) -> Result<Option<AnyStart>, AnyError> {
    let read_level = |text: String| read_integer(&text, 1..=LEVELS.len() as i64);
    let level = arguments.level.map(read_level).transpose()?.map(|level| level as usize);
    let start = match (arguments.code, level) {
        (Some(code), Some(level)) => GuessStart::CodeAtLevel(code, level),
        (Some(code), None) => GuessStart::Code(code),
        (None, Some(level)) => GuessStart::Level(MODE.entry.name, level),
        (None, None) => return Ok(None),
    };
    Ok(Some(Arc::new(start)))
}

fn level_status(entry: &Entry, player: &Player, _: Date) -> HubStatus {
    let reached = player.get::<GuessRecords>().levels.get(entry.name);
    HubStatus::noting(reached.map(|level| t!("standing-level", level, levels = LEVELS.len())))
}

fn deal(Deal { code, number, level, .. }: Deal) -> Option<Match> {
    let mut rng = code.rng_for(&format!("devious/{number}"));
    let low = if level < FIRST_SHIFTED_LEVEL { 1 } else { draw_between(&mut rng, 2, 500) };
    let range = NumberRange::counting_from(low, *LEVELS.get(level.checked_sub(1)?)?);
    Some(Match::hosted(Host::Devious(Secret::draw(&mut rng, range)), odds::certain_guesses(range)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::code::GameCode;
    use crate::programs::guess::rules::{Answer, Outcome};

    fn level(wins: usize) -> Match {
        let code = &GameCode::new("test").unwrap();
        deal(Deal { code, set_up: Default::default(), number: wins + 1, level: wins + 1 }).unwrap()
    }

    fn finish_perfectly(mut played: Match) -> Outcome {
        while played.guess(played.still_possible().middle()).is_ok() {}
        played.outcome()
    }

    #[test]
    fn perfect_play_wins_every_level_and_any_slip_loses() {
        for wins in 0..LEVELS.len() {
            let mut played = level(wins);
            assert_eq!(played.allowed().count(), 3 + wins / 2);
            assert_eq!(played.range().low() == 1, wins < 4);
            while played.outcome() == Outcome::Unfinished {
                let best = odds::best_guesses(played.still_possible(), played.guesses_left());
                for guess in played.range().numbers() {
                    let mut tried = played.clone();
                    tried.guess(guess).unwrap();
                    assert_eq!(finish_perfectly(tried) == Outcome::Win, best.contains(guess));
                }
                played.guess(played.still_possible().middle()).unwrap();
            }
        }
    }

    proptest! {
        #![proptest_config(crate::common::seeded(300))]

        #[test]
        fn every_answer_fits_the_number_that_is_named(
            wins in 0..LEVELS.len(),
            picks in prop::collection::vec((0..2000i64, prop::bool::weighted(0.2)), 10),
        ) {
            let mut played = level(wins);
            for (pick, is_careless) in picks {
                let possible = played.still_possible();
                let from = if is_careless { played.range() } else { possible };
                let answer = played.guess(from.low() + pick % from.count() as i64);
                prop_assert!(answer != Ok(Answer::Correct) || possible.count() == 1);
            }
            let named = Secret::new(played.revealed().unwrap(), played.range()).unwrap();
            let mut honest = Match::new(named, played.allowed());
            for turn in played.turns() {
                prop_assert_eq!(honest.guess(turn.guess), Ok(turn.answer));
            }
        }
    }
}
