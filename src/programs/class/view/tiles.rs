//! One move of a review, on the tiles as they stood.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::common::assignment::{Story, Tiles};
use crate::common::runs::{self, Runs};
use crate::window::style::theme::{Theme, display_font};
use crate::window::widgets::{self, Mark};

const MOST_LINES: usize = 2;
/// The room beside a tile, and under it for the green line.
const GAP: Vec2 = vec2(3.0, 8.0);

/// Shows every tile if they fit, or else those that were left. Numbers that are still too many
/// become a bar, and other tiles are cut short.
pub fn draw(ui: &mut Ui, story: &Story, tiles: &Tiles) {
    let theme = Theme::of(ui);
    let all = match &story.number_line {
        Some(line) => vec![line.clone()],
        None => story.moves[0].tiles.possible.clone(),
    };
    let size = tile_size(ui, &all);
    let per_line = (((ui.available_width() + GAP.x) / (size.x + GAP.x) + 0.01) as usize).max(1);
    let room = per_line * MOST_LINES;
    let shown = if runs::count(&all) <= room as i64 { &all } else { &tiles.possible };
    let is_guessed = |number: &i64| tiles.guessed == Some(*number);
    let mut numbers: Vec<_> =
        runs::numbers(shown).filter(|it| !is_guessed(it)).take(room + 1).collect();
    let for_guess = usize::from(tiles.guessed.is_some());
    let mut left_out = None;
    if numbers.len() + for_guess > room {
        if let (Some(_), Some(guessed), Some(possible)) =
            (&story.number_line, tiles.guessed, runs::span(&tiles.possible))
        {
            let colour = theme.colours.of_ink(tiles.ink);
            return widgets::range_bar(ui, possible, guessed, colour, &tiles.best);
        }
        numbers.truncate(room - for_guess - 1);
        let others = runs::numbers(shown).filter(|it| !is_guessed(it)).count();
        left_out = Some(format!("+{}", others - numbers.len()));
    }
    numbers.extend(tiles.guessed);
    numbers.sort();

    let lines = (numbers.len() + usize::from(left_out.is_some())).div_ceil(per_line);
    let area = widgets::row(ui, lines as f32 * (size.y + GAP.y));
    let place = |index: usize| {
        let offset = vec2((index % per_line) as f32, (index / per_line) as f32) * (size + GAP);
        Rect::from_min_size(area.min + offset, size)
    };
    for (index, &number) in numbers.iter().enumerate() {
        tile(ui, place(index), number, tiles);
    }
    if let Some(count) = left_out {
        let corner = place(numbers.len()).left_center();
        ui.painter().text(
            corner,
            Align2::LEFT_CENTER,
            count,
            theme.small(),
            theme.colours.quiet_ink,
        );
    }
}

/// As small as the numbers allow, or larger if all the tiles then still fit in one line.
fn tile_size(ui: &Ui, all: &Runs) -> Vec2 {
    let font = display_font(Theme::of(ui).small().size);
    let ends = runs::span(all).into_iter().flat_map(|span| [*span.start(), *span.end()]);
    // A 1 is narrower than the other digits.
    let width_of = |end: i64| widgets::text_width(ui, &end.to_string().replace('1', "0"), &font);
    let least = ends.map(width_of).fold(font.size, f32::max) + 6.0;
    let height = font.size * 2.2;
    let in_one_line = (ui.available_width() + GAP.x) / runs::count(all) as f32 - GAP.x;
    vec2(in_one_line.min(height * 1.1).max(least), height)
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
