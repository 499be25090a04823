//! Words that are large enough for the back row.

use bevy_egui::egui::Ui;

use crate::programs::class::flow::lessons::without_board::Projected;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, words: &Projected) {
    let theme = Theme::of(ui);
    let font = theme.display(theme.by_screen(54.0, 26.0, 20.0));
    let mut card = Card::filling(ui, view.id("card"), view.layout);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        ui.add_space(font.size / 2.0);
        widgets::text(ui, &words.text, font.clone(), theme.colours.ink);
        if let Some(answer) = &words.answer {
            ui.add_space(font.size);
            let answer = widgets::text(ui, answer, font, theme.colours.right.text);
            widgets::bring_into_view(ui, "answer", view.id("answer"), answer.rect);
        }
        ui.add_space(theme.gap());
        choices::asides(ui, view);
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}
