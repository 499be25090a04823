//! Draws a burrow that is being dug. Holes and the ground between them take turns on one grid.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::controls::{CORNER, Controls, lit, paint_sign};
use crate::common::picture::Ink;
use crate::programs::puzzles::editors::editor::{Passage, Place, Plot};
use crate::programs::puzzles::hosts::burrow::{COLUMNS, Cell, ROWS, Way};
use crate::window::dialog::card::RING_ROOM;
use crate::window::style::theme::{Theme, display_font};
use crate::window::widgets;

/// In squares of the grid, of which every other one can hold a hole.
const SIZE: Vec2 = vec2(COLUMNS as f32 * 2.0 - 1.0, ROWS as f32 * 2.0 - 1.0);
const LARGEST_SQUARE: f32 = 80.0;
const DASHES: u8 = 14;

fn centre_of(cell: Cell, area: Rect) -> Pos2 {
    let square = vec2(cell.column().into(), cell.row().into()) * 2.0 + Vec2::splat(0.5);
    area.min + square * area.size() / SIZE
}

/// `spare_height` is what it may take without being scrolled.
pub fn draw(
    ui: &mut Ui,
    controls: &mut Controls,
    plots: &[Plot],
    passages: &[Passage],
    spare_height: f32,
) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    // On the smallest phone, the targets need the room that is kept for focus rings.
    let narrowest = ((ui.available_width() + RING_ROOM * 2.0) / SIZE.x).min(Theme::TARGET);
    let widest = (ui.available_width() / SIZE.x).clamp(narrowest, LARGEST_SQUARE);
    let height = (spare_height / SIZE.y).min(widest).max(Theme::TARGET).floor();
    let square = vec2(widest.min(height * 1.2), height);
    let area = Rect::from_center_size(widgets::row(ui, height * SIZE.y).center(), square * SIZE);
    let around = |centre| Rect::from_center_size(centre, square);
    let radius = square.min_elem() * 0.5;
    let earth = colours.glass_lit.lerp_to_gamma(colours.of_ink(Ink::DeepViolet), 0.6);
    let ends = |passage: &Passage| <[Cell; 2]>::from(passage.pair).map(|end| centre_of(end, area));
    for passage in passages.iter().filter(|passage| passage.tunnel.is_some()) {
        ui.painter().line_segment(ends(passage), (radius * 0.9, earth));
    }
    // Each hole is followed by its tunnels, which makes the order of the Tab key.
    for plot in plots {
        let centre = centre_of(plot.cell, area);
        let is_hovered = controls.add(ui, around(centre), plot.cell, &plot.control);
        if let Some(number) = plot.hole {
            ui.painter().circle(
                centre,
                radius - 3.0,
                lit(ui, colours.card.face, is_hovered),
                (3.0, earth),
            );
            let font = display_font((radius * 0.9).max(theme.small().size));
            ui.painter().text(centre, Align2::CENTER_CENTER, number, font, colours.ink);
        } else {
            let ink = if is_hovered { colours.amber.face } else { colours.on_ruled_out };
            dashed_ring(ui, centre, radius * 0.85, ink);
            paint_sign(ui, centre, true, ink);
        }
        controls.point(
            ui,
            Place::Hole(plot.cell),
            Rect::from_center_size(centre, Vec2::splat(radius * 2.0)),
            radius,
        );
        for passage in passages.iter().filter(|passage| passage.pair.0 == plot.cell) {
            let [first, second] = ends(passage);
            let middle = first.lerp(second, 0.5);
            let is_hovered = controls.add(ui, around(middle), passage.pair, &passage.control);
            let reach = (second - first).normalized() * radius * 0.24;
            let ink = if is_hovered { colours.card.face } else { colours.amber.face };
            match passage.tunnel {
                None => {
                    let ink = if is_hovered { colours.amber.face } else { colours.on_night };
                    let ends = [middle - reach * 3.4, middle + reach * 3.4];
                    ui.painter().extend(Shape::dashed_line(&ends, (3.0, ink), 5.0, 5.0));
                }
                Some(Way::Both) if !is_hovered => {}
                Some(Way::Both) => _ = ui.painter().circle_filled(middle, radius * 0.16, ink),
                Some(Way::Forward) => arrow(ui, middle, reach, ink),
                Some(Way::Backward) => arrow(ui, middle, -reach, ink),
            }
            controls.point(
                ui,
                Place::Tunnel(passage.pair),
                around(middle).shrink(radius * 0.25),
                CORNER,
            );
        }
    }
}

fn dashed_ring(ui: &Ui, centre: Pos2, radius: f32, ink: Color32) {
    let at = |turn: f32| centre + Vec2::angled(TAU * turn / f32::from(DASHES)) * radius;
    for dash in (0..DASHES).map(f32::from) {
        ui.painter().line_segment([at(dash), at(dash + 0.5)], (2.0, ink));
    }
}

/// Two chevrons. `reach` points from the back of one to its tip.
fn arrow(ui: &Ui, middle: Pos2, reach: Vec2, ink: Color32) {
    for tip in [middle - reach * 0.2, middle + reach * 1.2] {
        let corners = vec![tip - reach + reach.rot90(), tip, tip - reach - reach.rot90()];
        ui.painter().add(Shape::line(corners, Stroke::new(reach.length() * 0.45, ink)));
    }
}

/// A small plan of the holes and tunnels, on a card.
pub fn paint_plan(ui: &Ui, area: Rect, plots: &[Plot], passages: &[Passage]) {
    let colours = Theme::of(ui).colours;
    let square = (area.size() / SIZE).min_elem();
    let area = Rect::from_center_size(area.center(), SIZE * square);
    for passage in passages {
        let Some(way) = passage.tunnel else { continue };
        let ends = <[Cell; 2]>::from(passage.pair).map(|end| centre_of(end, area));
        let width = if way == Way::Both { square * 0.55 } else { square * 0.2 };
        ui.painter().line_segment(ends, (width, colours.focus));
    }
    for plot in plots.iter().filter(|plot| plot.hole.is_some()) {
        ui.painter().circle_filled(centre_of(plot.cell, area), square * 0.6, colours.ink);
    }
}
