//! Where the class guessed: piles of dots on a number line, on tiles, or beside the moves' names.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::dots::{self, CROWD, Dots};
use super::labels::Labels;
use crate::common::parsing::digits::grouped;
use crate::common::runs;
use crate::common::words::t;
use crate::programs::class::rules::chart::dot::{self, Dot};
use crate::programs::class::rules::chart::turn::{Axis, Chart, RULED_OUT};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

const MOST_TILES: usize = 30;
/// The dots of a tall pile close up to this share of their size before it is counted.
const CLOSEST: f32 = 0.75;
/// Where a pile is counted, the piles of dots keep to this share of the height, so that it is taller.
const DOTS_BESIDE_BARS: f32 = 0.7;

/// A move that has a place of its own.
struct Tile {
    name: String,
    is_best: bool,
}

/// Draws in `area`, and returns what it took, which may be taller.
pub fn draw(ui: &Ui, area: Rect, chart: &Chart, names: &[String], dots: &mut Dots) -> Rect {
    let tile = |name: String, played: Option<i64>| Tile {
        name,
        is_best: played.is_some_and(|played| runs::contains(&chart.best, played)),
    };
    match &chart.axis {
        Axis::Position => by_position(ui, area, chart, dots),
        Axis::NumberLine(line) => {
            let numbers = line.clone().take(MOST_TILES + 1);
            let tiles: Vec<_> = numbers.map(|it| tile(grouped(it), Some(it))).collect();
            if fit_across(ui, area, &tiles) {
                on_tiles(ui, area, chart, &tiles, *line.start(), dots);
            } else {
                on_number_line(ui, area, chart, line, dots);
            }
        }
        Axis::Moves(moves) => {
            let named = names.iter().enumerate();
            let tiles: Vec<_> =
                named.map(|(at, name)| tile(name.clone(), moves.get(at).copied())).collect();
            if !fit_across(ui, area, &tiles) {
                return in_rows(ui, area, chart, &tiles, dots);
            }
            on_tiles(ui, area, chart, &tiles, 0, dots);
        }
    }
    area
}

fn widest_name(ui: &Ui, tiles: &[Tile]) -> f32 {
    let font = Theme::of(ui).button();
    tiles.iter().map(|tile| widgets::text_width(ui, &tile.name, &font)).fold(0.0, f32::max)
}

fn fit_across(ui: &Ui, area: Rect, tiles: &[Tile]) -> bool {
    tiles.len() <= MOST_TILES
        && (widest_name(ui, tiles) + 10.0) * tiles.len() as f32 <= area.width()
}

/// The green behind the best moves. Its tick says so without colour.
fn band(ui: &Ui, area: Rect, tick: Align2) {
    let colours = Theme::of(ui).colours;
    let green = colours.right.face;
    ui.painter().rect_filled(area, 8, colours.glass.lerp_to_gamma(green, 0.28));
    let centre = tick.align_size_within_rect(vec2(30.0, 30.0), area).center();
    Icon::Tick.paint(ui.painter(), centre, 18.0, green);
}

fn paint_tile(ui: &Ui, area: Rect, tile: &Tile) {
    let theme = Theme::of(ui);
    let paint = if tile.is_best { theme.colours.right } else { theme.colours.card };
    ui.painter().rect_filled(area, 8, paint.lip);
    let face = area.with_max_y(area.bottom() - 3.0);
    ui.painter().rect_filled(face, 8, paint.face);
    let name = widgets::centred(ui, &tile.name, theme.button(), theme.colours.ink, area.width());
    widgets::paint_centred(ui, face.center(), name);
}

fn on_tiles(ui: &Ui, area: Rect, chart: &Chart, tiles: &[Tile], first: i64, dots: &mut Dots) {
    let theme = Theme::of(ui);
    let font = theme.button();
    let coin_size = if chart.prices.is_empty() { 0.0 } else { font.size * 1.6 };
    let area = area.with_max_y(area.bottom() - coin_size);
    let floor = area.bottom() - font.size * 2.2;
    let width = area.width() / tiles.len() as f32;
    let x_of = |place: f64| area.left() + width * ((place - first as f64) as f32 + 0.5);
    for (tile, column) in tiles.iter().zip(widgets::columns(area, tiles.len(), 0.0)) {
        let column = column.shrink2(vec2((width * 0.04).max(1.5), 0.0));
        if tile.is_best {
            band(ui, column, Align2::CENTER_TOP);
        }
        paint_tile(ui, column.with_min_y(floor), tile);
    }
    for (price, number) in chart.prices.iter().zip(first..) {
        let centre = pos2(x_of(number as f64), area.bottom() + coin_size / 2.0 + 2.0);
        ui.painter().circle_filled(centre, coin_size / 2.0 - 2.0, theme.colours.amber.face);
        ui.painter().text(centre, Align2::CENTER_CENTER, price, font.clone(), theme.colours.ink);
    }
    stack(ui, area.with_max_y(floor - 4.0), &chart.dots, &x_of, width, dots);
}

fn on_number_line(ui: &Ui, area: Rect, chart: &Chart, line: &RangeInclusive<i64>, dots: &mut Dots) {
    let low = *line.start();
    let high = *line.end();
    let across = area.x_range().shrink(dots.size);
    let numbers = (high - low + 1) as f64;
    let x_of =
        |place: f64| across.min + across.span() * ((place - low as f64 + 0.5) / numbers) as f32;
    let font = Theme::of(ui).button();
    let [first, last] = [low, high].map(|end| widgets::text_width(ui, &grouped(end), &font));
    let step =
        widgets::round_step(numbers * f64::from(first.max(last) * 1.6 / across.span())) as i64;
    let round = (low.div_euclid(step) + 1..=high.div_euclid(step)).map(|count| count * step);
    let best_ends = chart.best.iter().flat_map(|run| [*run.start(), *run.end()]);
    let mut labels = Labels::within(area.x_range());
    labels.add(ui, x_of(low as f64), &grouped(low));
    labels.add(ui, x_of(high as f64), &grouped(high));
    for number in best_ends.chain(round) {
        labels.add_if_free(ui, x_of(number as f64), &grouped(number));
    }
    let plot = axis(ui, area, across.max, labels);
    for best in &chart.best {
        let [left, right] = [*best.start() as f64 - 0.5, *best.end() as f64 + 0.5].map(x_of);
        band(ui, plot.with_min_x(left - 1.0).with_max_x(right + 1.0), Align2::CENTER_TOP);
    }
    stack(ui, plot, &chart.dots, &x_of, 0.0, dots);
}

/// The guesses that were ruled out stand apart, past the end of the line.
fn by_position(ui: &Ui, area: Rect, chart: &Chart, dots: &mut Dots) {
    let has_ruled_out = chart.dots.last().is_some_and(|dot| dot.place == RULED_OUT);
    let end = area.right() - if has_ruled_out { area.width() * 0.2 } else { 0.0 };
    let across = area.with_max_x(end).x_range().shrink(dots.size);
    let x_of = |place: f64| match place {
        RULED_OUT => (end + area.right()) / 2.0,
        _ => across.min + across.span() * place as f32,
    };
    let mut labels = Labels::within(area.x_range());
    labels.add(ui, x_of(0.0), &t!("discuss-lowest"));
    labels.add(ui, x_of(1.0), &t!("discuss-highest"));
    labels.add(ui, x_of(0.5), &t!("discuss-middle"));
    if has_ruled_out {
        labels.add(ui, x_of(RULED_OUT), &t!("discuss-ruled-out"));
    }
    let plot = axis(ui, area, across.max, labels);
    stack(ui, plot, &chart.dots, &x_of, 0.0, dots);
}

/// Draws a line that ends at `right`, with its labels, and returns the room over it.
fn axis(ui: &Ui, area: Rect, right: f32, labels: Labels) -> Rect {
    let y = area.bottom() - labels.height();
    ui.painter().hline(area.left()..=right + 8.0, y, (3.0, Theme::of(ui).colours.on_night));
    labels.paint(ui, y);
    area.with_max_y(y - 2.0)
}

/// Piles up dots that are within a dot of each other, each over its own place. A pile that is too tall
/// becomes a bar with its count. `pitch` is the distance between places, if they are tiles.
fn stack(ui: &Ui, area: Rect, all: &[Dot], x_of: &dyn Fn(f64) -> f32, pitch: f32, dots: &mut Dots) {
    let theme = Theme::of(ui);
    let font = theme.button();
    let Some(commonest) = dot::commonest_first(all).first().map(|pile| pile[0].place) else {
        return;
    };
    let is_crowd = all.len() > CROWD;
    let least = if is_crowd { dots::count_width(ui, all.len() / 3, &font) } else { dots.size };
    let piles = dots::piles(all, x_of, x_of(commonest), if pitch > 0.0 { pitch } else { least });
    let tallest = piles.iter().map(|pile| pile.dots.len()).max().unwrap_or(1) as f32;
    // The top is kept free for the tick of the best moves, and under it for a count.
    let room = area.height() - 30.0;
    let step = (room / tallest).clamp(dots.size * CLOSEST, dots.size);
    let bar_room = (room - font.size * 1.3).max(1.0);
    let dot_room = match tallest * step <= room + 1.0 {
        _ if is_crowd => 0.0,
        true => f32::INFINITY,
        false => bar_room * DOTS_BESIDE_BARS,
    };
    let mut last_count = Rect::NOTHING;
    for pile in piles {
        let count = pile.dots.len() as f32;
        if count * step <= dot_room {
            for (level, dot) in pile.dots.iter().enumerate() {
                let y = area.bottom() - dots.size / 2.0 - step * level as f32;
                dots.dot(ui, pos2(x_of(dot.place), y), dot);
            }
            continue;
        }
        let height = (bar_room * count / tallest).max(dot_room + 4.0);
        let head = pos2(pile.x, area.bottom() - height);
        dots.bar(ui, pos2(pile.x, area.bottom()), head, pile.dots);
        let words = widgets::centred(
            ui,
            &count.to_string(),
            font.clone(),
            theme.colours.card.face,
            area.width(),
        );
        let mut label = Align2::CENTER_BOTTOM.anchor_size(head, words.size());
        label.set_center(area.shrink2(vec2(label.width() / 2.0, 0.0)).clamp(label.center()));
        if !last_count.intersects(label) {
            widgets::paint_centred(ui, label.center(), words);
            last_count = label;
        }
    }
}

/// A row for each move. On a narrow screen its dots go under its name.
fn in_rows(ui: &Ui, area: Rect, chart: &Chart, tiles: &[Tile], dots: &mut Dots) -> Rect {
    let theme = Theme::of(ui);
    let font = theme.button();
    let ink = theme.colours.card.face;
    let name_width = (widest_name(ui, tiles) + 24.0).min(area.width());
    let is_beside = name_width <= area.width() * 0.62;
    let start = area.left() + if is_beside { name_width + theme.gap() } else { 0.0 };
    let room = area.right() - start - dots::count_width(ui, chart.dots.len(), &font) - 30.0;
    let longest = dot::commonest_first(&chart.dots).first().map_or(1, |pile| pile.len()) as f32;
    let step = (room / longest).min(dots.size);
    let usual_height = (area.height() / tiles.len() as f32).min(font.size * 2.8) - 4.0;
    let mut top = area.top();
    for (index, tile) in tiles.iter().enumerate() {
        let name_height =
            widgets::centred(ui, &tile.name, font.clone(), ink, name_width).size().y + 6.0;
        let height = if is_beside { name_height.max(usual_height) } else { name_height };
        let name = Rect::from_min_size(pos2(area.left(), top), vec2(name_width, height));
        let mut line = name.with_min_x(start).with_max_x(area.right());
        if !is_beside {
            line = line.translate(vec2(0.0, height)).with_max_y(name.bottom() + font.size * 1.7);
        }
        if tile.is_best {
            band(
                ui,
                line.union(name),
                if is_beside { Align2::RIGHT_CENTER } else { Align2::RIGHT_BOTTOM },
            );
        }
        paint_tile(ui, name, tile);
        let before = |place: usize| chart.dots.partition_point(|dot| dot.place < place as f64);
        let pile = &chart.dots[before(index)..before(index + 1)];
        let after = |count: f32| line.left_center() + vec2(step * count, 0.0);
        let end = after(pile.len() as f32);
        if step >= dots.size * CLOSEST {
            for (count, dot) in pile.iter().enumerate() {
                dots.dot(ui, after(count as f32) + vec2(dots.size / 2.0, 0.0), dot);
            }
        } else {
            dots.bar(ui, after(0.0), end, pile);
        }
        ui.painter().text(
            end + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            pile.len(),
            font.clone(),
            ink,
        );
        top = line.bottom() + 4.0;
    }
    area.with_max_y(area.bottom().max(top - 4.0))
}
