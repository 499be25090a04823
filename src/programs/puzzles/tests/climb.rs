//! Climb's deals, and where simulated players settle.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use crate::common::random::{draw_between, pick};
use crate::common::sweep::sweep;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::climb::ascent::{Ascent, TOP_STEP};
use crate::programs::puzzles::rules::climb::search::{Dealt, MOST_RECENT, Request, Search};
use crate::programs::puzzles::rules::{Attempt, Grade, HelpPolicy, Host, Level, Move};
use crate::programs::puzzles::section::climb::Climb;

fn hosts(names: &[&str]) -> Vec<&'static Host> {
    HOSTS.iter().filter(|host| names.contains(&host.name)).collect()
}

fn request(step: u8, hosts: Vec<&'static Host>, recent: &[Dealt]) -> Request {
    Request { all_hosts: HOSTS, hosts, new_hosts: Vec::new(), step, recent: recent.into() }
}

fn deal(request: Request, rng: &mut ChaCha12Rng) -> Dealt {
    let mut search = Search::new(request, rng);
    search.advance(u64::MAX);
    search.found().unwrap().clone()
}

fn level_of(dealt: &Dealt) -> Level {
    Level::named(HOSTS, &dealt.recipe).unwrap()
}

fn grade_of(dealt: &Dealt) -> u8 {
    Grade::of(&mut level_of(dealt).solver()).get()
}

#[derive(Debug, Clone, Copy)]
enum Style {
    MiddleOfWhatFits,
    /// A random move that fits on this many turns in a hundred, and otherwise a best one.
    Careless(i64),
}

/// Every player meets the same few puzzles at each step, because dealing is the slow part.
struct Simulation {
    rng: ChaCha12Rng,
    puzzles: BTreeMap<(u8, i64), Attempt>,
}

impl Simulation {
    fn meets_target(&mut self, style: Style, step: u8) -> bool {
        let rng = &mut self.rng;
        let which = draw_between(rng, 1, sweep(2, 12));
        let attempt = self.puzzles.entry((step, which)).or_insert_with(|| {
            let dealt = deal(request(step, HOSTS.iter().collect(), &[]), rng);
            Attempt::new(level_of(&dealt), HelpPolicy::Counted)
        });
        attempt.begin_again(HelpPolicy::Counted);
        while attempt.ending().is_none() {
            let best = attempt.moves_on_target();
            if best.is_empty() {
                return false;
            }
            let fitting = attempt.board().possible();
            let next = match style {
                Style::MiddleOfWhatFits => Move::Guess(fitting[(fitting.len() - 1) / 2]),
                Style::Careless(percent) if draw_between(rng, 1, 100) <= percent => {
                    Move::Guess(*pick(rng, &fitting))
                }
                Style::Careless(_) => *pick(rng, &best),
            };
            attempt.play(next).unwrap();
        }
        attempt.review().is_none()
    }

    /// The mean step over the last two thirds of a climb.
    fn mean_step(&mut self, style: Style, puzzles: usize) -> f64 {
        let mut ascent = Ascent::default();
        let climb = |_| ascent.record(self.meets_target(style, ascent.step())).to;
        let steps: Vec<_> = (0..puzzles).map(climb).collect();
        let settled = &steps[puzzles / 3..];
        let mean = settled.iter().copied().map(f64::from).sum::<f64>() / settled.len() as f64;
        println!("{style:?}: mean step {mean:.1}, best {}", ascent.best_step());
        mean
    }
}

#[test]
fn better_players_settle_higher() {
    let rng = ChaCha12Rng::seed_from_u64(1);
    let mut simulation = Simulation { rng, puzzles: BTreeMap::new() };
    assert_eq!(simulation.mean_step(Style::Careless(0), 75), f64::from(TOP_STEP));
    let mut mean_of = |style| simulation.mean_step(style, sweep(300, 3000));
    assert!(mean_of(Style::MiddleOfWhatFits) < 45.0);
    assert!(mean_of(Style::Careless(100)) < 15.0);
    let means = [5, 15, 30].map(Style::Careless).map(mean_of);
    assert!(means[0] > means[1] && means[1] > means[2], "{means:?}");
}

#[test]
fn a_grade_is_near_the_step_though_some_hosts_have_none_there() {
    let rng = &mut ChaCha12Rng::seed_from_u64(2);
    for step in (1..=TOP_STEP).step_by(sweep(22, 1)) {
        let dealt = deal(request(step, HOSTS.iter().collect(), &[]), rng);
        assert!(grade_of(&dealt).abs_diff(step) <= 5, "{step}: {dealt:?}");
    }
    for _ in 0..sweep(3, 20) {
        let dealt = deal(request(45, hosts(&["balloons", "digits", "toll"]), &[]), rng);
        assert!((40..=49).contains(&grade_of(&dealt)), "{dealt:?}");
    }
}

#[test]
fn no_puzzle_comes_twice_among_the_recent_ones() {
    let rng = &mut ChaCha12Rng::seed_from_u64(3);
    let mut climb = Climb::default();
    for _ in 0..sweep(30, 300) {
        let dealt = deal(request(10, HOSTS.iter().collect(), &climb.recent), rng);
        assert!(climb.recent.iter().all(|earlier| earlier.form != dealt.form), "{dealt:?}");
        climb.take_in_hand(dealt);
    }
    assert_eq!(climb.recent.len(), sweep(30, MOST_RECENT));
}

#[test]
fn no_host_comes_twice_running_while_another_will_do() {
    let rng = &mut ChaCha12Rng::seed_from_u64(5);
    let mut recent = Vec::new();
    for _ in 0..12 {
        recent.push(deal(request(25, hosts(&["fox", "toll", "clues"]), &recent), rng));
    }
    let hosts: Vec<_> = recent.iter().map(|dealt| level_of(dealt).host().name).collect();
    assert!(hosts.windows(2).all(|pair| pair[0] != pair[1]), "{hosts:?}");
}

#[test]
fn a_host_that_has_run_out_gives_its_oldest() {
    let rng = &mut ChaCha12Rng::seed_from_u64(4);
    let mut climb = Climb::default();
    let mut recipes = Vec::new();
    for _ in 0..20 {
        let dealt = deal(request(10, hosts(&["fibber"]), &climb.recent), rng);
        recipes.push(dealt.recipe.clone());
        climb.take_in_hand(dealt);
    }
    let all = BTreeSet::from_iter(&recipes).len();
    assert!((8..20).contains(&all), "{recipes:?}");
    assert_eq!(recipes[all..], recipes[..20 - all]);
}

#[test]
fn a_new_host_comes_with_an_easy_puzzle_and_then_one_that_counts() {
    let rng = &mut ChaCha12Rng::seed_from_u64(5);
    let toll = hosts(&["toll"]);
    let warm_up = deal(Request { new_hosts: toll.clone(), ..request(60, toll, &[]) }, rng);
    assert!(warm_up.is_warm_up && grade_of(&warm_up) < 15, "{warm_up:?}");
    let next = deal(request(60, HOSTS.iter().collect(), &[warm_up]), rng);
    assert!(!next.is_warm_up && next.recipe.starts_with("toll/"), "{next:?}");
}
