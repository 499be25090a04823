//! The solver against a search that tries every move and shares no rule with it.

use std::collections::BTreeMap;

use super::play::{all_levels, legal_moves, outcome};
use super::referee::Referee;
use crate::common::code::GameCode;
use crate::common::random::pick;
use crate::programs::puzzles::rules::{Answer, Attempt, Direction, HelpPolicy, Move, Outcome};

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
    known: BTreeMap<(Knowledge, u8), bool>,
}

impl BruteForce {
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
        answers
    }

    fn can_win(&mut self, knowledge: Knowledge, guesses: u8) -> bool {
        if guesses == 0 || knowledge.balloons == Some(0) {
            return false;
        }
        let key = (knowledge, guesses);
        if let Some(&can_win) = self.known.get(&key) {
            return can_win;
        }
        let can_win = (0..self.moves.len()).any(|next| {
            let answers = self.wrong_answers(&key.0, next);
            answers.into_iter().all(|(_, after)| self.can_win(after, guesses - 1))
        });
        self.known.insert(key, can_win);
        can_win
    }

    fn needed(&mut self, knowledge: &Knowledge) -> u8 {
        (1..u8::MAX).find(|&guesses| self.can_win(knowledge.clone(), guesses)).unwrap_or(u8::MAX)
    }

    /// Plays at random, and checks every hint and answer on the way.
    fn check(&mut self, attempt: &mut Attempt, code: &str) {
        let mut rng = GameCode::new(code).unwrap().rng();
        let secrets = attempt.board().tiles().map(|(secret, _)| (secret, false)).collect();
        let mut now = Knowledge { secrets, last: None, balloons: attempt.board().balloons_left() };
        while let Ok(hint) = attempt.hint() {
            assert_eq!(hint.guesses_needed, self.needed(&now), "{code}");
            for (_, after) in self.wrong_answers(&now, self.index_of(hint.best)) {
                assert!(self.can_win(after, hint.guesses_needed - 1), "{code}");
            }

            let next = *pick(&mut rng, &legal_moves(attempt.board()));
            let answers = self.wrong_answers(&now, self.index_of(next));
            let given = attempt.play(next).unwrap();
            assert_eq!(given == Answer::Correct, answers.is_empty(), "{code}");
            if given == Answer::Correct {
                return;
            }
            now = answers.iter().find(|(answer, _)| *answer == given).unwrap().1.clone();
            let mut hardness = |after: &Knowledge| (self.needed(after), after.secrets.len());
            let hardest = answers.iter().map(|(_, after)| hardness(after)).max();
            assert_eq!(Some(hardness(&now)), hardest, "{code}");
            assert_eq!(outcome(attempt) == Some(Outcome::OutOfBalloons), now.balloons == Some(0));
        }
    }

    fn index_of(&self, next: Move) -> usize {
        self.moves.iter().position(|&listed| listed == next).unwrap()
    }
}

#[test]
fn hints_are_best_and_answers_are_hardest_after_any_play_of_a_small_level() {
    for level in all_levels() {
        let puzzle = (level.host().level)(usize::from(level.number().unwrap() - 1));
        if usize::from(puzzle.secrets().all().count()) > MOST_SECRETS {
            continue;
        }
        let mut attempt = Attempt::new(level, HelpPolicy::Free);
        let mut brute_force = BruteForce {
            referee: Referee::new(level, attempt.board()),
            moves: legal_moves(attempt.board()),
            minds_last_move: matches!(level.host().name, "warmer" | "echo"),
            known: BTreeMap::new(),
        };
        for round in 0..12 {
            attempt.restart().unwrap();
            brute_force.check(&mut attempt, &format!("{level} {round}"));
        }
    }
}
