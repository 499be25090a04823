//! The prompt, as a low strip. It keeps one height through a turn, so that nothing moves between the
//! press that picks a move and the press that plays it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontId, Id, Rect, Ui};

use super::notes;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::OpenMenu;
use crate::programs::puzzles::flow::screens::prompt::{TurnBody, Wording};
use crate::shell::dialog::{Choice, Rank};
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::card::{Card, RING_ROOM};
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, form};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

/// The strip's width where its words stand beside its controls, and where they stand over them.
const WIDE: f32 = 1140.0;
const NARROW: f32 = 560.0;
/// The least width of the words, if they are to stand beside the controls.
const WORDS_BESIDE: f32 = 300.0;
const FIELD: f32 = 104.0;
const TITLE_GAP: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.draw_body(draw_strip);
}

/// Records whether the hand of clue cards did not fit on the stage. The Menu button is then
/// labelled Cards, as it is the only way to reach them.
pub fn set_hand_is_off_stage(ui: &Ui, is_off_stage: bool) {
    ui.data_mut(|data| data.insert_temp(Id::new("hand"), is_off_stage));
}

/// One of the dialog's choices, as a button.
struct Control {
    choice: usize,
    label: String,
    width: f32,
}

fn draw_strip(ui: &mut Ui, view: &mut View, body: &TurnBody) {
    let theme = Theme::of(ui);
    let gap = theme.gap();
    let room = view.layout.room(Place::WithBoard, &theme).width();
    let paddings = Card::strip_padding(&theme) * 2.0;
    let (main, mut others) = controls(ui, view, body);
    let entry = theme.scaled(FIELD) + theme.control_height() + main.width + gap * 2.0;
    let in_one_row = entry + gap * 2.0 + row_width(&others, gap);
    let is_wide = room - paddings >= in_one_row + theme.scaled(WORDS_BESIDE);

    let width = if is_wide { WIDE } else { NARROW };
    let mut card = Card::strip(ui, view.id("card"), view.layout, width);
    let mut words_width = card.inner_width();
    if is_wide {
        card.put_entry_beside(in_one_row);
        words_width -= in_one_row + RING_ROOM * 2.5;
    } else {
        keep_to_one_row(view, &mut others, words_width, gap);
    }
    let height = steady_height(ui, view, body, words_width);
    card.content_of_height(ui, height, |ui| words(ui, view, body, words_width));
    card.entry(ui, |ui| {
        if is_wide {
            ui.add_space(((height - theme.control_height()) / 2.0).clamp(0.0, gap));
            let row = widgets::row(ui, theme.control_height());
            field_and_main(ui, view, &main, row.with_max_x(row.left() + entry));
            buttons(ui, view, &others, row.with_min_x(row.left() + entry + gap * 2.0));
            form::keys(ui, view, false);
        } else {
            ui.add_space(gap);
            let row = widgets::row(ui, theme.control_height());
            field_and_main(ui, view, &main, row);
            form::keys(ui, view, false);
            ui.add_space(gap - 2.0);
            let row = widgets::row(ui, theme.control_height());
            buttons(ui, view, &others, row);
        }
    });
    card.note_keys(view.keypad.area);
    card.end(ui);
}

/// Whether a card is picked up, and no number has been picked since.
fn holds_card(view: &View, body: &TurnBody) -> bool {
    body.without_card.is_some() && view.draft.values[0].is_empty()
}

/// The main button, and the others.
fn controls(ui: &Ui, view: &View, body: &TurnBody) -> (Control, Vec<Control>) {
    let theme = Theme::of(ui);
    let choices = &view.dialog.choices;
    let is_hand_off_stage = ui.data(|data| data.get_temp(Id::new("hand"))) == Some(true);
    let is_lesser = |choice: &Choice| matches!(choice.rank, Rank::Plain | Rank::Aside);
    let others = choices.iter().enumerate().filter(|(_, choice)| is_lesser(choice)).map(
        |(index, choice)| {
            let opens_hand = is_hand_off_stage && choice.answer.is(OpenMenu);
            let label = if opens_hand { t!("puzzle-cards") } else { choice.label.clone() };
            let width = widgets::text_width(ui, &label, &theme.button())
                + theme.roomy_or_compact(28.0, 12.0);
            Control { choice: index, label, width: width.max(Theme::TARGET) }
        },
    );
    let guess = t!("guess");
    let ask = t!("puzzle-ask");
    let for_ask = if body.cards.is_empty() { 0.0 } else { Button::width(ui, &ask) };
    let main = Control {
        choice: choices.iter().position(|choice| choice.rank == Rank::Main).unwrap_or_default(),
        width: Button::width(ui, &guess).max(for_ask).max(theme.roomy_or_compact(116.0, 90.0)),
        label: if holds_card(view, body) { ask } else { guess },
    };
    (main, others.collect())
}

/// The width of these buttons, and of the × after them.
fn row_width(controls: &[Control], gap: f32) -> f32 {
    controls.iter().map(|control| control.width + gap).sum::<f32>() + Theme::TARGET
}

/// Leaves out buttons, Undo first, until the rest fit in one row. All are in the menu too.
fn keep_to_one_row(view: &View, controls: &mut Vec<Control>, width: f32, gap: f32) {
    let is_menu = |control: &Control| view.dialog.choices[control.choice].answer.is(OpenMenu);
    while row_width(controls, gap) > width
        && let Some(first) = controls.iter().position(|control| !is_menu(control))
    {
        controls.remove(first);
    }
}

fn field_and_main(ui: &mut Ui, view: &mut View, main: &Control, row: Rect) {
    let theme = Theme::of(ui);
    let button = row.with_min_x(row.right() - main.width.max(row.width() * 0.4));
    form::edit_with_toggle(ui, view, 0, row.with_max_x(button.left() - theme.gap()));
    let id = view.choice_id(main.choice);
    if Button::new(id, &main.label).painted(Some(theme.colours.amber)).show(ui, button) {
        view.press(main.choice);
    }
}

fn buttons(ui: &Ui, view: &mut View, controls: &[Control], row: Rect) {
    let gap = Theme::of(ui).gap();
    let stretch = (row.width() - row_width(controls, gap)) / controls.len() as f32;
    let mut left = row.left();
    for control in controls {
        let area = row.with_min_x(left).with_max_x(left + control.width + stretch);
        if Button::new(view.choice_id(control.choice), &control.label).show(ui, area) {
            view.press(control.choice);
        }
        left = area.right() + gap;
    }
    choices::close_button(ui, view, row.with_min_x(row.right() - Theme::TARGET));
}

fn title_font(theme: &Theme) -> FontId {
    theme.display(theme.by_screen(28.0, 23.0, 20.0))
}

fn wording_of(view: &View) -> Wording {
    Wording { title: view.dialog.title.clone(), line: view.dialog.lines.join("\n") }
}

/// A title of two answers takes one line if both fit on it.
fn is_title_one_line(ui: &Ui, title: &str, width: f32) -> bool {
    let font = title_font(&Theme::of(ui));
    let widths = title.lines().map(|part| widgets::text_width(ui, part, &font) + TITLE_GAP);
    widths.sum::<f32>() - TITLE_GAP <= width
}

fn height_of(ui: &Ui, Wording { title, line }: &Wording, width: f32) -> f32 {
    let theme = Theme::of(ui);
    let height = |text: &str, font| {
        let galley = ui.painter().layout(text.into(), font, Color32::PLACEHOLDER, width);
        galley.size().y.ceil() + ui.spacing().item_spacing.y
    };
    let parts =
        title.lines().take(if is_title_one_line(ui, title, width) { 1 } else { usize::MAX });
    parts.map(|part| height(part, title_font(&theme))).sum::<f32>() + height(line, theme.body())
}

/// The height of the tallest words that this turn has shown, or that a press could bring.
fn steady_height(ui: &Ui, view: &View, body: &TurnBody, width: f32) -> f32 {
    let own = wording_of(view);
    let refused = (view.dialog.form.problems().next())
        .map(|problem| Wording { title: own.title.clone(), line: problem.clone() });
    let all = [&own].into_iter().chain(&refused).chain(&body.without_card).chain(&body.cards);
    let tallest = all.map(|wording| height_of(ui, wording, width)).fold(0.0, f32::max);

    // Picking a card up brings a new dialog, which must be no lower than the one that it follows.
    let id = Id::new("strip's height");
    let room = egui::vec2(width, Theme::of(ui).text_size);
    let height = match ui.data(|data| data.get_temp::<(egui::Vec2, f32)>(id)) {
        Some((same, before)) if same == room && body.without_card.is_some() => tallest.max(before),
        _ => tallest,
    };
    ui.data_mut(|data| data.insert_temp(id, (room, height)));
    height
}

fn words(ui: &mut Ui, view: &mut View, body: &TurnBody, width: f32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let own = wording_of(view);
    let wording = match &body.without_card {
        Some(wording) if !holds_card(view, body) => wording,
        _ => &own,
    };
    let problem = view.draft.current_problem(0, &view.dialog.form.fields[0]);

    // Of two answers, the last is the news. It comes first where the other might push it out of view.
    let tone = colours.of_tone(view.dialog.tone).text;
    let mut parts: Vec<_> = wording.title.lines().map(|part| (part, colours.ink)).collect();
    if let Some((_, colour)) = parts.last_mut() {
        *colour = tone;
    }
    let is_one_line = is_title_one_line(ui, &wording.title, width);
    if !is_one_line && view.layout.is_cramped(&theme) {
        parts.reverse();
    }
    let title = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = TITLE_GAP;
        for (part, colour) in &parts {
            widgets::text(ui, part, title_font(&theme), *colour);
        }
    };
    if is_one_line && parts.len() > 1 {
        ui.horizontal(title);
    } else {
        title(ui);
    }

    if let Some(problem) = problem {
        let shown = widgets::text(ui, problem, theme.body(), colours.too_high.text);
        widgets::bring_into_view(ui, "problem", view.field_id(0), shown.rect);
    } else {
        if let Some(forecast) = notes::unshown_forecast(ui) {
            widgets::text(ui, &forecast, theme.body(), colours.focus);
        }
        widgets::paragraph(ui, &wording.line);
    }
}
