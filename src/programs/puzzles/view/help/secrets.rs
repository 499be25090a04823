//! A pile's secrets as small tiles. Too many are joined into runs, or else cut short.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, pos2, vec2};

use crate::common::words::t;
use crate::programs::puzzles::flow::help::panels::PileRow;
use crate::programs::puzzles::rules::{Fact, Fit, Puzzle};
use crate::window::style::theme::Theme;
use crate::window::widgets;

const MOST_LINES: usize = 2;
const GAP: f32 = 4.0;
/// It leaves room for a few single tiles beside the longest run.
const RUN_SCALE: f32 = 0.8;
const CORNER: u8 = 6;

struct Tile {
    label: String,
    look: Look,
    price: Option<u8>,
    /// For a run, its share of all the secrets. It is that wide, so that a big pile looks big.
    share: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Solid,
    /// It fits only if an answer was a lie.
    Hollow,
    LastGuess,
    /// It counts those that there is no room for.
    Bare,
}

pub fn draw(ui: &mut Ui, puzzle: &dyn Puzzle, pile: &PileRow) {
    let theme = Theme::of(ui);
    let tiles = tiles_that_fit(ui, puzzle, &in_order(pile));
    let widths = widths(ui, &tiles);
    let height = theme.button().size * 1.55;
    let has_prices = tiles.iter().any(|tile| tile.price.is_some());
    let price_height = if has_prices { theme.small().size * 1.5 } else { 0.0 };
    for indices in widgets::wrap(&widths, ui.available_width(), GAP) {
        let line = widgets::row(ui, height + price_height);
        let mut left = line.left();
        for index in indices {
            let area = Rect::from_min_size(pos2(left, line.top()), vec2(widths[index], height));
            paint(ui, area, &tiles[index]);
            left = area.right() + GAP;
        }
    }
}

/// The pile's secrets, with the last guess in its place among them.
fn in_order(pile: &PileRow) -> Vec<(i64, Look)> {
    let look = |fit| if fit == Fit::FitsIfLied { Look::Hollow } else { Look::Solid };
    let mut numbers: Vec<_> =
        pile.secrets.iter().map(|&(number, fit)| (number, look(fit))).collect();
    numbers.extend(pile.last_guess.map(|guess| (guess, Look::LastGuess)));
    numbers.sort_by_key(|&(number, _)| number);
    numbers
}

fn tiles_that_fit(ui: &Ui, puzzle: &dyn Puzzle, secrets: &[(i64, Look)]) -> Vec<Tile> {
    let lines = |tiles: &[Tile]| widgets::wrap(&widths(ui, tiles), ui.available_width(), GAP).len();
    let prices = puzzle.facts().into_iter().find_map(|fact| match fact {
        Fact::Prices(prices) => Some(prices),
        _ => None,
    });
    let single = |&(number, look): &(i64, Look)| {
        let priced = prices.iter().flatten().find(|&&(priced, _)| priced == number);
        Tile { label: number.to_string(), look, price: priced.map(|&(_, price)| price), share: 0.0 }
    };
    let mut tiles: Vec<_> = secrets.iter().map(single).collect();
    // A run would hide the prices, which are what such a pile is about.
    if lines(&tiles) <= MOST_LINES || prices.is_some() {
        return tiles;
    }
    if puzzle.secrets().code_shape().is_none() {
        let runs = secrets.chunk_by(|&(number, look), &next| (number + 1, look) == next);
        let joined = runs.flat_map(|run| match *run {
            [(low, look), _, .., (high, _)] => {
                let share = run.len() as f32 / f32::from(puzzle.secrets().all().count());
                vec![Tile { label: t!("range", low, high), look, price: None, share }]
            }
            _ => run.iter().map(single).collect(),
        });
        return joined.collect();
    }
    while lines(&tiles) > MOST_LINES && tiles.len() > 2 {
        tiles.truncate(tiles.len() - 2);
        let label = format!("+{}", secrets.len() - tiles.len());
        tiles.push(Tile { label, look: Look::Bare, price: None, share: 0.0 });
    }
    tiles
}

fn widths(ui: &Ui, tiles: &[Tile]) -> Vec<f32> {
    let font = Theme::of(ui).button();
    let width = |tile: &Tile| {
        let for_label = widgets::text_width(ui, &tile.label, &font) + font.size * 0.5;
        for_label.max(font.size * 1.55).max(ui.available_width() * tile.share * RUN_SCALE)
    };
    tiles.iter().map(width).collect()
}

fn paint(ui: &Ui, area: Rect, tile: &Tile) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let painter = ui.painter();
    let ink = match tile.look {
        Look::Solid => {
            painter.rect_filled(area.translate(vec2(0.0, 2.0)), CORNER, colours.card.lip);
            painter.rect_filled(area, CORNER, colours.card.face);
            colours.ink
        }
        Look::Hollow => {
            painter.rect_stroke(area, CORNER, (2.0, colours.on_night), StrokeKind::Inside);
            colours.card.face
        }
        Look::LastGuess => {
            painter.rect_filled(area, area.height() / 2.0, colours.amber.face);
            colours.ink
        }
        Look::Bare => colours.on_night,
    };
    painter.text(area.center(), Align2::CENTER_CENTER, &tile.label, theme.button(), ink);
    if let Some(price) = tile.price {
        let radius = theme.small().size * 0.7;
        let centre = area.center_bottom() + vec2(0.0, radius + 3.0);
        painter.circle_filled(centre, radius, colours.amber.face);
        painter.text(centre, Align2::CENTER_CENTER, price, theme.small(), colours.ink);
    }
}
