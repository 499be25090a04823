//! The test frame's report on a pair, with its draws as a chart.

use bevy_egui::egui::Ui;

use super::bars::Chart;
use super::screenful::{Screenful, fill};
use crate::common::words::{percent_to, t};
use crate::programs::lab::flow::phrases::brief;
use crate::programs::lab::rules::Histogram;
use crate::shell::dialog::Body;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// The ends of a range with longer numbers are told by their power of two.
const LONGEST_FACE: usize = 6;

pub fn draw(ui: &mut Ui, view: &mut View, histogram: &Histogram) {
    let Histogram { low, high, draws, progress, .. } = *histogram;
    let has_faces = high.abs_diff(low) < histogram.bars.len() as u64
        && [low, high].iter().all(|end| end.to_string().len() <= LONGEST_FACE);
    let faces: Vec<_> =
        if has_faces { (low..=high).map(|face| face.to_string()).collect() } else { Vec::new() };
    let chart = Chart { histogram, faces: &faces, name: &t!("histogram", draws), has_band: true };
    let mut screen = Screenful::begin(ui, view);
    let leaves_asides = screen.leaves_asides();
    screen.card.content(ui, |ui| {
        standard::heading(ui, view);
        ui.add_space(Theme::of(ui).gap());
        fill(
            ui,
            |ui, height| chart.draw(ui, height),
            |ui| {
                if !has_faces {
                    widgets::ends(ui, &brief(&low.to_string()), &brief(&high.to_string()));
                }
                let so_far = || t!("histogram-growing", draws, share = percent_to(progress, 0));
                widgets::aside(ui, &histogram.lines().pop().unwrap_or_else(so_far));
                if leaves_asides {
                    choices::asides(ui, view);
                }
            },
        );
    });
    screen.end(ui, view);
}
