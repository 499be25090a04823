//! Grades, the dealer, and the list of days that it made.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Weekday;
use sha2::{Digest, Sha256};

use super::play::{after, all_levels, follow_hints, level, outcome};
use crate::common::code::GameCode;
use crate::common::sweep::sweep;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::day_list::{DAY_LIST, FIRST_LISTED_DAY};
use crate::programs::puzzles::rules::dealing::dealer::{Dealer, MOST_DEALT_GUESSES, pick_host};
use crate::programs::puzzles::rules::dealing::weeks::{GRADES_OF_THE_WEEK, LEEWAY};
use crate::programs::puzzles::rules::{
    Attempt, Board, Fact, Grade, HelpPolicy, Level, Move, Outcome, Stars, Unit,
};

fn grade(name: &str) -> u8 {
    Grade::of(&mut level(name).solver()).get()
}

fn listed_days() -> impl Iterator<Item = Level> {
    let days = FIRST_LISTED_DAY.series(1.day()).take(DAY_LIST.lines().count());
    days.map(|day| Level::of_day(HOSTS, day))
}

fn cheapest(board: Board) -> Move {
    let price = |number: &i64| match &board.facts()[..] {
        [Fact::Prices(prices)] => prices[*number as usize - 1].1,
        _ => 1,
    };
    Move::Guess(board.possible().into_iter().min_by_key(price).unwrap())
}

fn evenest(board: Board) -> Move {
    let cards = board.hand().filter(|held| held.answer.is_none()).map(|held| held.ask);
    let moves = board.possible().into_iter().map(Move::Guess).chain(cards);
    let biggest_pile =
        |&next: &Move| board.forecast(next).unwrap().iter().map(|it| it.left.len()).max();
    moves.min_by_key(biggest_pile).unwrap()
}

/// Plays the rules of thumb against the real host, apart from the grader's own code.
fn falls_to_a_simple_rule(level: &Level) -> bool {
    let rules: [fn(Board) -> Move; 5] = [
        |board| Move::Guess(board.possible()[(board.possible().len() - 1) / 2]),
        |board| Move::Guess(board.possible()[board.possible().len() / 2]),
        |board| Move::Guess(board.possible()[0]),
        cheapest,
        evenest,
    ];
    let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
    rules.into_iter().any(|rule| {
        attempt.restart().unwrap();
        while attempt.ending().is_none() && attempt.turns().iter().all(|turn| turn.is_on_target) {
            attempt.play(rule(attempt.board())).unwrap();
        }
        outcome(&attempt) == Some(Outcome::Solved(Stars::Three))
    })
}

#[test]
fn long_is_not_hard() {
    assert!(grade("balloons/20/1") < 20);
    assert!(grade("balloons/20/1") < grade("balloons/6/2"));
}

#[test]
fn each_hosts_first_level_is_easy_and_its_last_is_harder() {
    for host in HOSTS {
        let [first, last] = [1, 8].map(|number| grade(&format!("{}-{number}", host.name)));
        assert!(first < 20 && last > first + 15, "{}: {first}, {last}", host.name);
    }
    assert!(falls_to_a_simple_rule(&level("toll-1")) && !falls_to_a_simple_rule(&level("toll-5")));
}

#[test]
fn a_deal_is_short_and_near_its_grade_and_from_40_defeats_every_simple_rule() {
    let rng = &mut GameCode::new("deals").unwrap().rng();
    let hosts: Vec<_> = HOSTS.iter().filter(|host| host.dealing.weight > 1).collect();
    for wanted in (1..=100).step_by(sweep(13, 3)).map(Grade::clamped) {
        let host = pick_host(&hosts, wanted, rng).unwrap();
        let deal = Dealer::new(host, wanted, rng).finish(|_| true).unwrap();
        let dealt = Level::from(deal.solved);
        assert_eq!(dealt.host(), host);
        assert_eq!(grade(&dealt.to_string()), deal.grade.get(), "{dealt}");
        assert!(deal.grade.get().abs_diff(wanted.get()) <= 7, "{dealt} for {wanted:?}");
        assert!(wanted < Grade::NEEDS_THOUGHT || !falls_to_a_simple_rule(&dealt), "{dealt}");
        let attempt = after(&dealt.to_string(), &[]);
        assert!(attempt.unit() == Unit::Coins || attempt.target() <= MOST_DEALT_GUESSES.into());
    }
}

#[test]
fn a_host_with_nothing_near_gives_its_nearest_and_nothing_that_is_not_allowed() {
    let rng = &mut GameCode::new("nearest").unwrap().rng();
    let fibber = level("fibber-1").host();
    let mut deal = |is_allowed: fn(String) -> bool| {
        let dealer = Dealer::new(fibber, Grade::clamped(9), rng);
        dealer
            .finish(|recipe| is_allowed(recipe.to_string()))
            .map(|it| it.solved.recipe().to_string())
    };
    assert_eq!(deal(|_| true).unwrap(), "fibber/4");
    assert_eq!(deal(|text| text == "fibber/7").unwrap(), "fibber/7");
    assert_eq!(deal(|_| false), None);
}

#[test]
fn the_list_holds_whole_weeks_of_new_puzzles_with_no_host_twice_running() {
    let days: Vec<_> = listed_days().collect();
    assert!(days.len() >= 1_100 && days.len().is_multiple_of(7));
    assert_eq!(FIRST_LISTED_DAY.weekday(), Weekday::Monday);
    let next_days = days.iter().cycle().skip(1);
    assert!(days.iter().zip(next_days).all(|(day, next)| day.host() != next.host()));
    let all = all_levels().chain(days.iter().cloned());
    let forms: HashSet<_> = all.map(|level| level.recipe().unwrap().canonical_form()).collect();
    assert_eq!(forms.len(), all_levels().count() + days.len());
    let again = Level::of_day(HOSTS, FIRST_LISTED_DAY + (days.len() as i64).days());
    assert_eq!(again.recipe(), days[0].recipe());
}

#[test]
fn every_listed_day_is_solvable_and_from_wednesday_defeats_every_simple_rule() {
    for (day, wanted) in listed_days().zip(GRADES_OF_THE_WEEK.into_iter().cycle()) {
        let mut attempt = Attempt::new(day.clone(), HelpPolicy::Free);
        follow_hints(&mut attempt);
        assert_eq!(attempt.spent(), attempt.target(), "{day}");
        assert!(matches!(outcome(&attempt), Some(Outcome::Solved(_))), "{day}");
        assert!(wanted < Grade::NEEDS_THOUGHT.get() || !falls_to_a_simple_rule(&day), "{day}");
    }
}

#[test]
fn the_week_runs_from_grade_20_to_grade_80() {
    let days = listed_days().zip(GRADES_OF_THE_WEEK.into_iter().cycle());
    for (day, wanted) in days.take(sweep(28, usize::MAX)) {
        assert!(grade(&day.to_string()).abs_diff(wanted) <= LEEWAY, "{day}");
    }
}

#[test]
fn a_date_has_the_same_recipe_in_every_release() {
    assert_eq!(level("2027-01-10").recipe(), None);
    let recipes: Vec<_> = listed_days().map(|day| day.recipe().unwrap().to_string()).collect();
    assert_eq!(recipes, DAY_LIST.lines().collect::<Vec<_>>());
    assert_eq!(
        Sha256::digest(recipes.join("\n"))[..4],
        [94, 226, 45, 211],
        "a day's puzzle has changed"
    );
}
