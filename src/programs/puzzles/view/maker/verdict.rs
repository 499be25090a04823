//! Draws the verdict and its buttons, and has it spoken.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::controls::heading_font;
use crate::common::words::t;
use crate::programs::puzzles::flow::maker::screen::MakerBody;
use crate::programs::puzzles::flow::maker::verdict::{BARS, Hardness};
use crate::programs::puzzles::rules::Host;
use crate::programs::puzzles::view::hosts::view_of;
use crate::shell::dialog::Rank;
use crate::shell::dialog::stack::Dialogs;
use crate::window::dialog::view::View;
use crate::window::screen_reader::{Announcement, Remark};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

/// A change keeps the dialog, so only a page, which follows every change, would speak it otherwise.
pub fn speak(dialogs: Res<Dialogs>, news: Res<Announcement>, mut remark: ResMut<Remark>) {
    if let Some(body) = dialogs.top().and_then(|dialog| dialog.body_as::<MakerBody>())
        && !news.stands_alone
    {
        remark.0 = body.verdict.in_words().join(" ");
    }
}

/// `is_brief` leaves out the question over the meter, and the gaps.
pub fn draw(ui: &mut Ui, body: &MakerBody, is_brief: bool) {
    let theme = Theme::of(ui);
    let verdict = &body.verdict;
    ui.spacing_mut().item_spacing.y = if is_brief { 0.0 } else { theme.gap() / 2.0 };
    let font = heading_font(&theme);
    widgets::text(ui, &verdict.headline(), font, theme.colours.of_tone(verdict.tone()).text);
    let details = verdict.details();
    for line in details.iter().take(1) {
        widgets::paragraph(ui, line);
    }
    for line in details.iter().skip(1) {
        widgets::aside(ui, line);
    }
    if let Some(playable) = verdict.playable() {
        if !is_brief {
            ui.add_space(theme.gap());
            widgets::aside(ui, &t!("maker-how-hard"));
        }
        meter(ui, body, playable.hardness);
    }
}

/// Bars and a word, on one line if they fit.
fn meter(ui: &mut Ui, body: &MakerBody, hardness: Option<Hardness>) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let font = theme.button();
    let name = hardness.map(Hardness::name).unwrap_or_default();
    let room = ui.available_width();
    let bars_width = room * 0.5;
    let words = ui.painter().layout(name.clone(), font.clone(), colours.ink, room);
    let shares_line = bars_width + theme.gap() + words.size().x <= room;
    let bar_height = font.size * 0.65;
    let area = widgets::row(ui, words.size().y + if shares_line { 0.0 } else { bar_height });
    let (side, start) = match shares_line {
        true => (Align2::LEFT_CENTER, vec2(bars_width + theme.gap(), 0.0)),
        false => (Align2::LEFT_TOP, vec2(0.0, bar_height)),
    };
    let bars = side.align_size_within_rect(vec2(bars_width, bar_height), area);
    paint_bars(ui, bars, body.editor.host, hardness);
    ui.painter().galley(area.min + start, words, colours.ink);
    if hardness.is_some() {
        widgets::name(ui, area, &name);
    }
}

pub fn paint_bars(ui: &Ui, area: Rect, host: &Host, hardness: Option<Hardness>) {
    let colours = Theme::of(ui).colours;
    for (number, bar) in (1..).zip(widgets::columns(area, BARS.into(), 4.0)) {
        let is_lit = hardness.is_some_and(|hardness| number <= hardness.bars);
        let fill = if is_lit { colours.of_ink(view_of(host).ink) } else { colours.soft };
        ui.painter().rect_filled(bar, area.height() / 2.0, fill);
    }
}

pub fn stacked_buttons_height(ui: &Ui, view: &View, width: f32) -> f32 {
    let height = |label| Button::height(ui, label, width) + Theme::of(ui).gap();
    view.dialog.choices.iter().map(|choice| height(&choice.label)).sum()
}

/// One button under the other, from the top of `area`.
pub fn draw_stacked_buttons(ui: &Ui, view: &mut View, mut area: Rect, body: &MakerBody) {
    let theme = Theme::of(ui);
    for (index, choice) in view.dialog.choices.iter().enumerate() {
        area.min.y += theme.gap();
        let line = area.with_max_y(area.top() + Button::height(ui, &choice.label, area.width()));
        area.min.y = line.bottom();
        let is_next = choice.rank == Rank::Main && body.verdict.playable().is_some();
        let button = Button::new(view.choice_id(index), &choice.label);
        if button.painted(is_next.then_some(theme.colours.amber)).show(ui, line) {
            view.press(index);
        }
    }
}
