//! Digits: the secret is a code, and a guess is told how many of its digits are in and out of place.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use crate::programs::puzzles::rules::{
    Answer, CodeShape, DailyDeal, Host, IndexedMove, Position, Puzzle, Reply, Secrets, Set, Slot,
};

pub const HOST: Host = Host {
    name: "digits",
    level: |index| deal(1, LEVELS[index]),
    daily: Some(DailyDeal { day_of_round: 4, deal: deal_daily }),
};

/// The length of a code, and how many digits there are to choose from.
type Size = (u8, u8);

const LEVELS: [Size; 8] = [(2, 3), (2, 4), (2, 5), (2, 6), (3, 4), (3, 5), (2, 8), (3, 6)];
const DAILY_SIZES: [Size; 5] = [(2, 6), (3, 4), (2, 7), (3, 5), (2, 8)];

fn deal(low: u8, (length, digits): Size) -> Arc<dyn Puzzle> {
    let shape = CodeShape { length, digits: low..=low + digits - 1 };
    let codes = shape.codes();
    let splits = codes.iter().map(|guess| split(guess, &codes)).collect();
    Arc::new(Digits { secrets: Secrets::codes(shape), splits })
}

fn deal_daily(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let sizes_from = |low| DAILY_SIZES.map(|size| (low, size));
    let choices: Vec<(u8, Size)> =
        (1..=9).flat_map(sizes_from).filter(|(low, (_, digits))| low + digits - 1 <= 9).collect();
    let (low, size) = choices[slot.draw_index(rng, choices.len() as i64) as usize];
    deal(low, size)
}

/// Sorts the other codes by the answer that each would give to `guess`.
fn split(guess: &[u8], codes: &[Vec<u8>]) -> Vec<(Answer, Set)> {
    let mut parts = BTreeMap::new();
    for (index, code) in (0..).zip(codes).filter(|(_, code)| *code != guess) {
        let in_place = guess.iter().zip(code).filter(|(mine, its)| mine == its).count() as u8;
        let shared = guess.iter().filter(|digit| code.contains(digit)).count() as u8;
        let part = parts.entry((in_place, shared - in_place)).or_insert(Set::EMPTY);
        *part = *part | Set::only(index);
    }
    let answer = |(in_place, out_of_place)| Answer::Places { in_place, out_of_place };
    parts.into_iter().map(|(places, part)| (answer(places), part)).collect()
}

struct Digits {
    secrets: Secrets,
    /// The [`split`] of each guess.
    splits: Vec<Vec<(Answer, Set)>>,
}

impl Puzzle for Digits {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let reply = |&(answer, part): &(Answer, Set)| Reply {
            answer,
            position: Position { fits: position.fits & part, ..position },
        };
        self.splits[usize::from(guess)].iter().map(reply).collect()
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        self.splits[0].iter().map(|(_, part)| part.count().min(each)).sum()
    }

    /// Every first guess is the same but for the names of its digits.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        if position == self.start() { vec![IndexedMove::Guess(0)] } else { self.steps() }
    }
}
