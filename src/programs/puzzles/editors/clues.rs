//! Chooses the cards of Clues and its numbers, and knocks some out.

use super::editor::{Advice, Control, Editor, Part, Place, Switch, Workbench};
use super::numbers;
use crate::common::words::t;
use crate::programs::puzzles::hosts::clues::{
    DECK, HOST, MOST_CARDS, MOST_NUMBERS, card_text, parse_card,
};
use crate::programs::puzzles::hosts::gaps;
use crate::programs::puzzles::rules::recipe_text::write_list;
use crate::programs::puzzles::rules::{Card, RecipeParts, Set};

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "8/even-prime",
    open,
    nearest_recipe: Some(|board| {
        let hand: Vec<_> = board.hand().map(|held| held.card).collect();
        write(numbers::count_of(board), &hand, Set::EMPTY)
    }),
};

/// Stands in a draft for a hand with no cards.
const NO_CARDS: &str = "none";

fn write(count: u8, hand: &[Card], gaps: Set) -> String {
    let cards = write_list(hand.iter().copied().map(card_text));
    let cards = if hand.is_empty() { NO_CARDS } else { &cards };
    format!("{count}/{cards}{}", gaps::to_text(gaps & Set::below(count)))
}

fn open(draft: &str) -> Option<Workbench> {
    let mut parts = RecipeParts::new(draft);
    let count = parts.number(1..=MOST_NUMBERS).ok()?;
    let words = parts.required().ok()?.split('-').filter(|&word| word != NO_CARDS);
    let hand: Vec<_> = words.map(|word| parse_card(word).ok()).collect::<Option<_>>()?;
    let gaps = numbers::read_gaps(&mut parts, count)?;
    parts.finish().ok()?;

    // A recipe may hold cards that are not in the deck.
    let mut deck = DECK.to_vec();
    deck.extend(hand.iter().filter(|card| !DECK.contains(card)));
    let switch = |(index, &card): (usize, &Card)| {
        let is_on = hand.contains(&card);
        let mut changed: Vec<_> = hand.iter().copied().filter(|&held| held != card).collect();
        changed.extend((!is_on).then_some(card));
        let (kind, number) = card.kind();
        let name = t!("puzzle-card-question", card = kind, number);
        let control = Control::new(name, write(count, &changed, gaps));
        Switch { place: Place::Card(index), is_on, control }
    };
    let cards: Vec<_> = deck.iter().enumerate().map(switch).collect();
    let places = |is_on| -> Vec<_> {
        cards.iter().filter(|card| card.is_on == is_on).map(|card| card.place).collect()
    };
    let flaw = match hand.len() {
        0 => Some(Advice::at(places(false), t!("maker-no-cards"))),
        1..=MOST_CARDS => numbers::flaw_if_none_left(count, gaps),
        _ => Some(Advice::at(places(true), t!("maker-too-many-cards", most = MOST_CARDS))),
    };
    let if_too_hard = Advice::at([numbers::PLACE], t!("maker-add-card"));
    Some(Workbench {
        parts: vec![
            numbers::counter(count, MOST_NUMBERS, |count| write(count, &hand, gaps)),
            numbers::switches(count, gaps, |gaps| write(count, &hand, gaps)),
            Part::Cards(cards),
        ],
        instructions: t!("maker-how-clues"),
        flaw,
        if_too_hard,
    })
}
