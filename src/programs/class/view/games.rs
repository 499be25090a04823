//! Pupils' games side by side, with each guess on its tiles.

use bevy_egui::egui::{Ui, vec2};

use super::tiles;
use crate::common::assignment::Story;
use crate::common::words::t;
use crate::programs::class::flow::board::review::Games;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const WIDTH: f32 = 900.0;
/// A narrower column would break its words.
const NARROWEST_COLUMN: f32 = 160.0;
/// The rounds of one game stand two abreast if each can be this wide.
const NARROWEST_ROUND: f32 = 340.0;

pub fn draw(ui: &mut Ui, view: &mut View, games: &Games) {
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::Centre, WIDTH);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        let theme = Theme::of(ui);
        let has_room = ui.available_width() >= theme.scaled(NARROWEST_ROUND) * 2.0;
        let abreast =
            if has_room && games.names.is_empty() { games.rounds.len().clamp(1, 2) } else { 1 };
        for rounds in games.rounds.chunks(abreast) {
            ui.add_space(theme.gap() * 1.5);
            in_columns(ui, abreast, &|ui, column| {
                if let Some((title, stories)) = rounds.get(column) {
                    widgets::subheading(ui, title);
                    side_by_side(ui, &games.names, stories);
                }
            });
        }
        key(ui, games);
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn key(ui: &mut Ui, games: &Games) {
    let mut moves = games.rounds.iter().flat_map(|(_, stories)| stories).flat_map(|it| &it.moves);
    if moves.clone().next().is_some() {
        ui.add_space(Theme::of(ui).gap());
        widgets::aside(ui, &t!("review-green"));
    }
    if moves.any(|told| !told.tiles.needing_a_lie.is_empty()) {
        widgets::aside(ui, &t!("class-tiles-lie"));
    }
}

fn side_by_side(ui: &mut Ui, names: &[String], stories: &[Story]) {
    let theme = Theme::of(ui);
    let fits = ui.available_width() >= theme.scaled(NARROWEST_COLUMN) * stories.len() as f32;
    let named: Vec<_> =
        stories.iter().enumerate().map(|(at, story)| (names.get(at), story)).collect();
    for together in named.chunks(if fits { stories.len().max(1) } else { 1 }) {
        in_columns(ui, together.len(), &|ui, column| {
            let (name, Story { headline, .. }) = together[column];
            let named = name.map(|name| t!("labelled", name, value = headline));
            widgets::text(
                ui,
                named.as_ref().unwrap_or(headline),
                theme.button(),
                theme.colours.focus,
            );
        });
        let turns = together.iter().map(|(_, story)| story.moves.len()).max().unwrap_or(0);
        for turn in 0..turns {
            in_columns(ui, together.len(), &|ui, column| told(ui, together[column].1, turn));
        }
    }
}

/// `add` is given the index of each column.
fn in_columns(ui: &mut Ui, count: usize, add: &dyn Fn(&mut Ui, usize)) {
    let cells = widgets::columns(ui.available_rect_before_wrap(), count, Theme::of(ui).gap() * 2.0);
    let heights = cells.enumerate().map(|(index, cell)| {
        let column = &mut widgets::inside(ui, cell.with_max_y(f32::INFINITY));
        add(column, index);
        column.min_rect().height()
    });
    let height = heights.fold(0.0, f32::max);
    widgets::row(ui, height);
}

fn told(ui: &mut Ui, story: &Story, turn: usize) {
    let Some(told) = story.moves.get(turn) else { return };
    let theme = Theme::of(ui);
    ui.add_space(theme.gap());
    tiles::draw(ui, story, &told.tiles);
    let area = ui.available_rect_before_wrap();
    let indent = theme.scaled(20.0);
    let colours = theme.colours;
    // A dot for a best move and a ring for any other, as on the charts.
    let centre = area.min + vec2(indent * 0.35, theme.body().size * 0.7);
    if told.was_best {
        ui.painter().circle_filled(centre, indent * 0.28, colours.right.text);
    } else {
        ui.painter().circle_stroke(centre, indent * 0.22, (indent * 0.12, colours.too_high.text));
    }
    let words = &mut widgets::inside(ui, area.with_min_x(area.left() + indent));
    widgets::paragraph(words, &told.answer);
    if let Some(remark) = &told.remark {
        widgets::aside(words, remark);
    }
    widgets::row(ui, words.min_rect().height());
}
