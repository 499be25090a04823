//! What the lessons' questions and answers claim, checked against the solvers and by counting.

use jiff::civil::Date;

use crate::common::assignment::{Assignment, Judge, Measure, Round};
use crate::common::code::GameCode;
use crate::common::language::Language;
use crate::common::words::Text;
use crate::programs::CATALOGUE;
use crate::programs::class::flow::reading;
use crate::programs::class::flow::ready::{self, Figure, LESSONS, Lesson};
use crate::shell::launch::address;

fn every_lesson() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.into_iter().flat_map(|lesson| ready::variations_of(lesson).chain([lesson]))
}

fn lesson(name: &str) -> &'static Lesson {
    ready::named(name).unwrap()
}

fn game(entry: &str, choices: &[&str]) -> Assignment {
    let referee = CATALOGUE.referee_of(entry).unwrap();
    let choices: Vec<_> = choices.iter().map(|choice| choice.to_string()).collect();
    let set_up = (referee.read)(&choices, Date::ZERO).unwrap();
    Assignment {
        kind: referee.kind,
        code: GameCode::new("a").unwrap(),
        allows_hints: false,
        set_up,
    }
}

/// One round of a game, with its solver.
struct Solved(Box<dyn Judge>);

impl Solved {
    fn of(entry: &str, choices: &[&str], round: usize) -> Self {
        Self(reading::judges(&game(entry, choices), CATALOGUE).remove(round))
    }

    fn round(name: &str, round: usize) -> Self {
        Self::of(lesson(name).entry, lesson(name).choices, round)
    }

    fn puzzle(level: &str) -> Self {
        Self::of("puzzles", &[level], 0)
    }

    fn more(name: &str) -> Self {
        Self::puzzle(lesson(name).more_address.strip_prefix("puzzles/").unwrap())
    }

    fn best(&mut self, after: &[i64]) -> Vec<i64> {
        self.0.best_after(after).into_iter().flatten().collect()
    }

    fn best_cards(&mut self) -> Vec<String> {
        let mut cards: Vec<_> = self.best(&[]).iter().map(|&card| self.0.name_of(card)).collect();
        cards.sort();
        cards.iter().map(|card| card.trim_matches('"').into()).collect()
    }

    fn measure(&mut self, moves: &[i64]) -> Option<Measure> {
        Some(self.0.replay(&Round { moves: moves.into(), was_helped: false })?.measure)
    }

    /// A puzzle's host gives the worst answers, so this line costs just the target.
    fn best_line(&mut self) -> Vec<i64> {
        let mut line = Vec::new();
        while self.measure(&line).is_none() {
            let next = self.best(&line)[0];
            line.push(next);
        }
        line
    }

    fn coins(&mut self, prices: &[i64]) -> i64 {
        let line = self.best_line();
        line[..line.len() - 1].iter().map(|&guess| prices[guess as usize - 1]).sum()
    }

    fn chance_of_best_play(&mut self) -> f64 {
        let line = self.best_line();
        let Some(Measure::Luck { par, .. }) = self.measure(&line) else { panic!("not a match") };
        par
    }
}

#[track_caller]
fn says(text: Text, fact: &str) {
    assert!(text().contains(fact), "{:?} does not say {fact:?}", text());
}

#[track_caller]
fn answers(name: &str, question: usize, fact: &str) {
    says(lesson(name).questions[question].answer, fact);
}

/// As in "2, 3 and 5".
fn listed(numbers: impl IntoIterator<Item = i64>) -> String {
    let mut numbers: Vec<_> = numbers.into_iter().map(|number| number.to_string()).collect();
    let last = numbers.pop().unwrap();
    format!("{} and {last}", numbers.join(", "))
}

/// The guesses that leave the fewest of these numbers at worst, and how many that is.
fn middles(low: i64, high: i64) -> (Vec<i64>, i64) {
    let left = |guess: i64| (guess - low).max(high - guess);
    let fewest = (low..=high).map(left).min().unwrap();
    ((low..=high).filter(|&guess| left(guess) == fewest).collect(), fewest)
}

fn ways_to_choose(all: i32, some: i32) -> f64 {
    (1..=some).map(|step| f64::from(all - some + step) / f64::from(step)).product()
}

fn chance_of_exactly(hits: i32, tries: i32, chance: f64) -> f64 {
    ways_to_choose(tries, hits) * chance.powi(hits) * (1.0 - chance).powi(tries - hits)
}

fn one_in(chance: f64) -> f64 {
    chance.recip().round()
}

#[test]
fn each_lesson_is_found_by_its_game_and_its_figures_and_address_exist() {
    for lesson in every_lesson() {
        assert!((3..=5).contains(&lesson.questions.len()), "{}", lesson.name);
        assert!(address::read(lesson.more_address, CATALOGUE).is_ok(), "{}", lesson.name);
        if lesson.name == "dice" {
            continue;
        }
        let game = game(lesson.entry, lesson.choices);
        assert_eq!(ready::lesson_of(&game, CATALOGUE).unwrap().name, lesson.name);
        for question in lesson.questions {
            if let Figure::Turn { round, turn } = question.figure {
                assert!(turn < Solved::round(lesson.name, round).best_line().len().max(2));
            }
        }
    }
    assert!(ready::lesson_of(&game("classic", &["4"]), CATALOGUE).is_none());
}

#[test]
fn every_language_gives_the_same_numbers() {
    let numbers = |text: Text| {
        let text = text().replace("13,000", "13\u{a0}000");
        let parts = text.split(|symbol: char| !symbol.is_ascii_digit());
        let mut numbers: Vec<_> = parts.flat_map(str::parse::<u32>).collect();
        numbers.sort();
        numbers.dedup();
        numbers
    };
    for lesson in every_lesson() {
        let questions = lesson.questions.iter().flat_map(|each| [each.ask, each.answer]);
        for text in questions.chain([lesson.more]) {
            for language in Language::all() {
                let said = language.speaking(text);
                assert_eq!(language.speaking(|| numbers(text)), numbers(text), "{said}");
            }
        }
    }
}

#[test]
fn halving() {
    assert_eq!(middles(1, 100), (vec![50, 51], 50));
    answers("halving", 0, "50 or 51 leaves 50 numbers at most");
    assert_eq!(middles(51, 100), (vec![75, 76], 25));
    answers("halving", 1, "75 or 76");
    for (guesses, reach) in [("2", 3), ("3", 7), ("4", 15), ("5", 31), ("6", 63), ("7", 127)] {
        let chance = |high: i64| {
            Solved::of("custom", &["1", &high.to_string(), guesses, "1"], 0).chance_of_best_play()
        };
        assert!(chance(reach) == 1.0 && chance(reach + 1) < 1.0, "{guesses}");
    }
    answers("halving", 2, "15, 31, 63, 127");
    let safe = Solved::round("halving", 2).best(&[]);
    answers("halving", 3, &format!("from {} to {}", safe[0], safe[safe.len() - 1]));
}

#[test]
fn negative_numbers() {
    assert_eq!(middles(-50, 50), (vec![0], 50));
    answers("negative", 0, "0, with 50 numbers on each side");
    assert_eq!(middles(-50, -1).0, [-26, -25]);
    answers("negative", 2, "-25 or -26");
    assert_eq!(Solved::of("custom", &["-100", "20", "7", "1"], 0).chance_of_best_play(), 1.0);
}

#[test]
fn skill_or_luck() {
    let chance = Solved::round("luck", 4).chance_of_best_play();
    answers("luck", 0, &format!("loses {:.0} matches in 10", (1.0 - chance) * 10.0));
    answers("luck", 1, &listed(Solved::round("luck", 0).best(&[])));
    let all = chance_of_exactly(5, 5, chance);
    let few = (0..=2).map(|wins| chance_of_exactly(wins, 5, chance)).sum();
    assert_eq!(one_in(all), one_in(few));
    answers("luck", 2, &format!("1 time in {}", one_in(all)));
}

#[test]
fn find_the_pattern() {
    assert_eq!(Solved::puzzle("balloons/5/1").best_line(), [1, 2, 3, 4, 5]);
    answers("pattern", 1, &format!("Start at {:?}", Solved::round("pattern", 2).best(&[])[0]));
    assert_eq!(Solved::round("pattern", 2).best(&[]).len(), 1);
    // Once 5 is too low, 10 numbers are left, and both balloons.
    let jumps = [10, 6, 3].map(|left| Solved::puzzle(&format!("balloons/{left}/2")).best(&[]));
    assert_eq!(jumps, [[4], [3], [2]]);
    answers("pattern", 2, "By 4, to 9. Then by 3, 2 and 1");
    let needed = |count: usize| Solved::puzzle(&format!("balloons/{count}/2")).best_line().len();
    for (guesses, reach) in [(3, 6), (4, 10), (5, 15), (6, 21), (7, 28)] {
        assert_eq!([needed(reach), needed(reach + 1)], [guesses, guesses + 1]);
    }
    answers("pattern", 3, "21, then 28");
    assert_eq!(Solved::more("pattern").0.number_line(), Some(1..=28));
}

#[test]
fn primes_and_factors() {
    let is_prime = |number: &i64| (1..=*number).filter(|by| number % by == 0).count() == 2;
    assert_eq!(Solved::round("clues", 0).best_cards(), ["Is it prime?"]);
    answers("clues", 0, &listed((1..=8).filter(is_prime)));
    assert_eq!(Solved::round("clues", 1).best_cards(), ["Is it a factor of 12?", "Is it prime?"]);
    answers("clues", 1, &listed((1..=12).filter(|number| 12 % number == 0)));
    answers("clues", 1, &listed((1..=12).filter(|number| number % 3 == 0)));
    answers("clues", 2, &listed((1..=16).step_by(2).filter(|number| !is_prime(number))));
    assert_eq!(Solved::round("clues", 2).best_cards(), ["Is it a factor of 24?", "Is it prime?"]);
    // Every multiple of 3 or 4, and every even number, that is prime is also a factor of 24.
    answers("clues", 3, &listed((1..=16).filter(is_prime).filter(|number| 24 % number != 0)));
    assert_eq!(Solved::round("clues", 2).best_line().len(), 2 + 4);
    // Even and factor of 24 each hold 7 of its 14 numbers, and neither is best.
    assert_eq!((1..=14).filter(|number| 24 % number == 0).count(), 7);
    assert_eq!(Solved::more("clues").best_cards(), ["Has it a 1 in it?", "Is it prime?"]);
}

/// The target of a Toll with these prices.
fn toll(prices: &[i64]) -> i64 {
    let written: Vec<_> = prices.iter().map(i64::to_string).collect();
    Solved::puzzle(&format!("toll/{}", written.join("-"))).coins(prices)
}

#[test]
fn count_the_cost() {
    assert_eq!(Solved::round("toll", 0).best(&[]), [1, 3]);
    answers("toll", 0, &format!("1 + 1 = {}", Solved::round("toll", 0).coins(&[1, 5, 1])));
    assert_eq!(Solved::puzzle("toll/7-4").best(&[]), [2]);
    assert_eq!(Solved::round("toll", 2).best(&[]), [2, 4]);
    answers("toll", 2, &format!("3 + 4 = {}", 3 + toll(&[1, 2]).max(toll(&[4, 5]))));
    answers("toll", 2, &format!("4 + 2 = {}", Solved::round("toll", 2).coins(&[1, 2, 3, 4, 5])));
    assert_eq!(Solved::round("toll", 3).best(&[]), [3]);
    assert_eq!(Solved::round("toll", 3).coins(&[5, 7, 5, 7, 3, 7, 2]), 10);
    answers("toll", 3, &format!("high: 5 + 5 = {}", 5 + toll(&[5, 7])));
    answers("toll", 3, &format!("low: 5 + 3 + 2 = {}", 5 + toll(&[7, 3, 7, 2])));
    let prices: Vec<_> = (1..=10).collect();
    says(lesson("toll").more, &format!("only {}?", Solved::more("toll").coins(&prices)));
}

#[test]
fn odd_and_even() {
    assert_eq!(Solved::round("fox", 0).best_line(), [2, 2]);
    let mut five = Solved::round("fox", 2);
    assert_eq!(five.best(&[]), [2, 4]);
    assert_eq!(five.best(&[2, 3, 4]), [2, 4]);
    for sweep in [[2, 3, 4], [4, 3, 2]] {
        assert_eq!(five.measure(&[sweep, sweep].concat()), Some(Measure::Stars(3)));
        let mut could_be = vec![2, 4];
        for look in sweep {
            let missed = could_be.iter().filter(|&&hole| hole != look);
            let next = missed.flat_map(|hole| [hole - 1, hole + 1]);
            could_be = next.filter(|hole| (1..=5).contains(hole)).collect();
        }
        assert!(could_be.is_empty(), "{sweep:?}");
    }
    answers("fox", 2, "2, 3, 4, or in 4, 3, 2");
    says(lesson("fox").more, &format!("in {} guesses", Solved::more("fox").best_line().len()));
}

#[test]
fn puzzle_a_partner() {
    let prices = [[2, 2, 2, 2, 2], [2, 2, 2, 9, 2], [2, 2, 9, 9, 2]];
    let targets = [0, 1, 2].map(|round| Solved::round("making", round).coins(&prices[round]));
    assert_eq!(targets[0], targets[1]);
    answers("making", 0, &format!("still {}", targets[1]));
    assert_eq!([0, 1].map(|round| Solved::round("making", round).best(&[]).len()), [3, 1]);
    says(lesson("making").questions[1].ask, &format!("up to {}?", targets[2]));
}

#[test]
fn is_this_die_fair() {
    let ways: f64 = (1..=6).map(|faces| ways_to_choose(faces * 10, 10)).product();
    let thousands = (one_in(ways / 6f64.powi(60)) / 1000.0).round();
    answers("dice", 0, &format!("1 time in {thousands},000"));
    let many_sixes = (15..=60).map(|sixes| chance_of_exactly(sixes, 60, 1.0 / 6.0)).sum();
    answers("dice", 1, &format!("1 fair die in {}", one_in(many_sixes)));
}
