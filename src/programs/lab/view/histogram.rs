//! The test frame's report on one pair of bounds, with its draws as a chart.

use bevy_egui::egui::Ui;

use super::bars::Chart;
use super::full_screen_card::{FullScreenCard, chart_in_free_height};
use crate::common::words::{percent_to, t};
use crate::programs::lab::flow::phrases::brief;
use crate::programs::lab::rules::Histogram;
use crate::shell::dialog::Body;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// Bars are labelled only with numbers of up to this many characters.
const LONGEST_FACE: usize = 6;

pub fn draw(ui: &mut Ui, view: &mut View, histogram: &Histogram) {
    let Histogram { low, high, draws, progress, .. } = *histogram;
    let has_faces = high.abs_diff(low) < histogram.bars.len() as u64
        && [low, high].iter().all(|end| end.to_string().len() <= LONGEST_FACE);
    let faces: Vec<_> =
        if has_faces { (low..=high).map(|face| face.to_string()).collect() } else { Vec::new() };
    let chart = Chart { histogram, faces: &faces, name: &t!("histogram", draws), has_band: true };
    let mut screen = FullScreenCard::begin(ui, view);
    let chips_go_in_content = screen.chips_go_in_content();
    screen.card.content(ui, |ui| {
        standard::heading(ui, view);
        ui.add_space(Theme::of(ui).gap());
        chart_in_free_height(
            ui,
            |ui, height| chart.draw(ui, height),
            |ui| {
                if !has_faces {
                    widgets::ends(ui, &brief(&low.to_string()), &brief(&high.to_string()));
                }
                let so_far = || t!("histogram-growing", draws, share = percent_to(progress, 0));
                widgets::aside(ui, &histogram.lines().pop().unwrap_or_else(so_far));
                if chips_go_in_content {
                    choices::asides(ui, view);
                }
            },
        );
    });
    screen.end(ui, view);
}
