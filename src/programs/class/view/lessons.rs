//! The ready lessons, as large buttons on a card.

use bevy_egui::egui::{self, Sense, Ui};

use crate::programs::class::flow::lessons::menu::Blurbs;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, Blurbs(blurbs): &Blurbs) {
    let is_wide = view.layout.has_two_columns(&Theme::of(ui));
    let mut card =
        Card::begin(ui, view.id("card"), view.layout, Place::Centre, Card::width(is_wide));
    card.content(ui, |ui| {
        standard::heading(ui, view);
        let numbered: Vec<_> = blurbs.iter().enumerate().collect();
        for lessons in numbered.chunks(if is_wide { 2 } else { 1 }) {
            ui.add_space(Theme::of(ui).gap());
            row(ui, view, lessons);
        }
        choices::asides(ui, view);
    });
    card.end(ui);
}

/// Buttons side by side, all as high as the highest. Each lesson comes with the index of its choice.
fn row(ui: &mut Ui, view: &mut View, lessons: &[(usize, &String)]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let padding = theme.roomy_or_compact(16.0, 10.0);
    let cells = widgets::columns(ui.available_rect_before_wrap(), lessons.len(), theme.gap());
    let mut height = 0.0;
    let mut drawn = Vec::new();
    for (&(index, blurb), cell) in lessons.iter().zip(cells) {
        drawn.push((index, ui.painter().add(egui::Shape::Noop), cell));
        let words = &mut widgets::inside(ui, cell.shrink(padding).with_max_y(f32::INFINITY));
        widgets::subheading(words, &view.dialog.choices[index].label);
        widgets::paragraph(words, blurb);
        height = (words.min_rect().height() + padding * 2.0).max(height);
    }
    let line = widgets::row(ui, height);
    for (index, background, cell) in drawn {
        let area = cell.with_max_y(line.bottom());
        let label = &view.dialog.choices[index].label;
        let response = widgets::pressable(ui, area, view.choice_id(index), label, Sense::click());
        let fill = if response.hovered() { colours.selected } else { colours.soft };
        ui.painter().set(background, egui::Shape::rect_filled(area, Theme::CORNER, fill));
        widgets::focus_ring(ui, &response, Theme::CORNER.into(), colours.focus);
        if response.clicked() {
            view.press(index);
        }
    }
}
