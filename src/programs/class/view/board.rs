//! The board, for a projector: how to join at the left, and the chart over the table.

use bevy_egui::egui::{self, Color32, Rect, Ui, Vec2, vec2};

use super::{chart, joining};
use crate::common::words::t;
use crate::programs::class::flow::board::dialog::{BoardAction, BoardBody};
use crate::programs::class::flow::board::standings::{Standings, TurnChart};
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::dialog::{card, choices};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button, Chip, Table};

const WIDEST: f32 = 1240.0;
/// The least room for two columns.
const TWO_COLUMNS: Vec2 = vec2(740.0, 500.0);
const TWO_COLUMNS_WHILE_EMPTY: Vec2 = vec2(540.0, 0.0);
/// The width of the panel that says how to join, and the height that it needs besides its QR code.
const JOINING_WIDTH: f32 = 360.0;
const HEIGHT_AROUND_QR: f32 = 290.0;
/// The same before any result has come in, when the QR code has its panel to itself.
const HEIGHT_AROUND_LARGE_QR: f32 = 70.0;
/// What the table's panel needs besides its rows.
const HEIGHT_AROUND_ROWS: f32 = 96.0;

pub fn draw(ui: &mut Ui, view: &mut View, board: &BoardBody) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    // Hide the host, which would show through the gaps between the panels.
    view.layout.host_spot = None;
    let margin = theme.roomy_or_compact(18.0, 12.0);
    let width = theme.scaled(WIDEST).min(screen.width() - margin * 2.0);
    let page = Rect::from_center_size(screen.center(), vec2(width, screen.height() - margin * 2.0));
    card::scroll(ui, view.id("board"), page, |ui| {
        let floor = ui.cursor().top() + page.height() - 1.0;
        let least = if board.chart.is_some() { TWO_COLUMNS } else { TWO_COLUMNS_WHILE_EMPTY };
        let is_wide = width >= theme.scaled(least.x) && screen.height() >= theme.scaled(least.y);
        top_bar(ui, view, board, is_wide);
        ui.add_space(theme.gap());
        if is_wide {
            in_two_columns(ui, view, board, floor);
        } else {
            in_one_column(ui, view, board);
        }
    });
}

/// Whether a choice is about the results, and not about joining.
fn is_about_results(view: &View, chip: &Chip) -> bool {
    let mut choices = view.dialog.choices.iter().enumerate();
    choices.any(|(at, choice)| {
        view.choice_id(at) == chip.id && choice.answer.get::<BoardAction>().is_some()
    })
}

/// The Back button and the title, and on a wide screen the choices that are about the results.
fn top_bar(ui: &mut Ui, view: &mut View, board: &BoardBody, is_wide: bool) {
    let theme = Theme::of(ui);
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let back = [Chip::new(view.id("back"), t!("class-back"))];
    let taken = widgets::chips_width(ui, &back) + theme.gap() * 1.5;
    if widgets::chips(&mut widgets::inside(ui, free), &back, true).is_some() {
        view.choose(BoardAction::Back);
    }
    let mut chips = choices::aside_chips(view);
    chips.retain(|chip| is_wide && is_about_results(view, chip));
    let end =
        free.right() - (widgets::chips_width(ui, &chips) + 1.0).clamp(0.0, free.width() * 0.55);
    let buttons = &mut widgets::inside(ui, free.with_min_x(end));
    let pressed = widgets::chips(buttons, &chips, true);
    choices::press_chip(view, pressed);

    let is_beside = free.width() > taken * 4.0;
    let corner =
        if is_beside { vec2(taken, 4.0) } else { vec2(0.0, Theme::TARGET.max(theme.scaled(34.0))) };
    let words =
        &mut widgets::inside(ui, Rect::from_min_max(free.min + corner, free.max).with_max_x(end));
    let title = t!("labelled", name = view.dialog.title, value = board.game);
    widgets::text(
        words,
        &title,
        theme.display(theme.by_screen(26.0, 20.0, 18.0)),
        theme.colours.card.face,
    );
    for news in &view.dialog.lines {
        widgets::text(words, news, theme.body(), theme.colours.amber.face);
    }
    let bottom = words.min_rect().bottom().max(buttons.min_rect().bottom());
    widgets::row(ui, (bottom - free.top()).max(Theme::TARGET));
}

fn in_two_columns(ui: &mut Ui, view: &mut View, board: &BoardBody, floor: f32) {
    let theme = Theme::of(ui);
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let colours = theme.colours;
    let gap = theme.gap() * 1.5;
    let height = floor - free.top();
    let split = if board.chart.is_some() {
        theme.scaled(JOINING_WIDTH).min(free.width() * 0.4)
    } else {
        free.width() / 2.0
    };
    let mut left = widgets::inside(ui, free.with_max_x(free.left() + split));
    let mut right = widgets::inside(ui, free.with_min_x(free.left() + split + gap));
    match &board.chart {
        Some(shown) => {
            panel(&mut left, colours.card.face, height, |ui| {
                joining::draw(ui, board, height - theme.scaled(HEIGHT_AROUND_QR));
                tools(ui, view, true);
            });
            panel(&mut right, colours.glass, 0.0, |ui| chart_with_buttons(ui, view, shown));
            right.add_space(gap);
            let rest = floor - right.cursor().top();
            panel(&mut right, colours.card.face, rest, |ui| {
                table(ui, view, &board.standings, rest - theme.scaled(HEIGHT_AROUND_ROWS));
            });
        }
        None => {
            panel(&mut left, colours.card.face, height, |ui| match &board.qr {
                Some(code) => joining::qr_with_heading(
                    ui,
                    code,
                    height - theme.scaled(HEIGHT_AROUND_LARGE_QR),
                ),
                None => {
                    ui.add_space(height / 3.0);
                    joining::class_code(ui, board);
                }
            });
            panel(&mut right, colours.card.face, height, |ui| {
                ui.add_space((height - theme.scaled(HEIGHT_AROUND_QR) - gap * 4.0).max(0.0) / 2.5);
                if board.qr.is_some() {
                    joining::class_code(ui, board);
                }
                tools(ui, view, true);
                ui.add_space(gap);
                waiting(ui);
            });
        }
    }
    widgets::row(ui, left.min_rect().height().max(right.min_rect().height()));
}

fn in_one_column(ui: &mut Ui, view: &mut View, board: &BoardBody) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let height = view.layout.screen.height();
    // The page scrolls to the focus, so the main button comes first.
    panel(ui, colours.card.face, 0.0, |ui| tools(ui, view, false));
    ui.add_space(theme.gap());
    if let Some(shown) = &board.chart {
        panel(ui, colours.glass, 0.0, |ui| chart_with_buttons(ui, view, shown));
        ui.add_space(theme.gap());
        panel(ui, colours.card.face, 0.0, |ui| table(ui, view, &board.standings, height / 2.0));
        ui.add_space(theme.gap());
    }
    panel(ui, colours.card.face, 0.0, |ui| {
        joining::draw(ui, board, height * 0.55);
        if board.chart.is_none() {
            waiting(ui);
        }
    });
}

/// A rounded panel, as high as its content needs and at least `least`.
fn panel(ui: &mut Ui, fill: Color32, least: f32, add: impl FnOnce(&mut Ui)) {
    let padding = Theme::of(ui).roomy_or_compact(16.0, 10.0);
    let background = ui.painter().add(egui::Shape::Noop);
    let free = ui.available_rect_before_wrap();
    let content = &mut widgets::inside(ui, free.shrink(padding).with_max_y(f32::INFINITY));
    add(content);
    let area = widgets::row(ui, (content.min_rect().height() + padding * 2.0).max(least));
    ui.painter().set(background, egui::Shape::rect_filled(area, 18, fill));
}

fn waiting(ui: &mut Ui) {
    widgets::subheading(ui, &t!("class-waiting"));
    widgets::paragraph(ui, &t!("class-waiting-line"));
    ui.add_space(Theme::of(ui).gap());
}

/// The Add results button, and the secondary choices that are not in the top bar.
fn tools(ui: &mut Ui, view: &mut View, is_wide: bool) {
    if let Some(main) = view.dialog.choices.iter().position(|choice| choice.rank == Rank::Main) {
        let label = &view.dialog.choices[main].label;
        let line = widgets::row(ui, Button::height(ui, label, ui.available_width()));
        let button =
            Button::new(view.choice_id(main), label).painted(Some(Theme::of(ui).colours.amber));
        if button.show(ui, line) {
            view.press(main);
        }
    }
    ui.add_space(4.0);
    let mut chips = choices::aside_chips(view);
    chips.retain(|chip| !is_wide || !is_about_results(view, chip));
    let pressed = widgets::chips(ui, &chips, false);
    choices::press_chip(view, pressed);
}

/// The chart of one turn, and the buttons that step to another turn.
fn chart_with_buttons(ui: &mut Ui, view: &mut View, shown: &TurnChart) {
    let theme = Theme::of(ui);
    let staged =
        view.dialog.choices.iter().enumerate().filter(|(_, choice)| choice.rank == Rank::Staged);
    let chips: Vec<_> =
        staged.map(|(at, choice)| Chip::new(view.choice_id(at), choice.label.as_str())).collect();
    widgets::text(ui, &shown.title, theme.subheading(), theme.colours.card.face);
    ui.add_space(theme.gap() / 2.0);
    chart::draw(ui, shown);
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let taken = widgets::chips_width(ui, &chips) + 1.0;
    let room = free.width() - taken - theme.gap();
    let caption =
        |ui: &mut Ui| widgets::text(ui, &shown.caption, theme.body(), theme.colours.on_night);
    let pressed = if widgets::text_width(ui, &shown.caption, &theme.body()) <= room {
        caption(&mut widgets::inside(ui, free.with_min_y(free.top() + 9.0)));
        let buttons = &mut widgets::inside(ui, free.with_min_x(free.right() - taken));
        let pressed = widgets::chips(buttons, &chips, false);
        widgets::row(ui, buttons.min_rect().height() - 6.0);
        pressed
    } else {
        caption(ui);
        widgets::chips(ui, &chips, false)
    };
    choices::press_chip(view, pressed);
}

fn table(ui: &mut Ui, view: &mut View, standings: &Standings, most_height: f32) {
    let ink = Theme::of(ui).colours.ink;
    widgets::text(ui, &standings.finding, Theme::of(ui).button(), ink);
    let columns: Vec<_> =
        standings.headings.iter().cloned().zip([0.28, 0.36, 0.15, 0.21]).collect();
    let table = Table {
        id: view.id("results"),
        columns: &columns,
        rows: standings.lines.len(),
        longest: standings.longest.clone(),
        most_height,
        selected: None,
        scroll_to_selected: false,
    };
    let describe = |index: usize| {
        let line = &standings.lines[index];
        (line.spoken.clone(), line.cells.iter().map(|cell| (cell.clone(), ink)).collect())
    };
    let bar = |index: usize| Some((1, standings.lines[index].accuracy? as f32));
    if let Some(line) = table.show_with_bars(ui, describe, bar) {
        view.choose(BoardAction::Review(line));
    }
}
