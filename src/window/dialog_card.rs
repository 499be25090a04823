//! The usual look of a dialog: a heading, its lines, its form and its choices, on one card.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::card::Card;
use super::theme::Theme;
use super::view::View;
use super::{choices, form, widgets};
use crate::shell::dialog::{Figures, Sheet};

type Extra<'a> = &'a dyn Fn(&mut Ui, &mut View);
/// Paints at the right of the title's line, and returns the width that it took.
type Trimming<'a> = &'a dyn Fn(&Ui, Rect) -> f32;

/// What a body adds to the card, from the top down.
pub struct Extras<'a> {
    pub above: Extra<'a>,
    pub beside_title: Trimming<'a>,
    pub under_heading: Extra<'a>,
    pub at_end: Extra<'a>,
}

impl Extras<'_> {
    pub const NONE: Self = Self {
        above: &|_, _| (),
        beside_title: &|_, _| 0.0,
        under_heading: &|_, _| (),
        at_end: &|_, _| (),
    };
}

pub fn draw(ui: &mut Ui, view: &mut View, extras: Extras) {
    let place = view.layout.place;
    let mut card = Card::begin(ui, view.id("card"), view.layout, place, Card::width(false));
    card.content(ui, |ui| {
        (extras.above)(ui, view);
        trimmed_heading(ui, view, extras.beside_title);
        (extras.under_heading)(ui, view);
        form::draw(ui, view);
        choices::asides(ui, view);
        form::keys(ui, view);
        (extras.at_end)(ui, view);
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

pub fn draw_sheet(ui: &mut Ui, view: &mut View, sheet: &Sheet) {
    draw(ui, view, Extras { at_end: &|ui, _| widgets::sheet(ui, sheet), ..Extras::NONE });
}

pub fn draw_figures(ui: &mut Ui, view: &mut View, figures: &Figures) {
    draw(
        ui,
        view,
        Extras { under_heading: &|ui, _| widgets::figures(ui, &figures.0), ..Extras::NONE },
    );
}

/// The title, with × beside it, and then the lines.
pub fn heading(ui: &mut Ui, view: &mut View) {
    trimmed_heading(ui, view, Extras::NONE.beside_title);
}

fn trimmed_heading(ui: &mut Ui, view: &mut View, beside_title: Trimming) {
    let (theme, dialog) = (Theme::of(ui), view.dialog);
    let font = theme.heading();
    let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let mut line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), line_height));
    let has_cancel = dialog.choices.iter().any(|choice| choice.is_cancel);
    if !has_cancel {
        let centre = line.right_center() - vec2(Theme::TARGET / 2.0 - 4.0, 0.0);
        choices::close_button(
            ui,
            view,
            Rect::from_center_size(centre, egui::Vec2::splat(Theme::TARGET)),
        );
        line.max.x -= Theme::TARGET;
    }
    line.max.x -= beside_title(ui, line);
    ui.allocate_ui(line.size(), |ui| {
        widgets::text(ui, &dialog.title, font, theme.colours.of_tone(dialog.tone).text)
    });
    if dialog.lines.is_empty() && !has_cancel {
        ui.add_space((Theme::TARGET - line_height).max(0.0) / 2.0);
    }
    for words in &dialog.lines {
        widgets::paragraph(ui, words);
    }
}
