//! The usual look of a dialog: a heading, its lines, its form and its choices, on one card.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::card::{Card, RING_ROOM};
use super::keypad::Keypad;
use super::view::View;
use super::{choices, form};
use crate::shell::dialog::{Figures, Sheet};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// The tall keypad needs a screen this high to leave room for the tiles.
const TALL_SCREEN: f32 = 700.0;

type Extra<'a> = &'a dyn Fn(&mut Ui, &mut View);
/// Paints at the right of the title's line, and returns the width that it took.
type TitleDecoration<'a> = &'a dyn Fn(&Ui, Rect) -> f32;

/// What a body adds to the card, from the top down.
pub struct Extras<'a> {
    pub above: Extra<'a>,
    pub beside_title: TitleDecoration<'a>,
    pub under_heading: Extra<'a>,
    pub at_end: Extra<'a>,
    /// The longest advice that a lone field may get. Room is kept for it, so that the card keeps its
    /// height as the field is filled.
    pub longest_advice: Option<&'a str>,
}

impl Extras<'_> {
    pub const NONE: Self = Self {
        above: &|_, _| (),
        beside_title: &|_, _| 0.0,
        under_heading: &|_, _| (),
        at_end: &|_, _| (),
        longest_advice: None,
    };
}

pub fn draw(ui: &mut Ui, view: &mut View, extras: Extras) {
    let theme = Theme::of(ui);
    let place = view.layout.place;
    let fields = view.dialog.form.fields.len();
    let is_cramped = fields > 0 && view.layout.is_cramped(&theme);
    let pins_field = is_cramped && fields == 1;
    let has_entry_beside = view.layout.is_sideways()
        && !view.layout.has_stage_beside(place, &theme)
        && form::has_keys(view);
    let column = has_entry_beside.then(|| Keypad::width(fields > 1));
    let width = Card::width(false) + column.unwrap_or(0.0) / 2.0;
    let mut card = Card::begin(ui, view.id("card"), view.layout, place, width);
    if let Some(width) = column {
        card.put_entry_beside(width);
    }
    card.content(ui, |ui| {
        (extras.above)(ui, view);
        title(ui, view, extras.beside_title);
        if is_cramped {
            urgent_first(ui, view, &extras);
        } else {
            in_reading_order(ui, view, &extras);
        }
        choices::asides(ui, view);
        (extras.at_end)(ui, view);
    });
    card.entry(ui, |ui| {
        if pins_field {
            form::lone_field(ui, view);
        }
        let is_tall = if has_entry_beside { fields > 1 } else { has_room_for_tall_keys(ui, view) };
        form::keys(ui, view, is_tall);
    });
    card.note_keys(view.keypad.area);
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn in_reading_order(ui: &mut Ui, view: &mut View, extras: &Extras) {
    lines(ui, view);
    (extras.under_heading)(ui, view);
    form::presets(ui, view);
    if let Some(longest) = extras.longest_advice {
        form::lone_field(ui, view);
        let end = ui.cursor().top() + form::room_for_remarks(ui, view, longest);
        form::remarks(ui, view);
        ui.add_space((end - ui.cursor().top()).max(0.0));
    } else {
        form::fields(ui, view);
    }
}

/// The order for a cramped card, whose end may be out of view: fields and problems come first.
fn urgent_first(ui: &mut Ui, view: &mut View, extras: &Extras) {
    let top = ui.cursor().top();
    if view.dialog.form.fields.len() == 1 {
        form::remarks(ui, view);
    } else {
        form::fields(ui, view);
    }
    let remarks = ui.cursor().top() - top;
    (extras.under_heading)(ui, view);
    lines(ui, view);
    if let Some(longest) = extras.longest_advice {
        ui.add_space((form::room_for_remarks(ui, view, longest) - remarks).max(0.0));
    }
    form::presets(ui, view);
}

fn has_room_for_tall_keys(ui: &Ui, view: &View) -> bool {
    let theme = Theme::of(ui);
    view.dialog.form.fields.len() == 1
        && theme.is_compact
        && view.layout.screen.height() >= theme.scaled(TALL_SCREEN)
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
    title(ui, view, Extras::NONE.beside_title);
    lines(ui, view);
}

fn title(ui: &mut Ui, view: &mut View, beside_title: TitleDecoration) {
    let theme = Theme::of(ui);
    let dialog = view.dialog;
    let font = theme.heading();
    let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let mut line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), line_height));
    let mut bottom = line.bottom();
    if !dialog.choices.iter().any(|choice| choice.is_cancel) {
        // Any higher, and the card's edge would cut it off.
        let middle = line.center().y.max(line.top() + Theme::TARGET / 2.0 - RING_ROOM);
        let centre = egui::pos2(line.right() + 4.0 - Theme::TARGET / 2.0, middle);
        let close = Rect::from_center_size(centre, egui::Vec2::splat(Theme::TARGET));
        choices::close_button(ui, view, close);
        line.max.x -= Theme::TARGET;
        bottom = close.bottom();
        ui.add_space(middle - line.center().y);
    }
    line.max.x -= beside_title(ui, line);
    ui.allocate_ui(line.size(), |ui| {
        widgets::text(ui, &dialog.title, font, theme.colours.of_tone(dialog.tone).text)
    });
    ui.add_space((bottom - ui.cursor().top()).max(0.0));
}

fn lines(ui: &mut Ui, view: &View) {
    for words in &view.dialog.lines {
        widgets::paragraph(ui, words);
    }
}
