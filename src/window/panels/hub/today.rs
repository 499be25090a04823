//! The card of the day: this week's ticks, the streak, and each game of the day.

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};
use jiff::ToSpan;

use super::cards::headline;
use crate::common::words::t;
use crate::shell::catalogue::status::DayProgress;
use crate::shell::clock::calendar::weekday_initial;
use crate::shell::hub::menu::{Menu, Open};
use crate::window::dialog::view::View;
use crate::window::panels::month::paint_half_disc;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

pub fn draw(ui: &mut Ui, view: &mut View, menu: &Menu) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    headline(ui, &t!("hub-today"), menu.streak().as_deref(), false);
    week(ui, menu);
    let games = menu
        .cards
        .iter()
        .flat_map(|(entry, status)| status.games_of_days.iter().map(move |game| (*entry, game)));
    for (entry, game) in games {
        ui.add_space(theme.gap() - 2.0);
        let is_done = game.progress == DayProgress::Done;
        let note = game.note();
        let [title, note] = [
            (&game.title, theme.button(), colours.card.face),
            (&note, theme.small(), colours.on_night),
        ]
        .map(|(words, font, colour)| {
            ui.painter().layout(words.clone(), font, colour, ui.available_width() - 28.0)
        });
        let tick = if is_done { theme.scaled(24.0) } else { 0.0 };
        let star = theme.scaled(16.0);
        let stars_width = game.stars.map_or(0.0, |_| widgets::three_stars_width(star) + 6.0);
        let note_size = note.size() + vec2(stars_width, 0.0);
        let shares_line = title.size().x + note_size.x + tick + 36.0 < ui.available_width();
        let height = title.size().y + if shares_line { 0.0 } else { note.size().y };
        let area = widgets::row(ui, (height + 12.0).max(theme.control_height()));
        let response = widgets::pressable(
            ui,
            area,
            view.id("today").with((entry.name, game.day)),
            &game.title,
            Sense::click(),
        );
        let fill = colours
            .glass_lit
            .lerp_to_gamma(colours.on_night, if response.hovered() { 0.08 } else { 0.0 });
        ui.painter().rect_filled(area, Theme::CORNER, fill);
        let inner = egui::Rect::from_center_size(area.center(), vec2(area.width() - 28.0, height));
        let corner = if shares_line { Align2::RIGHT_CENTER } else { Align2::RIGHT_BOTTOM };
        let note_area = corner.align_size_within_rect(note_size, inner);
        if is_done {
            Icon::Tick.paint(
                ui.painter(),
                note_area.left_center() - vec2(tick * 0.6, 0.0),
                tick * 0.7,
                colours.right.face,
            );
        }
        if let Some(earned) = game.stars {
            let centre =
                note_area.right_center() - vec2(widgets::three_stars_width(star) / 2.0, 0.0);
            widgets::three_stars(ui.painter(), centre, star, colours.amber.face, earned);
        }
        ui.painter().galley(inner.min, title, colours.card.face);
        ui.painter().galley(note_area.min, note, colours.on_night);
        widgets::name(ui, note_area, &game.spoken());
        widgets::focus_ring(ui, &response, Theme::CORNER.into(), colours.amber.face);
        if response.clicked() {
            view.choose(Open::Game(entry, game.arguments.clone()));
        }
    }
}

/// From Monday to Sunday. A day that was played has a tick, a half-played one is half
/// filled, and today has a ring.
fn week(ui: &mut Ui, menu: &Menu) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let size = theme.scaled(32.0).min(ui.available_width() / 7.0);
    ui.add_space(4.0);
    let line = widgets::row(ui, size + 4.0);
    let monday = menu.today.saturating_sub(menu.today.weekday().to_monday_zero_offset().days());
    for (day, cell) in monday.series(1.day()).zip(widgets::columns(line, 7, 0.0)) {
        let painter = ui.painter();
        let radius = size / 2.0 - 2.0;
        if menu.days_played.contains(&day) {
            painter.circle_filled(cell.center(), radius + 1.0, colours.right.face);
            Icon::Tick.paint(painter, cell.center(), radius * 1.1, colours.ink);
        } else {
            let ring = if day == menu.today {
                (3.0, colours.amber.face)
            } else {
                (1.5, colours.glass_lit)
            };
            if menu.cards.iter().any(|(_, status)| status.is_half_played(day)) {
                paint_half_disc(painter, cell.center(), radius, colours.right.text);
            }
            painter.circle_stroke(cell.center(), radius, ring);
            painter.text(
                cell.center(),
                Align2::CENTER_CENTER,
                weekday_initial(day),
                theme.small(),
                colours.on_night,
            );
        }
    }
}
