//! Today's puzzle.

use jiff::ToSpan;
use jiff::civil::date;
use sha2::{Digest, Sha256};

use super::play::{follow_hints, level};
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level};

fn description(attempt: &Attempt) -> String {
    let board = attempt.board_before(0);
    let balloons = balloons_left(board).map(|left| format!(", {left} balloons"));
    let cards = board.hand().map(|held| format!(", {:?}", held.card));
    let details: String = balloons.into_iter().chain(cards).collect();
    format!("{} {:?}{details}", attempt.level().host().name, board.secrets().range())
}

#[test]
fn a_date_has_the_same_puzzle_in_every_release() {
    let pinned = [
        (
            "2026-12-26",
            "clues 5..=21, Prime, Square, MultipleOf(3), MultipleOf(5), FactorOf(36), HasDigit(1)",
        ),
        ("2026-12-27", "balloons 29..=77, 3 balloons"),
        ("2026-12-28", "warmer 29..=41"),
        ("2026-12-29", "echo 18..=37"),
        ("2026-12-30", "fibber 7..=14"),
        ("2026-12-31", "digits 23..=76"),
        ("-009999-01-01", "warmer 12..=28"),
        ("9999-12-31", "balloons 23..=46, 2 balloons"),
    ];
    for (day, puzzle) in pinned {
        assert_eq!(
            description(&Attempt::new(
                Level::of_rota_day(HOSTS, day.parse().unwrap()),
                HelpPolicy::Counted
            )),
            puzzle
        );
    }
}

#[test]
fn a_thousand_days_are_solvable_varied_and_as_hard_as_levels_4_to_7() {
    let target = |name: &str, number| {
        Attempt::new(level(&format!("{name}-{number}")), HelpPolicy::Free).target()
    };
    let targets: Vec<_> =
        HOSTS.iter().map(|host| [4, 7].map(|number| target(host.name, number))).collect();
    let days = date(2026, 12, 26).series(1.day()).take(1000);
    let levels: Vec<_> = days.map(|day| Level::of_rota_day(HOSTS, day)).collect();
    assert!(levels.windows(2).all(|pair| pair[0].host() != pair[1].host()));

    let mut seen = Vec::new();
    for level in levels {
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        let host = HOSTS.iter().position(|host| host == level.host()).unwrap();
        let [fourth, seventh] = targets[host];
        assert!((fourth..=seventh).contains(&attempt.target()), "{level}");
        follow_hints(&mut attempt);
        assert_eq!(attempt.turns().len(), attempt.target(), "{level}");
        assert_eq!(attempt.ending().unwrap().review, None, "{level}");
        let puzzle = description(&attempt);
        assert!(!seen.iter().rev().take(60).any(|earlier| *earlier == puzzle), "{level}");
        seen.push(puzzle);
    }
    assert_eq!(
        Sha256::digest(seen.join("\n"))[..4],
        [120, 181, 32, 215],
        "a day's puzzle has changed"
    );
}
