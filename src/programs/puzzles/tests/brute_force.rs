//! The solver against a search that tries every move and shares no rule with it.

use std::collections::{BTreeMap, BTreeSet};

use super::play::{all_levels, legal_moves, outcome};
use super::referee::Referee;
use crate::common::code::GameCode;
use crate::common::random::pick;
use crate::common::sweep::sweep;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::rules::{
    Answer, Attempt, Direction, Fact, Fit, Grade, HelpPolicy, Level, Move, Outcome, Recipe, Sorting,
};

const MOST_SECRETS: usize = 12;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Knowledge {
    /// Each secret that fits, and whether it needs a lie.
    secrets: Vec<(i64, bool)>,
    /// The index of the last move, for the hosts to whom it matters.
    last: Option<usize>,
    balloons: Option<u8>,
}

struct BruteForce {
    referee: Referee,
    moves: Vec<Move>,
    minds_last_move: bool,
    /// Empty unless the target is in coins.
    prices: Vec<(i64, u8)>,
    /// Where a secret can run, from and to. Empty if it stays still.
    runs: Vec<(i64, i64)>,
    known: BTreeMap<(Knowledge, u8), bool>,
}

impl BruteForce {
    fn new(attempt: &Attempt) -> Self {
        let mut prices = Vec::new();
        let mut runs = Vec::new();
        for fact in attempt.board().facts() {
            match fact {
                Fact::Prices(given) => prices = given,
                Fact::Tunnels(pairs) => {
                    runs.extend(pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]))
                }
                Fact::OneWayTunnels(pairs) => runs.extend(pairs),
                Fact::RuledOut(_) | Fact::Given { .. } => {}
            }
        }
        Self {
            referee: Referee::new(attempt.level(), attempt.board()),
            moves: legal_moves(attempt.board()),
            minds_last_move: matches!(attempt.level().host().name, "warmer" | "echo"),
            prices,
            runs,
            known: BTreeMap::new(),
        }
    }

    fn cost(&self, next: usize, is_right: bool) -> u8 {
        self.prices.get(next).map_or(1, |&(_, price)| if is_right { 0 } else { price })
    }

    fn wrong_answers(&self, before: &Knowledge, next: usize) -> Vec<(Answer, Knowledge)> {
        let mut answers: Vec<(Answer, Knowledge)> = Vec::new();
        let mut add = |answer, secret| {
            if let Some((_, after)) = answers.iter_mut().find(|(given, _)| *given == answer) {
                return after.secrets.push(secret);
            }
            let pops = u8::from(answer == Answer::Direction(Direction::TooHigh));
            let balloons = before.balloons.map(|left| left - pops);
            let last = self.minds_last_move.then_some(next);
            answers.push((answer, Knowledge { secrets: vec![secret], last, balloons }));
        };
        let last = before.last.map(|last| self.moves[last]);
        for &(secret, has_lied) in &before.secrets {
            let truth = self.referee.truth(secret, last, self.moves[next]);
            if truth != Answer::Correct {
                add(truth, (secret, has_lied));
            }
            if !has_lied && let Some(lie) = self.referee.lie(truth) {
                add(lie, (secret, true));
            }
        }
        for (_, after) in answers.iter_mut().filter(|_| !self.runs.is_empty()) {
            let runs = self.runs.iter().filter(|(from, _)| after.secrets.contains(&(*from, false)));
            let places: BTreeSet<_> = runs.map(|&(_, to)| (to, false)).collect();
            after.secrets = places.into_iter().collect();
        }
        answers
    }

    fn can_win_by(&mut self, knowledge: &Knowledge, next: usize, budget: u8) -> bool {
        let answers = self.wrong_answers(knowledge, next);
        let Some(left) = budget.checked_sub(self.cost(next, answers.is_empty())) else {
            return false;
        };
        answers.into_iter().all(|(_, after)| self.can_win(after, left))
    }

    fn can_win(&mut self, knowledge: Knowledge, budget: u8) -> bool {
        if knowledge.balloons == Some(0) {
            return false;
        }
        let key = (knowledge, budget);
        if let Some(&can_win) = self.known.get(&key) {
            return can_win;
        }
        let can_win = (0..self.moves.len()).any(|next| self.can_win_by(&key.0, next, budget));
        self.known.insert(key, can_win);
        can_win
    }

    fn needed(&mut self, knowledge: &Knowledge) -> u8 {
        (0..u8::MAX).find(|&budget| self.can_win(knowledge.clone(), budget)).unwrap_or(u8::MAX)
    }

    /// Plays at random, and checks every hint and answer on the way, and then the review.
    fn check(&mut self, attempt: &mut Attempt, code: &str) {
        let mut rng = GameCode::new("brute force").unwrap().rng_for(code);
        let secrets =
            attempt.board().possible().into_iter().map(|secret| (secret, false)).collect();
        let mut now = Knowledge { secrets, last: None, balloons: balloons_left(attempt.board()) };
        let mut before_each = Vec::new();
        while let Ok(hint) = attempt.hint() {
            before_each.push(now.clone());
            assert_eq!(hint.cost_needed, self.needed(&now), "{code}");
            assert!(self.can_win_by(&now, self.index_of(hint.best), hint.cost_needed), "{code}");

            let next = *pick(&mut rng, &legal_moves(attempt.board()));
            let answers = self.wrong_answers(&now, self.index_of(next));
            let was_best = self.can_win_by(&now, self.index_of(next), hint.cost_needed);
            let given = attempt.play(next).unwrap();
            assert_eq!(attempt.turns().last().unwrap().was_best, was_best, "{code}");
            assert_eq!(given == Answer::Correct, answers.is_empty(), "{code}");
            if given == Answer::Correct {
                break;
            }
            now = answers.iter().find(|(answer, _)| *answer == given).unwrap().1.clone();
            let secrets: Vec<_> = now.secrets.iter().map(|&(secret, _)| secret).collect();
            assert_eq!(attempt.board().possible(), secrets, "{code}");
            let mut hardness = |after: &Knowledge| (self.needed(after), after.secrets.len());
            let hardest = answers.iter().map(|(_, after)| hardness(after)).max();
            assert_eq!(Some(hardness(&now)), hardest, "{code}");
            assert_eq!(outcome(attempt) == Some(Outcome::DeadEnd), now.balloons == Some(0));
        }
        if let Some(review) = attempt.review() {
            let before = &before_each[review.turn];
            let spent: u8 = attempt.turns()[..review.turn].iter().map(|turn| turn.cost).sum();
            let budget = attempt.target() as u8 - spent;
            self.check_piles(attempt, before, &review.slip, budget);
            self.check_piles(attempt, before, &review.best, budget);
            assert!(!self.can_win_by(before, self.index_of(review.slip.played), budget), "{code}");
            assert!(self.can_win_by(before, self.index_of(review.best.played), budget), "{code}");
            assert!(review.slip.piles.contains(&review.hard_pile), "{code}");
            assert_ne!(review.slip.excess(&review.hard_pile), Some(0), "{code}");
        }
    }

    /// Checks one move of a review: which piles it has, what is in them, and what each needs.
    fn check_piles(
        &mut self,
        attempt: &Attempt,
        before: &Knowledge,
        sorting: &Sorting,
        budget: u8,
    ) {
        let case = format!("{} {sorting:?}", attempt.level());
        let played = self.index_of(sorting.played);
        let answers = self.wrong_answers(before, played);
        assert_eq!(sorting.budget, budget, "{case}");
        assert_eq!(sorting.cost, self.cost(played, answers.is_empty()), "{case}");
        assert_eq!(sorting.piles.len(), answers.len(), "{case}");
        for (answer, after) in answers {
            let pile = sorting.piles.iter().find(|pile| pile.answer == answer).unwrap();
            let tiles = attempt.board_at(pile.position).tiles();
            let left = tiles.filter(|&(_, fit)| fit != Fit::RuledOut);
            let secrets: Vec<_> = left.map(|(secret, fit)| (secret, fit != Fit::Fits)).collect();
            assert_eq!(secrets, after.secrets, "{case}");
            assert_eq!(pile.needs.unwrap_or(u8::MAX), self.needed(&after), "{case}");
            if let Some(next) = &sorting.next {
                let needed = self.needed(&after);
                assert!(self.can_win_by(&after, self.index_of(next.played), needed), "{case}");
                self.check_piles(attempt, &after, next, budget - sorting.cost);
            }
        }
    }

    fn index_of(&self, next: Move) -> usize {
        self.moves.iter().position(|&listed| listed == next).unwrap()
    }
}

fn check_if_small(level: Level, rounds: u8) -> bool {
    let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
    let is_small = attempt.board().possible().len() <= MOST_SECRETS;
    let mut brute_force = BruteForce::new(&attempt);
    for round in 0..if is_small { rounds } else { 0 } {
        attempt.restart().unwrap();
        brute_force.check(&mut attempt, &format!("{level} {round}"));
    }
    is_small
}

#[test]
fn hints_are_best_and_answers_are_hardest_after_any_play_of_a_small_level() {
    assert_eq!(all_levels().filter(|level| check_if_small(level.clone(), 12)).count(), 37);
}

/// This guards each host's shortcuts, also on ranges with gaps.
#[test]
fn the_solver_agrees_with_brute_force_on_seeded_recipes_of_every_host() {
    let rng = &mut GameCode::new("recipes").unwrap().rng();
    for host in HOSTS {
        let mut checked = 0;
        for grade in (Grade::EASIEST.get()..=70).rev().step_by(9).cycle() {
            let recipe = Recipe::of_host(host, &(host.dealing.draw)(grade, rng)).unwrap();
            checked +=
                u32::from(recipe.check().is_ok_and(|solved| check_if_small(solved.into(), 3)));
            if checked == sweep(6, 60) {
                break;
            }
        }
    }
}
