//! A lesson's plan: the outline, and the questions beside it or under it.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::programs::class::flow::ready::plan::{Item, Plan, Section};
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const WIDTH: f32 = 1180.0;
/// The least that is left for the words beside a badge, before they go under it.
const NARROWEST_WORDS: f32 = 170.0;

pub fn draw(ui: &mut Ui, view: &mut View, plan: &Plan) {
    let theme = Theme::of(ui);
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::Centre, WIDTH);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        let columns = if view.layout.has_two_columns(&theme) { 2 } else { 1 };
        let whole = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
        let width = (whole.width() - theme.gap() * 3.0 * (columns - 1) as f32) / columns as f32;
        let left = &mut widgets::inside(ui, whole.with_max_x(whole.left() + width));
        plan.outline.iter().for_each(|part| section(left, part));
        let top = if columns == 2 { whole.top() } else { left.min_rect().bottom() };
        let right =
            &mut widgets::inside(ui, whole.with_min_x(whole.right() - width).with_min_y(top));
        section(right, &plan.questions);
        widgets::row(ui, left.min_rect().bottom().max(right.min_rect().bottom()) - whole.top());
        choices::asides(ui, view);
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn section(ui: &mut Ui, section: &Section) {
    let theme = Theme::of(ui);
    ui.add_space(theme.gap());
    widgets::subheading(ui, &section.heading);
    let badges = section.items.iter().filter_map(|item| item.badge.as_deref());
    let width = |badge| widgets::text_width(ui, badge, &theme.small()) + theme.scaled(16.0);
    let badge_width = badges.map(width).fold(0.0, f32::max);
    for each in &section.items {
        item(ui, each, badge_width);
    }
}

fn item(ui: &mut Ui, item: &Item, badge_width: f32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let whole = ui.available_rect_before_wrap();
    let mut area = whole;
    if let Some(badge) = &item.badge {
        let pill = Rect::from_min_size(whole.min, vec2(badge_width, theme.scaled(25.0)));
        ui.painter().rect_filled(pill, pill.height() / 2.0, colours.amber.face);
        ui.painter().text(pill.center(), Align2::CENTER_CENTER, badge, theme.small(), colours.ink);
        let beside = whole.with_min_x(pill.right() + theme.gap());
        let has_room = beside.width() >= theme.scaled(NARROWEST_WORDS);
        area = if has_room { beside } else { whole.with_min_y(pill.bottom()) };
    }
    let words = &mut widgets::inside(ui, area);
    widgets::paragraph(words, &item.text);
    if let Some(answer) = &item.answer {
        widgets::text(words, answer, theme.small(), colours.right.text);
        words.add_space(theme.gap() / 2.0);
    }
    widgets::row(ui, words.min_rect().bottom() - whole.top() + 6.0);
}
