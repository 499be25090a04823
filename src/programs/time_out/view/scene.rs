//! A card with a picture of the story on top.

use bevy_egui::egui::Ui;

use crate::programs::time_out::flow::scene::Scene;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// With less height than this to spare, the picture is left out.
const SMALLEST: f32 = 70.0;
/// A picture's width over its height.
const ASPECT: f32 = 2.1;

pub fn draw(ui: &mut Ui, view: &mut View, scene: &Scene) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let spare =
        screen.height() - theme.scaled(if scene.figures.0.is_empty() { 260.0 } else { 480.0 });
    let above = &|ui: &mut Ui, _: &mut View| {
        if spare >= SMALLEST {
            let area = widgets::row(ui, spare.min((screen.width() * 0.38).min(196.0)));
            ui.add_space(8.0);
            ui.painter().rect_filled(area, 14, theme.colours.night_centre);
            for picture in scene.pictures() {
                widgets::picture(ui, area, ASPECT, picture);
            }
        }
    };
    let under_heading = &|ui: &mut Ui, _: &mut View| widgets::figures(ui, &scene.figures.0);
    standard::draw(ui, view, Extras { above, under_heading, ..Extras::NONE });
}
