//! Toll's stage in play: the prices, what has been paid, and what each answer would leave.

use bevy_egui::egui::{Id, Rect, Vec2, vec2};

use super::pictures::HAND;
use super::prices::{Coin, PriceRow};
use crate::common::picture::Ink::Amber;
use crate::common::words::t;
use crate::programs::puzzles::hosts::toll::Toll;
use crate::programs::puzzles::rules::{Attempt, Move};
use crate::programs::puzzles::view::overlay::{Hotspot, Note, Press};
use crate::programs::puzzles::view::piles::Pile;
use crate::programs::puzzles::view::stage::Stage;
use crate::programs::puzzles::view::tiles::{direction_style, ring};
use crate::window::stage::Shape;
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;

const FLIGHT_SECONDS: f32 = 0.35;
/// The last coin of a payment leaves this long after the first.
const PAYMENT_SECONDS: f32 = 0.3;

fn prices(attempt: &Attempt) -> &[u8] {
    attempt.board().puzzle::<Toll>().expect("this view is given only Toll's puzzles").prices()
}

pub fn least_room(attempt: &Attempt, theme: &Theme) -> Vec<Vec2> {
    PriceRow::least_room(prices(attempt).len(), theme)
}

pub fn most_room(attempt: &Attempt, theme: &Theme) -> Vec2 {
    PriceRow::most_room(prices(attempt).len(), theme)
}

pub fn draw(stage: &mut Stage) {
    let prices = prices(stage.attempt);
    let piles = stage.piles(|_| None);
    let Some(area) = stage.plan.board else {
        stage.tiles_in_piles(&piles, |_| None);
        // Plain tiles have no coins, so the price of the one that is pointed at goes in words.
        let price = stage.pointed.and_then(|next| prices.get(next.guess()? as usize - 1));
        let words = price.map(|&price| t!("toll-price", price));
        return stage.notes(words.map(|words| Note::new(words, stage.theme.colours.amber.face)));
    };
    let row = PriceRow::fit(prices.len(), area, stage.theme);
    for (index, &price) in prices.iter().enumerate() {
        draw_number(stage, &row, index, price, &piles);
    }
    draw_payment(stage, &row);
    write_notes(stage, &row, &piles);
}

fn draw_number(stage: &mut Stage, row: &PriceRow, index: usize, price: u8, piles: &[Pile]) {
    let colours = stage.theme.colours;
    let number = index as i64 + 1;
    let guess = Move::Guess(number);
    let is_possible = stage.board.possible().contains(&number);
    let miss =
        stage.turns.iter().filter(|turn| turn.played == guess).find_map(|turn| turn.direction());
    // The edge of a tile takes the colour of the answer that would leave it.
    let pile = piles.iter().find(|pile| pile.forecast.left.contains(&number));
    let lip = pile.map_or(colours.card.lip, |pile| pile.colour);
    let style = stage.verdict(guess).or(miss.map(|(_, answer)| direction_style(answer, colours)));
    let (paint, sign) = match style {
        Some((paint, sign)) => (Some(paint), sign),
        None => (is_possible.then_some(Paint { lip, ..colours.card }), None),
    };
    row.draw_tile(stage.scene, index, paint, sign);
    if stage.pointed == Some(guess) {
        let tile = Shape::tile(row.tile_area(index), colours.card);
        stage.scene.add(Id::new("ring"), ring(tile, colours.amber.face));
    }
    let coin = match miss {
        Some(_) => Coin::Paid,
        None if is_possible => Coin::Due,
        None => Coin::Dull,
    };
    row.draw_coin(stage.scene, index, price, coin);
    let name = t!("tile", number);
    stage.hotspot(Hotspot { area: row.area(index), name, press: Press::Move(guess) });
}

/// The coins of the last miss fly from its price to Toll's hand, and vanish there.
fn draw_payment(stage: &mut Stage, row: &PriceRow) {
    let Some(turn) = stage.turns.last() else { return };
    let Some((guess, _)) = turn.direction() else { return };
    let price = row.coin_area(guess as usize - 1);
    let hand = match stage.plan.host {
        Some(host) => host.center() + Vec2::from(HAND) * host.height() / 100.0,
        None => price.center() - vec2(0.0, price.height() * 4.0),
    };
    let gold = stage.colour(Amber);
    for coin in 0..turn.cost {
        let id = Id::new(("paid", stage.turns.len(), coin));
        let item = stage.scene.add(id, Shape::disc(hand, 0.0, gold));
        item.grow_from(Shape::disc(price.center(), price.width(), gold)).seconds(FLIGHT_SECONDS);
        item.delay(PAYMENT_SECONDS * f32::from(coin) / f32::from(turn.cost));
    }
}

fn write_notes(stage: &mut Stage, row: &PriceRow, piles: &[Pile]) {
    if stage.pointed.is_some() {
        let note = |pile: &Pile| {
            let areas = pile.forecast.left.iter().map(|&number| row.area(number as usize - 1));
            let stretch = areas.reduce(Rect::union).map(|area| area.x_range());
            let under = if row.is_one_row() { stretch } else { None };
            Note { under, has_bracket: true, ..Note::new(pile.words.clone(), pile.colour) }
        };
        return stage.forecast_notes(piles.iter().map(note));
    }
    let words = match stage.attempt.spent() {
        0 => t!("toll-key"),
        count => t!("toll-paid", count),
    };
    stage.notes([Note::new(words, stage.theme.colours.amber.face)]);
}
