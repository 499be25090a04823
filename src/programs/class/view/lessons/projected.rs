//! Words that are large enough for the back row.

use bevy_egui::egui::{Rect, Ui, Vec2};

use crate::programs::class::flow::lessons::without_board::Projected;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets;

const PICTURE_SIDE: f32 = 280.0;

pub fn draw(ui: &mut Ui, view: &mut View, words: &Projected) {
    let theme = Theme::of(ui);
    let font = theme.display(theme.by_screen(48.0, 26.0, 20.0));
    let mut card = Card::filling(ui, view.id("card"), view.layout);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        ui.add_space(font.size / 2.0);
        if view.layout.has_two_columns(&theme) {
            let free = ui.available_rect_before_wrap();
            let corner = free.right_top() - Vec2::X * PICTURE_SIDE;
            let square = Rect::from_min_size(corner, Vec2::splat(PICTURE_SIDE));
            ui.painter().rect_filled(square, 28, theme.colours.night_centre);
            widgets::picture(ui, square.shrink(30.0), 1.0, words.picture);
            ui.set_max_width(free.width() - PICTURE_SIDE - font.size);
        }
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
