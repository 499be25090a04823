//! Clues: a turn is a number, or a yes-or-no question from a hand of cards.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::gaps;
use crate::common::random::draw_between;
use crate::programs::puzzles::rules::Card::{Even, FactorOf, HasDigit, MultipleOf, Prime, Square};
use crate::programs::puzzles::rules::dealing::sizes::{draw_in, draw_size, draw_some};
use crate::programs::puzzles::rules::recipe_text::{read_list, read_number, write_list};
use crate::programs::puzzles::rules::{
    Answer, Card, Dealing, Fact, Fault, Host, IndexedMove, Position, Puzzle, RecipeError,
    RecipeParts, Reply, RotaDeal, Secrets, Set, Slot, Solver, ToRecipe,
};

pub const HOST: Host = Host {
    name: "clues",
    levels: [
        "6/even-prime-square",
        "8/even-multiple3-multiple4-factor24",
        "12/multiple4-multiple5-even-factor60",
        "14/even-prime-factor24-factor60-has1",
        "16/even-prime-multiple4-factor24-has1",
        "20/even-multiple3-multiple4-prime-factor24-has1",
        "24/even-square-prime-multiple3-multiple5-factor60-has1",
        "32/prime-square-multiple3-multiple4-multiple5-has1-factor36-factor60",
    ],
    parse,
    numbers_to_text,
    dealing: Dealing { draw, grades: 1..=66, weight: 16 },
    rota: Some(RotaDeal { day_of_round: 5, deal: deal_for_rota }),
};

pub const MOST_NUMBERS: u8 = 32;
pub const MOST_CARDS: usize = 8;

/// What a dealt hand is drawn from. The rota draws from it too, so it must not change.
pub const DECK: [Card; 12] = [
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

fn parse(parts: &mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError> {
    let count = parts.number(1..=MOST_NUMBERS)?;
    let mut hand = Vec::new();
    for word in read_list(parts.required()?, 1..=MOST_CARDS)? {
        let card = parse_card(word)?;
        if hand.contains(&card) {
            return Err(Fault::Repeated.at(word));
        }
        hand.push(card);
    }
    let gaps = gaps::parse(parts, count)?;
    Ok(Arc::new(Clues { gaps, ..Clues::new(1, count, &hand) }))
}

pub fn parse_card(word: &str) -> Result<Card, RecipeError> {
    let kind = word.trim_end_matches(char::is_numeric);
    match (kind, &word[kind.len()..]) {
        ("even", "") => Ok(Even),
        ("prime", "") => Ok(Prime),
        ("square", "") => Ok(Square),
        (_, "") => Err(Fault::NotACard.at(word)),
        ("multiple", number) => read_number(number, 1..=u8::MAX).map(MultipleOf),
        ("factor", number) => read_number(number, 1..=u8::MAX).map(FactorOf),
        ("has", digit) => read_number(digit, 0..=9).map(HasDigit),
        _ => Err(Fault::NotACard.at(word)),
    }
}

/// A card as a recipe spells it.
pub fn card_text(card: Card) -> String {
    match card {
        Even => "even".into(),
        Prime => "prime".into(),
        Square => "square".into(),
        MultipleOf(number) => format!("multiple{number}"),
        FactorOf(number) => format!("factor{number}"),
        HasDigit(digit) => format!("has{digit}"),
    }
}

/// The three plain cards are 0 to 2. Any other is three times its number, plus 3, 4 or 5.
fn card_number(card: Card) -> u64 {
    match card {
        Even => 0,
        Prime => 1,
        Square => 2,
        MultipleOf(number) => 3 * u64::from(number) + 3,
        FactorOf(number) => 3 * u64::from(number) + 4,
        HasDigit(digit) => 3 * u64::from(digit) + 5,
    }
}

fn numbered_card(number: u64) -> Option<Card> {
    let kind = (number % 3) as usize;
    match (number / 3).checked_sub(1) {
        None => Some([Even, Prime, Square][kind]),
        Some(number) => Some([MultipleOf, FactorOf, HasDigit][kind](number.try_into().ok()?)),
    }
}

fn numbers_to_text(numbers: &[u64]) -> Option<String> {
    let [count, bits, cards @ ..] = numbers else { return None };
    let hand: Vec<_> = cards.iter().copied().map(numbered_card).collect::<Option<_>>()?;
    Some(text(*count, &hand, gaps::from_number(*bits)))
}

fn text(count: u64, hand: &[Card], gaps: Set) -> String {
    format!("{count}/{}{}", write_list(hand.iter().copied().map(card_text)), gaps::to_text(gaps))
}

/// Deals only cards that tell something.
fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    let possible = draw_size(rng, grade, 4..=18);
    let missing = draw_in(rng, 0..=4);
    let count = possible + missing;
    let gaps = gaps::draw(rng, count, missing);
    let with_deck = Clues { gaps, ..Clues::new(1, count, &DECK) };
    let useful = with_deck.cards_that_split(with_deck.start()).map(|at| DECK[usize::from(at)]);
    let cards = draw_size(rng, grade, 2..=7);
    text(count.into(), &draw_some(rng, useful.collect(), cards), gaps)
}

fn deal_for_rota(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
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
        && solver.cost_needed(start) <= 6
        && solver.best_steps(start).len() <= 3
}

struct Clues {
    secrets: Secrets,
    hand: Vec<Card>,
    gaps: Set,
    /// For each card, the numbers that it is true of.
    true_of: Vec<Set>,
}

impl Clues {
    fn new(low: i64, count: u8, hand: &[Card]) -> Self {
        let secrets = Secrets::counting_from(low, count);
        let true_of = |card: &Card| secrets.such_that(|number| card.is_true_of(number));
        let true_of = hand.iter().map(true_of).collect();
        Self { secrets, hand: hand.to_vec(), gaps: Set::EMPTY, true_of }
    }

    /// The indices of the cards that could get either answer.
    fn cards_that_split(&self, position: Position) -> impl Iterator<Item = u8> {
        let splits =
            move |yes| ![Set::EMPTY, position.possible].contains(&(position.possible & yes));
        (0..).zip(&self.true_of).filter(move |&(_, &yes)| splits(yes)).map(|(at, _)| at)
    }
}

impl Puzzle for Clues {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn hand(&self) -> &[Card] {
        &self.hand
    }

    fn start(&self) -> Position {
        Position::of(self.secrets.all() - self.gaps)
    }

    fn facts(&self) -> Vec<Fact> {
        gaps::facts(self.gaps, &self.secrets)
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let reply = |answer, possible| Reply { answer, position: Position::of(possible) };
        match step {
            IndexedMove::Guess(guess) => {
                vec![reply(Answer::NotIt, position.possible - Set::only(guess))]
            }
            IndexedMove::Ask(index) => {
                let card = self.hand[usize::from(index)];
                let yes = self.true_of[usize::from(index)];
                vec![
                    reply(Answer::Clue { card, is_true: true }, position.possible & yes),
                    reply(Answer::Clue { card, is_true: false }, position.possible - yes),
                ]
            }
        }
    }

    fn can_try_each(&self) -> bool {
        true
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// A guess loses nothing by waiting until after the cards, and then any is as good as another.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        let mut steps: Vec<_> = self.cards_that_split(position).map(IndexedMove::Ask).collect();
        if steps.is_empty() {
            steps.extend(position.possible.lowest().map(IndexedMove::Guess));
        }
        steps
    }
}

impl ToRecipe for Clues {
    fn to_text(&self) -> String {
        text(self.secrets.all().count().into(), &self.hand, self.gaps)
    }

    fn to_numbers(&self) -> Vec<u64> {
        let range = [self.secrets.all().count().into(), gaps::to_number(self.gaps)];
        range.into_iter().chain(self.hand.iter().copied().map(card_number)).collect()
    }

    /// The order of the cards does not matter.
    fn canonical_form(&self) -> Vec<u64> {
        let mut numbers = self.to_numbers();
        numbers[2..].sort();
        numbers
    }
}
