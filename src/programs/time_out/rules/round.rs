//! One round. Time passes only when it is told to.

use std::time::Duration;

use rand::Rng;

use super::alphabet::Alphabet;
use super::words::{Riddle, WORDS, WordList, draw};

pub const LIMIT: Duration = Duration::from_secs(60);
const PENALTY: Duration = Duration::from_secs(1);
const POINTS_A_WORD: u32 = 10;
/// How long a solved word's letters are not held against the next word. Somebody who types GRASS
/// solves it at the first S, and should not pay for the second.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    alphabet: Alphabet,
    riddles: [Riddle; WORDS],
    solved: usize,
    /// The letters tried on the current word.
    tried: Vec<char>,
    left: Duration,
    /// In practice the clock stands still.
    is_timed: bool,
    since_solving: Duration,
}

impl Round {
    /// Draws a round that avoids the `recent` answers, and adds its own to them.
    pub fn new(list: WordList, rng: &mut impl Rng, recent: &mut Vec<String>) -> Self {
        Self {
            alphabet: list.alphabet,
            riddles: draw(list, rng, recent),
            solved: 0,
            tried: Vec::new(),
            left: LIMIT,
            is_timed: true,
            since_solving: GRACE_PERIOD,
        }
    }

    pub fn untimed(self) -> Self {
        Self { is_timed: false, ..self }
    }

    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    pub fn pass(&mut self, time: Duration) {
        if !self.is_over() {
            self.left = self.left.saturating_sub(if self.is_timed { time } else { Duration::ZERO });
            self.since_solving += time;
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    fn finds(&self, key: char, word: &str) -> bool {
        word.chars().any(|letter| self.alphabet.key_for(letter) == Some(key))
    }

    /// Tries a letter of the alphabet, in either case. Anything else is ignored.
    pub fn try_letter(&mut self, letter: char) {
        let Some(letter) = self.alphabet.key_for(letter) else { return };
        if self.is_over() || self.tried.contains(&letter) {
            return;
        }
        if !self.finds(letter, self.answer()) {
            if self.since_solving < GRACE_PERIOD
                && self.last_solved().is_some_and(|word| self.finds(letter, word))
            {
                return;
            }
            self.pass(PENALTY);
        }
        self.tried.push(letter);
        if self.blanks().all(|blank| blank.is_some()) {
            self.solved += 1;
            self.since_solving = Duration::ZERO;
            self.tried.clear();
        }
    }

    fn riddle(&self) -> &Riddle {
        &self.riddles[self.solved.min(WORDS - 1)]
    }

    pub fn question(&self) -> &'static str {
        self.riddle().question
    }

    pub fn answer(&self) -> &str {
        &self.riddle().answer
    }

    /// Each place of the word, with its letter once that is found.
    pub fn blanks(&self) -> impl Iterator<Item = Option<char>> {
        let is_found =
            |letter| self.alphabet.key_for(letter).is_some_and(|key| self.tried.contains(&key));
        self.answer().chars().map(move |letter| is_found(letter).then_some(letter))
    }

    /// Whether a letter was right, once it has been tried.
    pub fn verdict_on(&self, letter: char) -> Option<bool> {
        self.tried.contains(&letter).then(|| self.finds(letter, self.answer()))
    }

    pub fn last_was_wrong(&self) -> bool {
        self.tried.last().is_some_and(|letter| !self.finds(*letter, self.answer()))
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn last_solved(&self) -> Option<&str> {
        Some(&self.riddles[self.solved.checked_sub(1)?].answer)
    }

    pub fn left(&self) -> Duration {
        self.left
    }

    /// The seconds left, rounded up so that the clock reads 0 only when the time is up.
    pub fn seconds_shown(&self) -> u64 {
        self.left.as_nanos().div_ceil(1_000_000_000) as u64
    }

    pub fn is_won(&self) -> bool {
        self.solved == WORDS
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.left.is_zero()
    }

    pub fn word_points(&self) -> u32 {
        self.solved as u32 * POINTS_A_WORD
    }

    pub fn bonus(&self) -> u32 {
        if self.is_won() && self.is_timed { self.left.as_secs() as u32 } else { 0 }
    }

    pub fn points(&self) -> u32 {
        self.word_points() + self.bonus()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::code::GameCode;
    use crate::common::language::Language;

    /// How many of 2,000 rounds a player wins who takes `pace` for each key of `keys`.
    fn wins(thinking: Duration, pace: Duration, keys: impl Fn(&Round) -> String) -> usize {
        let mut rng = GameCode::new("players").unwrap().rng();
        let mut recent = Vec::new();
        let mut play = || {
            let mut round = Round::new(WordList::of(Language::ENGLISH), &mut rng, &mut recent);
            while !round.is_over() {
                let solved = round.solved();
                round.pass(thinking);
                for key in keys(&round).chars() {
                    if round.solved() == solved {
                        round.pass(pace);
                        round.try_letter(key);
                    }
                }
            }
            round.is_won()
        };
        (0..2000).filter(|_| play()).count()
    }

    #[test]
    fn knowing_the_answers_wins_and_running_through_the_alphabet_seldom_does() {
        let by_frequency = wins(Duration::ZERO, Duration::from_millis(100), |_| {
            "ETAOINSHRDLCUMWFGYPBVKJXQZ".into()
        });
        // Three seconds to read, two keys a second, and two wrong keys in every word.
        let knowing = wins(Duration::from_secs(3), Duration::from_millis(500), |round| {
            format!("QX{}", round.answer())
        });
        println!("Of 2000 rounds, the alphabet wins {by_frequency} and knowing wins {knowing}.");
        assert!(by_frequency < 400 && knowing > 1960);
    }

    #[test]
    fn the_end_of_a_solved_word_is_forgiven_only_for_a_moment() {
        let riddles = ["GRASS", "OAK", "A", "B", "C"]
            .map(|answer| Riddle { question: "?", answer: answer.into() });
        let mut round = Round {
            alphabet: WordList::of(Language::ENGLISH).alphabet,
            riddles,
            solved: 0,
            tried: Vec::new(),
            left: LIMIT,
            is_timed: true,
            since_solving: GRACE_PERIOD,
        };
        "grass".chars().for_each(|letter| round.try_letter(letter));
        assert_eq!((round.solved(), round.left()), (1, LIMIT));
        round.pass(GRACE_PERIOD);
        round.try_letter('s');
        assert_eq!(round.left(), LIMIT - GRACE_PERIOD - PENALTY);
    }
}
