//! The report: a table with a row for each match.

use bevy_egui::egui::{self, Key, Ui};

use crate::flow::guess::report;
use crate::rules::guess::{Game, Outcome};
use crate::window::card::Card;
use crate::window::dialog::{self, View};
use crate::window::layout::Place;
use crate::window::theme::Theme;
use crate::window::widgets::{self, Table};

const WIDTH: f32 = 520.0;
/// What the card needs besides the table's rows.
const SURROUNDINGS: f32 = 330.0;

pub fn draw(ui: &mut Ui, view: &mut View, game: &Game) {
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::Centre, WIDTH);
    card.content(ui, |ui| {
        dialog::heading(ui, view);
        table(ui, view, game);
        ui.add_space(6.0);
        widgets::aside(ui, &report::code_line(game));
    });
    card.footer(ui, |ui| dialog::buttons(ui, view));
    card.end(ui);
}

fn table(ui: &mut Ui, view: &mut View, game: &Game) {
    let (theme, played) = (Theme::of(ui), game.played());
    let Some(last) = played.len().checked_sub(1) else { return };
    let before = view.draft.row;
    let (up, down) =
        ui.input(|input| (input.num_presses(Key::ArrowUp), input.num_presses(Key::ArrowDown)));
    if up + down > 0 {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let selected = (before.unwrap_or(last) + down).saturating_sub(up).min(last);
    let used = if theme.is_compact { "Guesses" } else { "Guesses used" };
    let table = Table {
        id: view.id("matches"),
        columns: &[("Match", 0.2), ("Range", 0.3), ("Result", 0.25), (used, 0.25)],
        rows: played.len(),
        most_height: view.layout.screen.height() - theme.scaled(SURROUNDINGS) - 100.0,
        selected: Some(selected),
        shows_selected: before != Some(selected),
    };
    let clicked = table.show(ui, |index| {
        let (line, colours) = (&played[index], theme.colours);
        let result = match line.outcome {
            Outcome::Win => ("Win".into(), colours.right.text),
            Outcome::Loss => ("Loss".into(), colours.too_high.text),
            Outcome::Unfinished => ("Unfinished".into(), colours.quiet_ink),
        };
        let plain = |cell: &dyn ToString| (cell.to_string(), colours.ink);
        (
            report::line(index + 1, line),
            vec![plain(&(index + 1)), plain(&line.range), result, plain(&line.guesses)],
        )
    });
    view.draft.row = clicked.or(Some(selected));
}
