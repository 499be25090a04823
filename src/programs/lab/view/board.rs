//! Test a die: the chart, a key for each face, and a tile for each pupil.

use bevy_egui::egui::{Event, Ui};

use super::bars::Chart;
use super::full_screen_card::{FullScreenCard, chart_in_free_height};
use super::tiles;
use crate::common::text::trimmed;
use crate::common::words::t;
use crate::programs::lab::flow::die::{Act, Board};
use crate::shell::dialog::Rank;
use crate::window::dialog::card::RING_ROOM;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

const KEY_GAP: f32 = 4.0;

pub fn draw(ui: &mut Ui, view: &mut View, board: &Board) {
    take_paste(ui, view);
    let theme = Theme::of(ui);
    let chart = Chart {
        histogram: &board.chart,
        faces: &board.faces,
        name: &board.counts(),
        has_band: board.has_band,
    };
    let mut screen = FullScreenCard::begin(ui, view);
    let has_side = !board.tiles.is_empty() && view.layout.has_two_columns(&theme);
    let chips_go_in_content = screen.chips_go_in_content();
    if has_side {
        screen.card.side_over_footer(ui, |ui| {
            tiles::draw(ui, view, board);
            notes(ui, board);
        });
    }
    screen.card.content(ui, |ui| {
        standard::heading(ui, view);
        ui.add_space(theme.gap());
        chart_in_free_height(
            ui,
            |ui, height| chart.draw(ui, height),
            |ui| {
                if board.has_band {
                    widgets::aside(ui, &t!("die-band"));
                }
                if !has_side {
                    tiles::draw(ui, view, board);
                    notes(ui, board);
                }
                if chips_go_in_content {
                    choices::asides(ui, view);
                }
            },
        );
    });
    screen.card.entry(ui, |ui| keys(ui, view));
    screen.end(ui, view);
}

/// Accepts cells pasted from a spreadsheet, though the board has no text field.
fn take_paste(ui: &Ui, view: &mut View) {
    let pasted = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) if !trimmed(text).is_empty() => Some(text.clone()),
            _ => None,
        })
    });
    if let Some(text) = pasted {
        view.choose(Act::Paste(text));
    }
}

fn notes(ui: &mut Ui, board: &Board) {
    for note in &board.notes {
        widgets::aside(ui, note);
    }
}

/// A button for each face: in one row under the bars if they fit, and otherwise in even rows.
fn keys(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let choices = &view.dialog.choices;
    let keys: Vec<_> = (0..choices.len()).filter(|at| choices[*at].rank == Rank::Staged).collect();
    let most = ((ui.available_width() + KEY_GAP) / (Theme::TARGET + KEY_GAP)).max(1.0) as usize;
    let across = keys.len().div_ceil(keys.len().div_ceil(most).max(1)).max(1);
    for row in keys.chunks(across) {
        ui.add_space(RING_ROOM);
        let line = widgets::row(ui, theme.control_height());
        for (&index, area) in row.iter().zip(widgets::columns(line, across, KEY_GAP)) {
            let key = Button::new(view.choice_id(index), &choices[index].label);
            if key.painted(Some(theme.colours.too_low)).show(ui, area) {
                view.press(index);
            }
        }
    }
}
