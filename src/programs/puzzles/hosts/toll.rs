//! Toll: too high or too low, and a wrong guess pays its number's price.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use crate::programs::puzzles::rules::dealing::sizes::{draw_in, draw_size};
use crate::programs::puzzles::rules::recipe_text::{read_list, read_number, write_list};
use crate::programs::puzzles::rules::{
    Answer, Dealing, Direction, Fact, Host, IndexedMove, Position, Puzzle, RecipeError,
    RecipeParts, Reply, Secrets, ToRecipe, Unit,
};

pub const HOST: Host = Host {
    name: "toll",
    levels: [
        "1-1-1",
        "1-5-1",
        "2-1-6-1-3",
        "1-2-3-4-5",
        "5-7-5-7-3-7-2",
        "1-2-3-4-5-6-7-8-9-10",
        "2-5-2-1-2-2-9-9-6",
        "1-4-1-8-2-2-4-1-1-6-7-9",
    ],
    parse,
    numbers_to_text: |prices| Some(write_list(prices)),
    dealing: Dealing { draw, grades: 1..=100, weight: 20 },
    rota: None,
};

pub const FEWEST_PRICES: usize = 2;
pub const MOST_PRICES: usize = 15;
pub const HIGHEST_PRICE: u8 = 20;

fn parse(parts: &mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError> {
    let prices = read_list(parts.required()?, FEWEST_PRICES..=MOST_PRICES)?.into_iter();
    let prices: Vec<u8> =
        prices.map(|price| read_number(price, 1..=HIGHEST_PRICE)).collect::<Result<_, _>>()?;
    Ok(Arc::new(Toll { secrets: Secrets::counting_from(1, prices.len() as u8), prices }))
}

/// Prices of one digit keep the adding easy, so that the choice is what is hard.
fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    let count = draw_size(rng, grade, 3..=12);
    write_list((0..count).map(|_| draw_in(rng, 1..=9)))
}

pub struct Toll {
    secrets: Secrets,
    prices: Vec<u8>,
}

impl Toll {
    /// The prices of 1, 2, 3 and so on.
    pub fn prices(&self) -> &[u8] {
        &self.prices
    }
}

impl Puzzle for Toll {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Prices((1..).zip(self.prices().iter().copied()).collect())]
    }

    fn unit(&self) -> Unit {
        Unit::Coins
    }

    fn price(&self, step: IndexedMove) -> u8 {
        let (IndexedMove::Guess(index) | IndexedMove::Ask(index)) = step;
        self.prices[usize::from(index)]
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let reply = |direction: Direction| Reply {
            answer: Answer::Direction(direction),
            position: Position::of(position.possible & direction.true_of(guess)),
        };
        vec![reply(Direction::TooHigh), reply(Direction::TooLow)]
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// What is left is one run of numbers, so a guess outside it pays to learn nothing.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.possible.iter().map(IndexedMove::Guess).collect()
    }
}

impl ToRecipe for Toll {
    fn to_text(&self) -> String {
        write_list(&self.prices)
    }

    fn to_numbers(&self) -> Vec<u64> {
        self.prices.iter().copied().map(u64::from).collect()
    }

    fn canonical_form(&self) -> Vec<u64> {
        let mirrored = self.to_numbers().into_iter().rev().collect();
        self.to_numbers().min(mirrored)
    }
}
