//! Scan, for a projector or a phone: the camera's picture, the greeting, and who is still missing.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::roll;
use crate::programs::class::flow::board::collect::scan::{Greeting, Scanner};
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::Dialogs;
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::feedback::Feedback;
use crate::window::schedule::StageSystems;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const LOWEST_PICTURE: f32 = 120.0;

pub fn plugin(app: &mut App) {
    app.draw_body(draw).add_systems(Update, chime.in_set(StageSystems::Reset));
}

/// A pupil's own screen may hide the greeting from them, so each has a sound.
fn chime(dialogs: Res<Dialogs>, mut heard: Local<usize>, mut feedback: MessageWriter<Feedback>) {
    if let Some(scanner) = dialogs.top().and_then(|dialog| dialog.body_as::<Scanner>())
        && std::mem::replace(&mut *heard, scanner.codes_read) < scanner.codes_read
    {
        feedback.write(match scanner.headline.tone {
            Tone::Good => Feedback::Success,
            Tone::Bad => Feedback::Refusal,
            _ => Feedback::Answer,
        });
    }
}

fn draw(ui: &mut Ui, view: &mut View, scanner: &Scanner) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let has_side = view.layout.has_two_columns(&theme) || view.layout.is_sideways();
    let mut card = Card::filling(ui, view.id("card"), view.layout);
    if has_side {
        card.side(ui, |ui| greetings_and_roll(ui, view, scanner));
    }
    card.content(ui, |ui| {
        standard::heading(ui, view);
        let room = if has_side { ui.available_height() - 1.0 } else { screen.height() * 0.36 };
        widgets::viewfinder(ui, room.min(ui.available_width()).max(LOWEST_PICTURE));
        if !has_side {
            greetings_and_roll(ui, view, scanner);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn greetings_and_roll(ui: &mut Ui, view: &mut View, scanner: &Scanner) {
    banner(ui, &scanner.headline);
    widgets::aside(ui, &scanner.earlier.join("  "));
    roll::draw(ui, view, &scanner.roll, ui.available_height() - 1.0);
}

/// The latest greeting, large enough for a pupil to read past their own screen.
fn banner(ui: &mut Ui, headline: &Greeting) {
    let theme = Theme::of(ui);
    let paint = theme.colours.of_tone(headline.tone);
    let is_thanks = headline.tone == Tone::Good;
    let font =
        if is_thanks { theme.display(theme.by_screen(48.0, 26.0, 22.0)) } else { theme.heading() };
    let width = ui.available_width() - theme.gap() * 2.0;
    let longest =
        headline.words.split([' ', '-']).max_by_key(|word| word.len()).unwrap_or_default();
    let font = widgets::shrink_to_fit(ui, longest, font, width);
    let words = widgets::centred(ui, &headline.words, font, theme.colours.ink, width);
    // Room for two lines, so that what is below keeps still.
    let least = theme.scaled(theme.by_screen(150.0, 96.0, 80.0));
    ui.add_space(theme.gap() / 2.0);
    let area = widgets::row(ui, least.max(words.size().y + theme.gap() * 2.0));
    let fill = if headline.tone == Tone::Plain { theme.colours.soft } else { paint.face };
    ui.painter().rect_filled(area, Theme::CORNER, fill);
    widgets::paint_centred(ui, area.center(), words);
    widgets::name(ui, area, &headline.words);
}
