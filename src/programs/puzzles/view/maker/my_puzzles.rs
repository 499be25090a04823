//! Draws My puzzles: a button for each, with its host or the plan of its burrow.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::burrow;
use super::controls::CORNER;
use crate::programs::puzzles::editors::editor::Part;
use crate::programs::puzzles::flow::maker::my_puzzles::{ListedPuzzle, Manage, MyPuzzles};
use crate::programs::puzzles::rules::Host;
use crate::programs::puzzles::view::hosts::view_of;
use crate::window::dialog::standard::{self, Extras};
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const PICTURE: f32 = 56.0;

pub fn draw(ui: &mut Ui, view: &mut View, MyPuzzles(puzzles): &MyPuzzles) {
    let list = |ui: &mut Ui, view: &mut View| {
        for puzzle in puzzles {
            ui.add_space(Theme::of(ui).gap());
            draw_one(ui, view, puzzle);
        }
    };
    standard::draw(ui, view, Extras { under_heading: &list, ..Extras::NONE });
}

fn draw_one(ui: &mut Ui, view: &mut View, puzzle: &Arc<ListedPuzzle>) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let gap = theme.gap();
    // Large text needs the whole width.
    let has_picture = ui.available_width() >= theme.scaled(PICTURE * 4.0);
    let indent = if has_picture { PICTURE + gap } else { 0.0 };
    let room = ui.available_width() - indent - gap * 2.0;
    let title = ui.painter().layout(puzzle.title.clone(), theme.button(), colours.ink, room);
    let summary =
        ui.painter().layout(puzzle.summary.clone(), theme.small(), colours.quiet_ink, room);
    let height = title.size().y + summary.size().y;
    let area = widgets::row(ui, height.max(PICTURE) + gap * 2.0);
    let name = format!("{} {}", puzzle.title, puzzle.summary);
    let id = view.id("puzzle").with(puzzle.recipe.to_string());
    let response = widgets::pressable(ui, area, id, &name, Sense::click());
    ui.painter().rect_filled(
        area,
        CORNER,
        if response.hovered() { colours.selected } else { colours.soft },
    );
    let inner = area.shrink(gap);
    if has_picture {
        paint_picture(
            ui,
            Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PICTURE), inner),
            puzzle.recipe.host(),
            &puzzle.workbench.parts,
        );
    }
    let start = inner.left_center() + vec2(indent, -height / 2.0);
    ui.painter().galley(start + vec2(0.0, title.size().y), summary, colours.quiet_ink);
    ui.painter().galley(start, title, colours.ink);
    widgets::focus_ring(ui, &response, CORNER, colours.focus);
    if response.clicked() {
        view.choose(Manage::Open(puzzle.clone()));
    }
}

pub fn paint_picture(ui: &Ui, area: Rect, host: &Host, parts: &[Part]) {
    match parts {
        [Part::Burrow(plots, passages)] => burrow::paint_plan(ui, area, plots, passages),
        _ => {
            // A tail or a balloon reaches out to the right of a portrait's square.
            let square = area.scale_from_center(0.75).translate(vec2(-area.width() * 0.06, 0.0));
            widgets::picture(ui, square, 1.0, view_of(host).portrait);
        }
    }
}
