//! The hub: a card for every program.

use bevy_egui::egui::{Rect, Sense, Ui, pos2, vec2};

use super::card;
use super::dialog::View;
use super::theme::Theme;
use super::widgets::{self, Button, Mark};
use crate::flow::catalogue::Program;
use crate::flow::dialog::Action;
use crate::rules::guess::NumberRange;

const WIDEST: f32 = 520.0;
const FLOOR: f32 = 30.0;
const HOST: bevy_egui::egui::Vec2 = vec2(72.0, 82.0);

pub fn draw(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let margin = theme.roomy_or_compact(22.0, 14.0);
    let width = theme.scaled(WIDEST).min(screen.width() - margin * 2.0);
    let page = Rect::from_center_size(screen.center(), vec2(width, screen.height() - margin * 2.0));
    let height = card::scroll(ui, view.id("hub"), page, |ui| {
        let font = theme.display(theme.roomy_or_compact(46.0, 36.0));
        widgets::text(ui, &view.dialog.title, font, theme.colours.amber.face);
        ui.add_space(16.0);
        hero(ui, view);
    });
    let feet = pos2(page.left() + width * 0.2, screen.bottom() - FLOOR + 3.0);
    let spot = Rect::from_min_size(feet - vec2(0.0, HOST.y), HOST);
    view.layout.host_spot = (page.top() + height < spot.top()).then_some(spot);
    view.layout.stage = screen.with_min_y(screen.bottom() - FLOOR);
}

/// The large card, for Classic.
fn hero(ui: &mut Ui, view: &mut View) {
    let (theme, entry) = (Theme::of(ui), Program::Classic.entry());
    let colours = theme.colours;
    let padding = theme.roomy_or_compact(28.0, 16.0);
    let background = ui.painter().add(bevy_egui::egui::Shape::Noop);
    let inner = ui.available_rect_before_wrap().shrink(padding).with_max_y(f32::INFINITY);
    let content = &mut widgets::inside(ui, inner);
    let font = theme.display(theme.roomy_or_compact(38.0, 28.0));
    widgets::text(content, "Guess the number", font, colours.ink);
    widgets::text(content, entry.blurb, theme.body(), colours.quiet_ink);
    content.add_space(padding);
    let strip = widgets::row(content, theme.roomy_or_compact(54.0, 38.0));
    widgets::tile_strip(content, strip, NumberRange::counting_from(1, 10), |number| match number {
        3 => Mark::Guessed(colours.too_low),
        7 => Mark::Guessed(colours.too_high),
        4..=6 => Mark::Open,
        _ => Mark::RuledOut,
    });
    content.add_space(padding);
    let mut line = widgets::row(content, theme.control_height());
    if !theme.is_compact {
        line.set_width(theme.scaled(200.0).min(line.width()));
    }
    let area = widgets::row(ui, content.min_rect().height() + padding * 2.0);
    ui.painter().set(background, bevy_egui::egui::Shape::rect_filled(area, 20, colours.card.face));
    let anywhere = widgets::pressable(ui, area, view.id("hero"), "Guess the number", Sense::CLICK);
    let label = format!("Play {}", entry.title);
    let play = Button::new(view.choice_id(0), &label).painted(Some(colours.amber));
    if play.show(ui, line) || anywhere.clicked() {
        view.chosen = Some(Action::Open(Program::Classic));
    }
}
