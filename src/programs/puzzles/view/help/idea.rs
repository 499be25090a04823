//! The card that tells a host's idea, with its picture.

use bevy_egui::egui::Ui;

use crate::programs::puzzles::flow::help::idea::IdeaBody;
use crate::programs::puzzles::view::host_view::IDEA_ASPECT;
use crate::programs::puzzles::view::hosts::view_of;
use crate::window::dialog::standard::{self, Extras};
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, IdeaBody(host): &IdeaBody) {
    let under_heading = &|ui: &mut Ui, _: &mut View| {
        let theme = Theme::of(ui);
        ui.add_space(theme.gap());
        let frame = widgets::row(ui, theme.roomy_or_compact(190.0, 120.0));
        ui.painter().rect_filled(frame, Theme::CORNER, theme.colours.night_centre);
        widgets::picture(ui, frame.shrink(12.0), IDEA_ASPECT, &(view_of(host).idea_picture)());
    };
    standard::draw(ui, view, Extras { under_heading, ..Extras::NONE });
}
