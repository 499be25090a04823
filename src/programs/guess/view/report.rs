//! The report: a table with a row for each match.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{self, Color32, Key, Ui};

use super::review;
use crate::common::parsing::digits::grouped;
use crate::common::words::t;
use crate::programs::guess::flow::play::second_try::TryAgain;
use crate::programs::guess::flow::report::body;
use crate::programs::guess::flow::report::body::{Report, ShowReview};
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::modes::Guesser;
use crate::programs::guess::rules::{NumberRange, Outcome};
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip, Table};

/// The height that the card needs besides the table's rows.
const HEIGHT_WITHOUT_ROWS: f32 = 350.0;

pub fn draw(ui: &mut Ui, view: &mut View, report: &Report) {
    let theme = Theme::of(ui);
    let played = report.game.played();
    let shown = view.draft.row.unwrap_or(played.len().saturating_sub(1));
    let has_reviews = report.has_reviews() && !played.is_empty();
    let is_wide = has_reviews && view.layout.has_two_columns(&theme);
    let draw_review = |ui: &mut Ui, view: &mut View| {
        let Some((words, record)) = report.review(shown).zip(played[shown].record.as_ref()) else {
            widgets::aside(ui, &t!("report-no-review", number = shown + 1));
            return;
        };
        if let Some(position) = review::draw(ui, shown + 1, &words, record, !report.is_final) {
            view.choose(TryAgain(position));
        }
        details(ui, view, [words.details, report.totals()].concat());
    };
    let width = Card::width(is_wide);
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::Centre, width);
    if is_wide {
        card.side(ui, |ui| draw_review(ui, view));
    }
    // Where the card may scroll, Copy comes first so that it is in view.
    let is_code_first = view.layout.is_cramped(&theme) || !view.layout.has_two_columns(&theme);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        if is_code_first {
            code_and_copy(ui, view, report);
        }
        if has_reviews && !is_wide {
            draw_review(ui, view);
            ui.add_space(theme.gap());
        }
        table(ui, view, &report.game, is_wide || !has_reviews);
        ui.add_space(theme.gap());
        if !is_code_first {
            code_and_copy(ui, view, report);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
    speak_review(ui, view, report);
}

/// A Details switch, and the exact figures while it is on.
fn details(ui: &mut Ui, view: &mut View, lines: Vec<String>) {
    if lines.is_empty() {
        return;
    }
    let chip = Chip {
        is_on: Some(view.draft.shows_details),
        ..Chip::new(view.id("details"), t!("details"))
    };
    view.draft.shows_details ^= widgets::chips(ui, &[chip], false).is_some();
    if view.draft.shows_details {
        for line in &lines {
            widgets::aside(ui, line);
        }
    }
}

/// Makes a screen reader speak a match's review when the player selects its row.
fn speak_review(ui: &Ui, view: &View, report: &Report) {
    if report.was_chosen {
        ui.ctx().accesskit_node_builder(view.id("review"), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(report.review_lines().join("\n"));
        });
    }
}

fn range_cell(range: NumberRange) -> String {
    t!("range", low = grouped(range.low()), high = grouped(range.high()))
}

fn result_cell(outcome: Outcome, game: &RunningGame, theme: &Theme) -> (String, Color32) {
    match outcome {
        // When the host does the guessing, "Win" would not say who won.
        Outcome::Win if game.mode.guesser == Guesser::Host => {
            (t!("report-host-won"), theme.colours.ink)
        }
        Outcome::Win => (t!("report-win"), theme.colours.right.text),
        Outcome::Loss => (t!("report-loss"), theme.colours.too_high.text),
        Outcome::Unfinished => (t!("report-unfinished"), theme.colours.quiet_ink),
    }
}

fn longest_cells(game: &RunningGame, theme: &Theme) -> Option<Vec<String>> {
    let played = game.played();
    let digits =
        |number: i64| number.unsigned_abs().checked_ilog10().unwrap_or(0) + u32::from(number < 0);
    let ranges = played.iter().map(|line| line.range);
    let range = ranges.max_by_key(|range| digits(range.low()) + digits(range.high()))?;
    let results = [Outcome::Win, Outcome::Loss, Outcome::Unfinished]
        .into_iter()
        .filter(|outcome| played.iter().any(|line| line.outcome == *outcome));
    let result =
        results.map(|outcome| result_cell(outcome, game, theme).0).max_by_key(String::len)?;
    let guesses = played.iter().map(|line| line.guesses).max()?;
    Some(vec![played.len().to_string(), range_cell(range), result, guesses.to_string()])
}

fn table(ui: &mut Ui, view: &mut View, game: &RunningGame, may_be_tall: bool) {
    let theme = Theme::of(ui);
    let played = game.played();
    let Some(longest) = longest_cells(game, &theme) else { return };
    let last = played.len() - 1;
    let before = view.draft.row;
    let up = ui.input(|input| input.num_presses(Key::ArrowUp));
    let down = ui.input(|input| input.num_presses(Key::ArrowDown));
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
        longest,
        most_height: if may_be_tall {
            view.layout.screen.height() - theme.scaled(HEIGHT_WITHOUT_ROWS) - 130.0
        } else {
            0.0
        },
        selected: Some(selected),
        scroll_to_selected: before != Some(selected),
    };
    let clicked = table.show(ui, |index| {
        let line = &played[index];
        let colours = theme.colours;
        let plain = |cell: &dyn ToString| (cell.to_string(), colours.ink);
        (
            body::line(index + 1, line),
            vec![
                plain(&(index + 1)),
                plain(&range_cell(line.range)),
                result_cell(line.outcome, game, &theme),
                plain(&line.guesses),
            ],
        )
    });
    let row = clicked.unwrap_or(selected);
    if row != before.unwrap_or(last) {
        view.choose(ShowReview(row));
    }
    view.draft.row = Some(row);
}

fn code_and_copy(ui: &mut Ui, view: &mut View, report: &Report) {
    let Some(code) = &report.code_line() else { return choices::asides(ui, view) };
    let theme = Theme::of(ui);
    let width = widgets::text_width(ui, code, &theme.small()) + theme.gap();
    if width + widgets::chips_width(ui, &choices::aside_chips(view)) > ui.available_width() {
        choices::asides(ui, view);
        widgets::aside(ui, code);
        return;
    }
    let line = widgets::row(ui, Theme::TARGET.max(theme.scaled(28.0)));
    widgets::aside(
        &mut widgets::inside(ui, line.with_min_y(line.center().y - theme.scaled(11.0))),
        code,
    );
    choices::asides(&mut widgets::inside(ui, line.with_min_x(line.left() + width)), view);
}
