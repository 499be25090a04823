//! One move of a review, on the tiles as they stood.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::common::assignment::{Story, Tiles};
use crate::common::runs::{self, Runs};
use crate::window::style::theme::{Theme, display_font};
use crate::window::widgets::{self, Mark};

const MOST_LINES: usize = 2;
const GAP: f32 = 3.0;
/// The room under a tile for the green line.
const UNDER_TILE: f32 = 8.0;

/// Shows every tile if they fit, or else those that were left. Numbers that are still too many
/// become a bar, and other tiles are cut short.
pub fn draw(ui: &mut Ui, story: &Story, tiles: &Tiles) {
    let theme = Theme::of(ui);
    let all = match &story.number_line {
        Some(line) => vec![line.clone()],
        None => story.moves[0].tiles.possible.clone(),
    };
    let Some(span) = runs::span(&all) else { return };
    let height = theme.scaled(Theme::SMALLEST_TEXT) * 2.0;
    let width_of = |end: &i64| {
        widgets::text_width(ui, &end.to_string().replace('1', "0"), &display_font(height / 2.0))
    };
    let width = (width_of(span.start()).max(width_of(span.end())) + 8.0).max(height * 0.8);
    let per_line = (((ui.available_width() + GAP) / (width + GAP)) as usize).max(1);
    let room = per_line * MOST_LINES;
    let listed = |shown: &Runs| {
        let mut numbers: Vec<_> = runs::numbers(shown).take(room + 1).collect();
        numbers.extend(tiles.guessed.filter(|guessed| !numbers.contains(guessed)));
        numbers.sort();
        numbers
    };
    let mut numbers = listed(&all);
    if numbers.len() > room {
        numbers = listed(&tiles.possible);
    }
    let mut left_out = 0;
    if let Some(guessed) = tiles.guessed.filter(|_| story.number_line.is_some())
        && let Some(possible) = runs::span(&tiles.possible).filter(|_| numbers.len() > room)
    {
        let colour = theme.colours.of_ink(tiles.ink);
        return widgets::range_bar(ui, possible, guessed, colour, &tiles.best);
    } else if numbers.len() > room {
        let is_guessed = |number: i64| tiles.guessed == Some(number);
        let others = runs::numbers(&tiles.possible).filter(|&number| !is_guessed(number));
        numbers = others.collect();
        // The last two places are for the guess and for the count.
        left_out = numbers.drain(room.saturating_sub(2).min(numbers.len())..).count();
        numbers.extend(tiles.guessed);
        numbers.sort();
    }
    let places = numbers.len() + usize::from(left_out > 0);
    let step = vec2(width + GAP, height + UNDER_TILE);
    let area = widgets::row(ui, places.div_ceil(per_line) as f32 * step.y);
    let place = |index: usize| {
        let offset = vec2((index % per_line) as f32, (index / per_line) as f32) * step;
        Rect::from_min_size(area.min + offset, vec2(width, height))
    };
    for (index, &number) in numbers.iter().enumerate() {
        tile(ui, place(index), number, tiles);
    }
    if left_out > 0 {
        let centre = place(numbers.len()).center();
        let ink = theme.colours.quiet_ink;
        let font = display_font(height / 2.0);
        ui.painter().text(centre, Align2::CENTER_CENTER, format!("+{left_out}"), font, ink);
    }
}

fn tile(ui: &Ui, area: Rect, number: i64, tiles: &Tiles) {
    let mark = if tiles.guessed == Some(number) {
        Mark::Guessed(Theme::of(ui).colours.of_ink(tiles.ink))
    } else if runs::contains(&tiles.needing_a_lie, number) {
        Mark::Doubtful
    } else if runs::contains(&tiles.possible, number) {
        Mark::Open
    } else {
        Mark::RuledOut
    };
    widgets::tile_strip(ui, area, number..=number, |_| mark);
    if runs::contains(&tiles.best, number) {
        let under = area.with_min_y(area.bottom() + 2.0).with_max_y(area.bottom() + 6.0);
        widgets::mark_best(ui, under.shrink2(vec2(1.0, 0.0)));
    }
}
