//! A month, as a grid of days that can be pressed.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, StrokeKind, Ui, vec2};
use jiff::ToSpan;

use crate::shell::clock::calendar::weekday_initial;
use crate::shell::hub::days::{Days, Month};
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::Icon;

pub fn draw_card(ui: &mut Ui, view: &mut View, month: &Month) {
    standard::draw(
        ui,
        view,
        Extras { under_heading: &|ui, view| grid(ui, view, month), ..Extras::NONE },
    );
}

/// The mark of a day that is half played.
pub fn paint_half_disc(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let left = painter.with_clip_rect(Rect::everything_left_of(centre.x));
    left.circle_filled(centre, radius, colour);
}

fn grid(ui: &mut Ui, view: &mut View, month: &Month) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let font = theme.display(Theme::SMALLEST_TEXT);
    let is_weekly = (widgets::text_width(ui, "30", &font) + 4.0) * 7.0 <= ui.available_width();
    // With large text on a narrow screen, a week does not fit a line.
    let (columns, blanks) =
        if is_weekly { (7, month.first.weekday().to_monday_zero_offset()) } else { (4, 0) };
    if is_weekly {
        let line = widgets::row(ui, theme.scaled(26.0));
        let monday = month.first.saturating_sub(blanks.days());
        for (day, cell) in monday.series(1.day()).zip(widgets::columns(line, columns, 2.0)) {
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                weekday_initial(day),
                theme.small(),
                colours.quiet_ink,
            );
        }
    }
    let cells: Vec<_> = (0..blanks).map(|_| None).chain(month.days().map(Some)).collect();
    for week in cells.chunks(columns) {
        let line = widgets::row(ui, Theme::TARGET.max(theme.scaled(30.0)));
        for (day, cell) in week.iter().zip(widgets::columns(line, columns, 2.0)) {
            let Some(day) = *day else { continue };
            let was_played = month.played.contains(&day);
            if day <= month.today {
                let response = widgets::pressable(
                    ui,
                    cell,
                    view.id("day").with(day),
                    &month.name_of(day),
                    Sense::click(),
                );
                let plain = if response.hovered() { colours.selected } else { colours.soft };
                ui.painter().rect_filled(
                    cell,
                    9,
                    if was_played { colours.right.face } else { plain },
                );
                widgets::focus_ring(ui, &response, 9.0, colours.focus);
                if response.clicked() {
                    view.choose(Days::Open(day));
                }
            }
            if was_played {
                Icon::Tick.paint(
                    ui.painter(),
                    cell.right_top() + vec2(-9.0, 8.0),
                    10.0,
                    colours.ink,
                );
            }
            if month.half_played.contains(&day) && !was_played {
                let centre = cell.right_top() + vec2(-9.0, 9.0);
                paint_half_disc(ui.painter(), centre, 5.0, colours.ink);
                ui.painter().circle_stroke(centre, 5.0, (1.5, colours.ink));
            }
            if day == month.today {
                ui.painter().rect_stroke(cell, 9, (3.0, colours.amber.lip), StrokeKind::Inside);
            }
            let ink = if day <= month.today { colours.ink } else { colours.quiet_ink };
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, day.day(), font.clone(), ink);
        }
    }
}
