//! A pile of Fox's holes, lit on a small map of the burrow. The ground is coloured like a chessboard.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::programs::puzzles::hosts::burrow::{Cell, Way};
use crate::programs::puzzles::hosts::fox::Fox;
use crate::programs::puzzles::rules::{Fit, Move};
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, fox: &Fox, played: Move, lit: &[(i64, Fit)]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let holes = fox.burrow().holes();
    let on_grid = |cell: Cell| Pos2::new(cell.column().into(), cell.row().into());
    let grid = Rect::from_points(&holes.iter().copied().map(on_grid).collect::<Vec<_>>());
    let cells = grid.size() + vec2(1.0, 1.0);
    let radius = theme.button().size * 0.8;
    let square = vec2((radius * 4.4).min(ui.available_width() / cells.x), radius * 3.6);
    let line = widgets::row(ui, square.y * cells.y);
    let area = Rect::from_center_size(line.center(), square * cells);
    let centre = |cell: Cell| area.min + (on_grid(cell) - grid.min + vec2(0.5, 0.5)) * square;
    let painter = ui.painter();

    for &hole in &holes {
        let is_light = (hole.column() + hole.row()).is_multiple_of(2);
        let fill = if is_light { colours.glass_lit } else { colours.floor };
        painter.rect_filled(Rect::from_center_size(centre(hole), square), 0, fill);
    }
    for (&(first, second), way) in &fox.burrow().tunnels {
        let ends = [centre(first), centre(second)];
        painter.line_segment(ends, (3.0, colours.on_ruled_out));
        let along = (ends[1] - ends[0]).normalized() * radius * 0.45;
        let tip = match way {
            Way::Both => continue,
            Way::Forward => along,
            Way::Backward => -along,
        };
        let middle = ends[0].lerp(ends[1], 0.5);
        let arrow = vec![middle + tip, middle - tip + tip.rot90(), middle - tip - tip.rot90()];
        painter.add(Shape::convex_polygon(arrow, colours.card.face, Stroke::NONE));
    }
    for &hole in &holes {
        let number = fox.number_of(hole);
        let is_lit = lit.iter().any(|&(lit, _)| lit == number);
        let fill = if is_lit { colours.card.face } else { colours.ruled_out };
        let ink = if is_lit { colours.ink } else { colours.on_ruled_out };
        painter.circle_filled(centre(hole), radius, fill);
        if played == Move::Guess(number) {
            painter.circle_stroke(centre(hole), radius + 2.0, (3.0, colours.amber.face));
        }
        painter.text(centre(hole), Align2::CENTER_CENTER, number, theme.button(), ink);
    }
}
