//! What a term claims of simulated pupils, whose moves go through the real referees.

use jiff::civil::Date;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use crate::common::assignment::{Assignment, Judge, Round};
use crate::common::sweep::sweep;
use crate::programs::CATALOGUE;
use crate::programs::class::flow::reading;
use crate::programs::class::flow::term::table::term;
use crate::programs::class::rules::class_list::list::ClassList;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::saved_board::SavedBoard;
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::programs::class::rules::term::export;
use crate::programs::class::rules::term::table::{Term, TermRow};

type Rng = ChaCha12Rng;
/// A kind, and its set-up.
type Game = (u8, &'static [u64]);

const HALVING: Game = (1, &[3, 7, 2, 99]);
const CLASSIC: Game = (0, &[5]);
const THOUSAND: Game = (1, &[2, 10, 2, 999]);
const PUPILS: usize = 28;

/// Gives the next guess among `low..=high`.
type Habit = Box<dyn Fn(&mut Rng, i64, i64) -> i64>;

/// Takes the middle this often, and otherwise guesses at random.
fn careful(share: f64) -> Habit {
    Box::new(move |rng, low, high| match rng.random_bool(share.clamp(0.0, 1.0)) {
        true => (low + high) / 2,
        false => rng.random_range(low..=high),
    })
}

/// Aims at the middle, and misses by up to this share of the range.
fn rough(spread: f64) -> Habit {
    Box::new(move |rng, low, high| {
        low + ((high - low) as f64 * (0.5 + rng.random_range(-spread..spread))).round() as i64
    })
}

fn play(judge: &mut dyn Judge, secret: i64, habit: &Habit, rng: &mut Rng) -> Round {
    let (mut low, mut high) = judge.number_line().unwrap().into_inner();
    let mut round = Round::default();
    while judge.replay(&round).is_none() {
        let guess = habit(rng, low, high);
        round.moves.push(guess);
        if guess < secret { low = guess + 1 } else { high = guess - 1 }
    }
    round
}

fn secret_of(judge: &mut Box<dyn Judge>) -> i64 {
    let mut numbers = judge.number_line().unwrap();
    numbers
        .find(|&guess| judge.replay(&Round { moves: vec![guess], was_helped: false }).is_some())
        .unwrap()
}

/// `habit_of` gives a pupil's habit in a lesson, both by index.
fn teach(
    games: &[Game],
    rng: &mut Rng,
    habit_of: impl Fn(usize, usize, &mut Rng) -> Habit,
) -> ListsAndBoards {
    let names: Vec<_> = (0..PUPILS).map(|pupil| format!("P{pupil}")).collect();
    let mut class = ClassList { name: "5B".into(), pupils: Vec::new() };
    class.add(&names, rng);
    let mut boards = Vec::new();
    for (lesson, &(kind, set_up)) in games.iter().enumerate() {
        let game = Assignment {
            kind,
            code: code::fresh_seed(rng),
            allows_hints: false,
            set_up: set_up.into(),
        };
        let mut board = reading::empty_board(&game, CATALOGUE);
        let secrets: Vec<_> = board.judges.iter_mut().map(secret_of).collect();
        let mut records = Vec::new();
        for (pupil, name) in names.iter().enumerate() {
            let habit = habit_of(pupil, lesson, rng);
            let rounds = board.judges.iter_mut().zip(&secrets);
            let rounds =
                rounds.map(|(judge, &secret)| play(&mut **judge, secret, &habit, rng)).collect();
            records.push(Record::new(game.clone(), name.clone(), rounds, rng));
        }
        board.add(records).unwrap();
        boards.push(SavedBoard {
            code: code::write(&game).unwrap(),
            title: String::new(),
            made: Date::ZERO,
            class: Some(class.name.clone()),
            results: board.to_saved(),
            unread: Vec::new(),
        });
    }
    ListsAndBoards { class_lists: vec![class], boards }
}

fn term_of(teaching: &ListsAndBoards) -> Term {
    term(teaching, &teaching.class_lists[0], CATALOGUE)
}

/// The shares of pupils, and of classes, that are called improved.
fn called_improved(games: &[Game], habit_of: impl Fn(usize, usize, &mut Rng) -> Habit) -> [f64; 2] {
    let classes = sweep(5, 40);
    let rng = &mut Rng::seed_from_u64(28);
    let terms: Vec<_> = (0..classes).map(|_| term_of(&teach(games, rng, &habit_of))).collect();
    let has_improved = |row: &&TermRow| row.change.as_ref().is_some_and(|it| it.to > it.from);
    let pupils = terms.iter().flat_map(|term| &term.pupils).filter(has_improved).count();
    let whole = terms.iter().map(|term| &term.whole_class).filter(has_improved).count();
    let shares = [pupils as f64 / (classes * PUPILS) as f64, whole as f64 / classes as f64];
    println!("called improved, of pupils and of classes: {shares:.3?}");
    shares
}

fn level(pupil: usize) -> f64 {
    (pupil as f64 + 0.5) / PUPILS as f64
}

#[test]
fn under_one_in_twenty_steady_pupils_is_called_improved() {
    let shares = called_improved(&[HALVING; 4], |pupil, _, _| careful(level(pupil)));
    assert!(shares.iter().all(|&share| share < 0.05));
}

#[test]
fn good_days_and_bad_days_are_no_improvement() {
    let moody = |pupil, _, rng: &mut Rng| careful(level(pupil) + rng.random_range(-0.4..0.4));
    assert!(called_improved(&[HALVING; 4], moody)[0] < 0.05);
}

#[test]
fn easier_games_later_in_the_term_are_no_improvement() {
    let games = [[THOUSAND; 4], [HALVING; 4], [CLASSIC; 4]].concat();
    assert!(called_improved(&games, |pupil, _, _| rough(level(pupil) / 2.0))[0] < 0.05);
}

#[test]
fn most_who_have_learnt_to_halve_are_called_improved() {
    let learner = |_, lesson, _: &mut Rng| careful(if lesson < 2 { 0.2 } else { 0.9 });
    let [pupils, classes] = called_improved(&[HALVING; 4], learner);
    assert!(pupils > 0.7 && classes > 0.9);
}

#[test]
fn nothing_is_claimed_of_three_lessons_of_a_kind_nor_of_play_with_hints() {
    let rng = &mut Rng::seed_from_u64(3);
    let learner = |_, lesson, _: &mut Rng| careful(if lesson < 2 { 0.0 } else { 1.0 });
    let claims = |teaching: &ListsAndBoards| {
        term_of(teaching).pupils.iter().flat_map(|row| &row.change).count()
    };
    assert_eq!(claims(&teach(&[HALVING, HALVING, HALVING, CLASSIC], rng, learner)), 0);
    let mut teaching = teach(&[HALVING; 4], rng, learner);
    assert_eq!(claims(&teaching), PUPILS);
    teaching.boards[3].results[0].helped = 1;
    assert_eq!(claims(&teaching), PUPILS - 1);
}

#[test]
fn a_change_to_the_list_gives_nobody_anothers_result() {
    let rng = &mut Rng::seed_from_u64(4);
    let mut teaching = teach(&[CLASSIC], rng, |_, _, _| careful(0.5));
    let before = term_of(&teaching);
    let mut class = teaching.class_lists[0].clone();
    class.name = "6B".into();
    class.pupils[0].name = "Zed".into();
    class.pupils.remove(1);
    class.add(&["P1".into(), "P2 Lee".into()], rng);
    teaching.replace_class("5B", class);
    let after = term_of(&teaching);
    assert_eq!(after.in_doubt, [0]);
    assert_eq!(after.pupils[0].cells, before.pupils[0].cells);
    assert_eq!(after.pupils[1].cells, before.pupils[2].cells);
    assert!(after.pupils[PUPILS - 1..].iter().all(|row| row.cells == [None]));
}

#[test]
fn names_and_titles_stay_text_in_the_csv() {
    let mut teaching = teach(&[CLASSIC], &mut Rng::seed_from_u64(5), |_, _, _| careful(1.0));
    teaching.boards[0].title = "=A1,\"x\"".into();
    teaching.boards[0].made = jiff::civil::date(2026, 9, 8);
    let mut class = teaching.class_lists[0].clone();
    class.pupils[0].name = "=1+1".into();
    teaching.replace_class("5B", class);
    let csv = String::from_utf8(export::csv(&term_of(&teaching), ".")).unwrap();
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].contains(r#""name","2026-09-08 (1. =A1,""x"")","change""#), "{csv}");
    assert!(lines[1].starts_with(r#""'=1+1",100,"#), "{csv}");
}
