//! The slowest opening, answer, hint and review of each level, after good and poor moves alike.
//!
//! `cargo bench --bench puzzles [-- ATTEMPTS]`. Each figure is the middle of three runs from a
//! fresh attempt, less the time spent waiting for a core. It fails if one is over its limit.

mod timing;

use std::process::ExitCode;
use std::time::Duration;

use hunch::unstable::{Attempt, HOSTS, HelpPolicy, Level, Move};
use hunch::{GameCode, RandomInt};
use timing::timed;

const RUNS: usize = 3;
/// In milliseconds: to open a level, to answer, to hint, to restore a saved attempt, and to review.
const LIMITS: [u128; 5] = [100, 20, 20, 100, 50];

fn main() -> ExitCode {
    let attempts = std::env::args().find_map(|text| text.parse().ok()).unwrap_or(20);
    println!(
        "{:<16}{:>8}{:>8}{:>8}{:>8}{:>8}  (ms)",
        "", "open", "answer", "hint", "replay", "review"
    );
    let mut is_fast = true;
    for level in HOSTS.iter().flat_map(Level::all_of) {
        is_fast &= report(&level.to_string(), slowest([level], attempts));
    }
    for host in HOSTS {
        let days = jiff::Zoned::now().date().series(jiff::Span::new().days(1)).take(1000);
        let levels = days.map(|day| Level::of_day(HOSTS, day)).filter(|level| level.host() == host);
        is_fast &= report(&format!("{} days", host.name), slowest(levels, 1));
    }
    if is_fast { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Says whether every time is within its limit.
fn report(name: &str, times: [Duration; 5]) -> bool {
    let columns = times.map(|time| format!("{:>8.2}", time.as_secs_f64() * 1000.0));
    let is_fast = times.iter().zip(LIMITS).all(|(time, limit)| time.as_millis() < limit);
    println!("{name:<16}{}{}", columns.concat(), if is_fast { "" } else { "  too slow" });
    is_fast
}

fn slowest(levels: impl IntoIterator<Item = Level>, attempts: usize) -> [Duration; 5] {
    let mut slowest = [Duration::ZERO; 5];
    for level in levels {
        for number in 0..attempts {
            let moves = mixed_moves(&level, number);
            let runs = [(); RUNS].map(|()| time_attempt(&level, &moves));
            for (column, time) in slowest.iter_mut().enumerate() {
                let mut times = runs.map(|run| run[column]);
                times.sort();
                *time = times[RUNS / 2].max(*time);
            }
        }
    }
    slowest
}

fn mixed_moves(level: &Level, number: usize) -> Vec<Move> {
    let code = GameCode::new(&format!("{level} {number}")).expect("a short code");
    let mut random = RandomInt::from_code(&code);
    let mut below = |count: usize| random.draw(0, count as i64 - 1).expect("two or more") as usize;
    let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
    while attempt.ending().is_none() {
        let board = attempt.board();
        let guesses = board.tiles().map(|(number, _)| Move::Guess(number));
        let all: Vec<Move> = guesses.chain(board.hand().map(|card| card.ask)).collect();
        let next = match below(4) {
            0 => attempt.hint().expect("play goes on").best,
            1 => Move::Guess(board.possible()[0]),
            _ => all[below(all.len())],
        };
        _ = attempt.play(next);
    }
    attempt.moves().collect()
}

/// Answers are timed with no hint before them, which would have done their work. The review is made
/// with the last answer, so its time is that of both.
fn time_attempt(level: &Level, moves: &[Move]) -> [Duration; 5] {
    let (mut attempt, open) = timed(|| Attempt::new(level.clone(), HelpPolicy::Free));
    let answers: Vec<_> = moves.iter().map(|&next| timed(|| attempt.play(next)).1).collect();
    let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
    let hints = moves.iter().map(|&next| (timed(|| attempt.hint()).1, attempt.play(next)).0);
    let replay = open + answers.iter().sum();
    let (&review, earlier) = answers.split_last().expect("an attempt ends with a move");
    let answer = earlier.iter().copied().max().unwrap_or_default();
    [open, answer, hints.max().unwrap_or_default(), replay, review]
}
