//! Clues: a turn is a number, or a yes-or-no question from a hand of cards.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::Card::{Even, FactorOf, HasDigit, MultipleOf, Prime, Square};
use crate::programs::puzzles::rules::{
    Answer, Card, DailyDeal, Host, IndexedMove, Position, Puzzle, Reply, Secrets, Set, Slot, Solver,
};

pub const HOST: Host = Host {
    name: "clues",
    level: |index| Arc::new(Clues::new(1, LEVELS[index].0, LEVELS[index].1)),
    daily: Some(DailyDeal { day_of_round: 5, deal: deal_daily }),
};

/// How many numbers each level has, and its hand of cards.
const LEVELS: [(u8, &[Card]); 8] = [
    (6, &[Even, Prime, Square]),
    (8, &[Even, MultipleOf(3), MultipleOf(4), FactorOf(24)]),
    (12, &[MultipleOf(4), MultipleOf(5), Even, FactorOf(60)]),
    (14, &[Even, Prime, FactorOf(24), FactorOf(60), HasDigit(1)]),
    (16, &[Even, Prime, MultipleOf(4), FactorOf(24), HasDigit(1)]),
    (20, &[Even, MultipleOf(3), MultipleOf(4), Prime, FactorOf(24), HasDigit(1)]),
    (24, &[Even, Square, Prime, MultipleOf(3), MultipleOf(5), FactorOf(60), HasDigit(1)]),
    (
        32,
        &[
            Prime,
            Square,
            MultipleOf(3),
            MultipleOf(4),
            MultipleOf(5),
            HasDigit(1),
            FactorOf(36),
            FactorOf(60),
        ],
    ),
];

/// What a day's hand is drawn from.
const DECK: [Card; 12] = [
    Even,
    Prime,
    Square,
    MultipleOf(3),
    MultipleOf(4),
    MultipleOf(5),
    FactorOf(24),
    FactorOf(36),
    FactorOf(60),
    HasDigit(1),
    HasDigit(2),
    HasDigit(3),
];
/// The most deals to try for a day's puzzle: far more than are needed, so that dealing must end.
const MOST_DEALS: u8 = 100;

fn deal_daily(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let low = 1 + slot.draw_index(rng, 11);
    let mut deal = || {
        let mut hand = DECK.to_vec();
        let count = draw_between(rng, 14, 24);
        let cards = draw_between(rng, 5, 7);
        for left in (cards..DECK.len() as i64).rev() {
            hand.remove(draw_between(rng, 0, left) as usize);
        }
        Arc::new(Clues::new(low, count as u8, &hand))
    };
    (0..MOST_DEALS).map(|_| deal()).find(is_worth_a_day).unwrap_or_else(deal)
}

/// Whether a deal is like levels 4 to 7: every card tells something, the hand is strong enough for
/// a short target, and the first move matters.
fn is_worth_a_day(clues: &Arc<Clues>) -> bool {
    let start = clues.start();
    let mut solver = Solver::new(clues.clone());
    clues.cards_that_split(start).count() == clues.hand.len()
        && solver.guesses_needed(start) <= 6
        && solver.best_steps(start).len() <= 3
}

struct Clues {
    secrets: Secrets,
    hand: Vec<Card>,
    /// For each card, the numbers that it is true of.
    true_of: Vec<Set>,
}

impl Clues {
    fn new(low: i64, count: u8, hand: &[Card]) -> Self {
        let secrets = Secrets::counting_from(low, count);
        let true_of = |card: &Card| secrets.such_that(|number| card.is_true_of(number));
        Self { true_of: hand.iter().map(true_of).collect(), hand: hand.to_vec(), secrets }
    }

    fn cards_that_split(&self, position: Position) -> impl Iterator<Item = IndexedMove> {
        let splits = move |yes| ![Set::EMPTY, position.fits].contains(&(position.fits & yes));
        (0..)
            .zip(&self.true_of)
            .filter(move |&(_, &yes)| splits(yes))
            .map(|(at, _)| IndexedMove::Ask(at))
    }
}

impl Puzzle for Clues {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn hand(&self) -> &[Card] {
        &self.hand
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let reply = |answer, fits| Reply { answer, position: Position { fits, ..position } };
        match step {
            IndexedMove::Guess(guess) => {
                vec![reply(Answer::NotIt, position.fits - Set::only(guess))]
            }
            IndexedMove::Ask(index) => {
                let card = self.hand[usize::from(index)];
                let yes = self.true_of[usize::from(index)];
                vec![
                    reply(Answer::Clue { card, is_true: true }, position.fits & yes),
                    reply(Answer::Clue { card, is_true: false }, position.fits - yes),
                ]
            }
        }
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// A guess loses nothing by waiting until after the cards, and then any is as good as another.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        let mut steps: Vec<IndexedMove> = self.cards_that_split(position).collect();
        if steps.is_empty() {
            steps.extend(position.fits.lowest().map(IndexedMove::Guess));
        }
        steps
    }
}
