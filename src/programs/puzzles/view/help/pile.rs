//! One pile of the review: its answer, its secrets, and what it needs against what there was.

use std::any::Any;

use bevy_egui::egui::{Color32, Frame, Margin, Rect, Ui, vec2};

use super::{burrow, secrets};
use crate::programs::puzzles::flow::help::panels::{PileRow, Tally};
use crate::programs::puzzles::hosts::fox::Fox;
use crate::programs::puzzles::rules::{Move, Puzzle};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

/// From one dot to the next.
const DOT_STEP: f32 = 16.0;
/// More dots than this cannot be counted at a glance, so they are drawn as a bar.
const MOST_DOTS: u8 = 14;
/// How much of the verdict's colour is mixed into the pile's background.
const TINT: f32 = 0.16;
const MARGIN: Margin = Margin::symmetric(10, 6);

/// The width that a pile needs, to have its heading and its verdict on one line.
pub fn one_line_width(ui: &Ui, pile: &PileRow) -> f32 {
    let theme = Theme::of(ui);
    let heading = widgets::text_width(ui, &pile.heading, &theme.body());
    heading + theme.gap() + verdict_width(ui, pile) + MARGIN.sum().x + 1.0
}

pub fn draw(ui: &mut Ui, puzzle: &dyn Puzzle, played: Move, pile: &PileRow, is_one_line: bool) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let colour = if pile.is_on_target() { colours.right.face } else { colours.too_high.face };
    let frame = Frame::new()
        .fill(colours.night_edge.lerp_to_gamma(colour, TINT))
        .corner_radius(Theme::CORNER)
        .inner_margin(MARGIN);
    let spare = ui.available_width() - one_line_width(ui, pile);
    frame.show(ui, |ui| {
        let room = ui.available_width();
        ui.set_width(room);
        let heading = |ui: &mut Ui| {
            widgets::text(ui, &pile.heading, theme.body(), colours.card.face);
        };
        if is_one_line {
            ui.horizontal(|ui| {
                heading(ui);
                ui.add_space(spare);
                verdict(ui, pile, colour);
            });
            contents(ui, puzzle, played, pile);
        } else {
            heading(ui);
            contents(ui, puzzle, played, pile);
            if verdict_width(ui, pile) <= room {
                ui.horizontal(|ui| verdict(ui, pile, colour));
            } else {
                verdict(ui, pile, colour);
            }
        }
    });
}

fn contents(ui: &mut Ui, puzzle: &dyn Puzzle, played: Move, pile: &PileRow) {
    if pile.secrets.is_empty() {
        return;
    }
    let drawn = ui.scope(|ui| match (puzzle as &dyn Any).downcast_ref::<Fox>() {
        Some(fox) => burrow::draw(ui, fox, played, &pile.secrets),
        None => secrets::draw(ui, puzzle, pile),
    });
    widgets::name(ui, drawn.response.rect, &pile.in_words());
}

fn dot_count(tally: Tally) -> u8 {
    (tally.paid + tally.needs).max(tally.budget)
}

fn dots_width(tally: Option<Tally>) -> f32 {
    DOT_STEP * f32::from(tally.map_or(1, dot_count).min(MOST_DOTS))
}

fn verdict_width(ui: &Ui, pile: &PileRow) -> f32 {
    let theme = Theme::of(ui);
    dots_width(pile.tally) + theme.gap() + widgets::text_width(ui, &pile.verdict, &theme.body())
}

fn verdict(ui: &mut Ui, pile: &PileRow, colour: Color32) {
    let theme = Theme::of(ui);
    let height = ui.fonts_mut(|fonts| fonts.row_height(&theme.body()));
    let width = dots_width(pile.tally).min(ui.available_width());
    let (_, area) = ui.allocate_space(vec2(width, height));
    match pile.tally {
        None => Icon::Cross.paint(ui.painter(), area.center(), DOT_STEP, colour),
        Some(tally) if dot_count(tally) > MOST_DOTS => bar(ui, area, tally),
        Some(tally) => dots(ui, area, tally),
    }
    widgets::text(ui, &pile.verdict, theme.body(), colour);
}

/// A dot for each guess or coin. One that is too many is crossed, and one to spare is hollow.
fn dots(ui: &Ui, area: Rect, tally: Tally) {
    let colours = Theme::of(ui).colours;
    let painter = ui.painter();
    let count = dot_count(tally);
    for (dot, cell) in (0..count).zip(widgets::columns(area, count.into(), 0.0)) {
        let centre = cell.center();
        let radius = cell.width() * 0.4;
        if dot >= tally.budget {
            painter.circle_filled(centre, radius * 1.15, colours.too_high.face);
            Icon::Cross.paint(painter, centre, radius * 1.5, colours.ink);
        } else if dot >= tally.paid + tally.needs {
            painter.circle_stroke(centre, radius - 1.0, (1.5, colours.on_ruled_out));
        } else {
            let fill = if dot < tally.paid { colours.amber.lip } else { colours.amber.face };
            painter.circle_filled(centre, radius, fill);
        }
    }
}

/// The dots run together. A line marks where the budget ends.
fn bar(ui: &Ui, area: Rect, tally: Tally) {
    let colours = Theme::of(ui).colours;
    let painter = ui.painter();
    let track = Rect::from_center_size(area.center(), vec2(area.width(), DOT_STEP * 0.7));
    let up_to = |cost: u8| {
        let share = f32::from(cost) / f32::from(dot_count(tally));
        track.with_max_x(track.left() + track.width() * share)
    };
    let cost = tally.paid + tally.needs;
    painter.rect_filled(track, 3, colours.glass_lit);
    painter.rect_filled(up_to(cost), 3, colours.too_high.face);
    painter.rect_filled(up_to(cost.min(tally.budget)), 3, colours.amber.face);
    painter.vline(up_to(tally.budget).right(), area.y_range(), (2.0, colours.card.face));
}
