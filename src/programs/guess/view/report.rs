//! The report: a table with a row for each match.

use bevy_egui::egui::{self, Key, Ui};

use super::review;
use crate::common::words::t;
use crate::programs::guess::flow::phrases;
use crate::programs::guess::flow::report_body::{self, Report};
use crate::programs::guess::rules::{Game, Outcome};
use crate::window::card::Card;
use crate::window::layout::Place;
use crate::window::theme::Theme;
use crate::window::view::View;
use crate::window::widgets::{self, Table};
use crate::window::{choices, dialog_card};

/// What the card needs besides the table's rows.
const SURROUNDINGS: f32 = 350.0;

pub fn draw(ui: &mut Ui, view: &mut View, report: &Report) {
    let (theme, played) = (Theme::of(ui), report.game.played());
    let shown = view.draft.row.unwrap_or(played.len().saturating_sub(1));
    let has_reviews = report.game.is_players() && !played.is_empty();
    let is_wide = has_reviews && view.layout.has_two_columns(&theme);
    let draw_review = |ui: &mut Ui| match report.review(shown).zip(played[shown].record.as_ref()) {
        Some((words, record)) => review::draw(ui, shown + 1, &words, record),
        None => _ = widgets::aside(ui, &t!("report-no-review", number = shown + 1)),
    };
    let width = Card::width(is_wide);
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::Centre, width);
    if is_wide {
        card.side(ui, draw_review);
    }
    card.content(ui, |ui| {
        dialog_card::heading(ui, view);
        table(ui, view, &report.game, is_wide || !has_reviews);
        if has_reviews && !is_wide {
            ui.add_space(theme.gap());
            draw_review(ui);
        }
        ui.add_space(theme.gap());
        for line in report.totals() {
            widgets::aside(ui, &line);
        }
        if let Some(code) = report.code_line() {
            code_and_copy(ui, view, &code);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn table(ui: &mut Ui, view: &mut View, game: &Game, may_be_tall: bool) {
    let (theme, played) = (Theme::of(ui), game.played());
    let Some(last) = played.len().checked_sub(1) else { return };
    let before = view.draft.row;
    let (up, down) =
        ui.input(|input| (input.num_presses(Key::ArrowUp), input.num_presses(Key::ArrowDown)));
    if up + down > 0 {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let selected = (before.unwrap_or(last) + down).saturating_sub(up).min(last);
    let used = if theme.is_compact { t!("report-guesses") } else { t!("report-guesses-used") };
    let table = Table {
        id: view.id("matches"),
        columns: &[
            (t!("report-match"), 0.2),
            (t!("report-range"), 0.3),
            (t!("report-result"), 0.25),
            (used, 0.25),
        ],
        rows: played.len(),
        most_height: if may_be_tall {
            view.layout.screen.height() - theme.scaled(SURROUNDINGS) - 130.0
        } else {
            0.0
        },
        selected: Some(selected),
        shows_selected: before != Some(selected),
    };
    let clicked = table.show(ui, |index| {
        let (line, colours) = (&played[index], theme.colours);
        let result = match line.outcome {
            Outcome::Win => (t!("report-win"), colours.right.text),
            Outcome::Loss => (t!("report-loss"), colours.too_high.text),
            Outcome::Unfinished => (t!("report-unfinished"), colours.quiet_ink),
        };
        let plain = |cell: &dyn ToString| (cell.to_string(), colours.ink);
        (
            report_body::line(index + 1, line),
            vec![
                plain(&(index + 1)),
                plain(&phrases::range(line.range)),
                result,
                plain(&line.guesses),
            ],
        )
    });
    view.draft.row = clicked.or(Some(selected));
}

fn code_and_copy(ui: &mut Ui, view: &mut View, code: &str) {
    let theme = Theme::of(ui);
    let width = widgets::text_width(ui, code, &theme.small()) + theme.gap();
    if width + theme.scaled(96.0) > ui.available_width() {
        widgets::aside(ui, code);
        return choices::asides(ui, view);
    }
    let line = widgets::row(ui, Theme::TARGET.max(theme.scaled(32.0)));
    widgets::aside(
        &mut widgets::inside(ui, line.with_min_y(line.center().y - theme.scaled(11.0))),
        code,
    );
    choices::asides(&mut widgets::inside(ui, line.with_min_x(line.left() + width)), view);
}
