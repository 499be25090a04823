//! Sets Toll's prices.

use super::editor::{Counter, Editor, Part, Place, Workbench};
use super::numbers;
use crate::common::words::t;
use crate::programs::puzzles::hosts::toll::{FEWEST_PRICES, HIGHEST_PRICE, HOST, MOST_PRICES};
use crate::programs::puzzles::rules::recipe_text::{read_list, read_number, write_list};

pub const EDITOR: Editor =
    Editor { host: &HOST, first_draft: "2-1-3-1-2", open, nearest_recipe: None };

fn open(draft: &str) -> Option<Workbench> {
    let items = read_list(draft, FEWEST_PRICES..=MOST_PRICES).ok()?;
    let read = |item| read_number(item, 1..=HIGHEST_PRICE).ok();
    let prices: Vec<u8> = items.into_iter().map(read).collect::<Option<_>>()?;
    let with_count =
        |count: u8| write_list(prices.iter().chain(std::iter::repeat(&1)).take(count.into()));
    let counts = FEWEST_PRICES as u8..=MOST_PRICES as u8;
    let count =
        Counter::new(numbers::PLACE, t!("maker-numbers"), prices.len() as u8, counts, with_count);
    let counter = |(number, &price): (u8, &u8)| {
        let with_price = |price| {
            let mut changed = prices.clone();
            changed[usize::from(number - 1)] = price;
            write_list(changed)
        };
        let label = t!("maker-price", number);
        Counter::new(Place::Number(number), label, price, 1..=HIGHEST_PRICE, with_price)
    };
    Some(Workbench {
        parts: vec![Part::Counter(count), Part::Prices((1..).zip(&prices).map(counter).collect())],
        instructions: t!("maker-how-toll"),
        flaw: None,
        if_too_hard: numbers::use_fewer(),
    })
}
