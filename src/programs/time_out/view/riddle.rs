//! The round's question on a card, and the word's blanks under it.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::common::words::t;
use crate::programs::time_out::flow::round::{blanks, place};
use crate::programs::time_out::rules::Round;
use crate::window::dialog::card;
use crate::window::style::theme::{ScreenClass, Theme, display_font};
use crate::window::widgets;

const GAP: f32 = 6.0;
const PADDING: f32 = 12.0;

pub fn draw(ui: &Ui, area: Rect, round: &Round) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let room = area.width() - PADDING * 2.0;
    let smallest = theme.small().size;
    let letters = round.blanks().count();
    let rows = if area.width() / (letters as f32) < smallest { 2 } else { 1 };
    let least_word = (smallest + 12.0) * rows as f32;
    let most_text = area.height() - least_word - GAP - PADDING;

    // As room runs out, the note over the question is dropped, and then the question shrinks.
    let set = |font| widgets::centred(ui, round.question(), font, colours.ink, room);
    let usual =
        if theme.screen_class == ScreenClass::Large { theme.heading() } else { theme.subheading() };
    let question = ([usual, theme.subheading()].into_iter().map(set))
        .find(|words| words.size().y <= most_text)
        .unwrap_or_else(|| set(display_font(smallest)));
    let said = round
        .last_solved()
        .map_or(place(round), |word| t!("round-solved", place = place(round), word));
    let note = Some(widgets::centred(ui, &said, theme.small(), colours.quiet_ink, room))
        .filter(|note| note.size().y + question.size().y <= most_text);
    let note_height = note.as_ref().map_or(0.0, |note| note.size().y);
    let least_plate = note_height + question.size().y + PADDING;

    let step = (area.width() / letters.div_ceil(rows) as f32).min(theme.scaled(72.0));
    let word_height = ((step * 1.2 + 12.0).min(theme.scaled(84.0)) * rows as f32)
        .min(area.height() * 0.4)
        .min(area.height() - least_plate - GAP)
        .max(least_word);
    let plate_height =
        (area.height() - word_height - GAP).min(theme.scaled(130.0)).max(least_plate);
    let space = (area.height() - word_height - plate_height) / 3.0;
    let plate =
        Rect::from_min_size(area.min + vec2(0.0, space * 0.8), vec2(area.width(), plate_height));
    card::paint(ui, plate);
    let slack = ((plate_height - least_plate) / 3.0).min(8.0);
    let (above, below) = plate
        .shrink2(vec2(PADDING, PADDING / 2.0 + slack))
        .split_top_bottom_at_y(plate.top() + PADDING / 2.0 + slack + note_height);
    if let Some(note) = note {
        widgets::paint_centred(ui, above.center(), note);
    }
    widgets::name(ui, above, &said);
    widgets::paint_centred(ui, below.center(), question);
    widgets::name(ui, below, round.question());

    let top = pos2(area.center().x, plate.bottom() + space + 2.0);
    let size = vec2(step * letters.div_ceil(rows) as f32, word_height);
    word(ui, Align2::CENTER_TOP.anchor_size(top, size), rows, round);
}

fn word(ui: &Ui, area: Rect, rows: usize, round: &Round) {
    let theme = Theme::of(ui);
    let painter = ui.painter();
    let colours = theme.colours;
    let across = round.blanks().count().div_ceil(rows);
    let step = area.width() / across as f32;
    let height = area.height() / rows as f32;
    let font = display_font((height * 0.6).min(step * 0.8).max(theme.small().size));
    let tiles = (0..rows).flat_map(|row| {
        let top = area.top() + height * row as f32;
        let line = area.with_min_y(top).with_max_y(top + height - if rows > 1 { 3.0 } else { 0.0 });
        widgets::columns(line, across, step * 0.12)
    });
    for (blank, tile) in round.blanks().zip(tiles) {
        let corner = step.min(height) * 0.18;
        let face = if blank.is_some() { colours.card.face } else { colours.glass };
        let lip = if blank.is_some() { colours.card.lip } else { colours.on_ruled_out };
        painter.rect_filled(tile.with_min_y(tile.top() + 5.0), corner, lip);
        painter.rect_filled(tile.with_max_y(tile.bottom() - 5.0), corner, face);
        if let Some(letter) = blank {
            let centre = tile.center() - vec2(0.0, 2.0);
            painter.text(centre, Align2::CENTER_CENTER, letter, font.clone(), colours.ink);
        }
    }
    widgets::name(ui, area, &blanks(round));
}
