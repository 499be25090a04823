//! Statistics in boxes, each with a label over a large number.

use bevy_egui::egui::{Color32, Ui, vec2};

use super::arrange::{columns, row};
use super::text::{name, text_width, widest_word};
use crate::common::words::t;
use crate::window::style::theme::Theme;

/// Draws (label, value) pairs, with as many in a row as fit without breaking a word or a number.
pub fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let gap = theme.gap();
    let padding = vec2(theme.roomy_or_compact(14.0, 8.0), 7.0);
    let large = theme.display(theme.by_screen(27.0, 27.0, 22.0));
    let shown = |value: &str| value.replace('-', "\u{2212}");
    let needed = |(label, value): &(String, String)| {
        widest_word(ui, label, &theme.small()).max(text_width(ui, &shown(value), &large))
    };
    let widest = figures.iter().map(needed).fold(0.0, f32::max) + padding.x * 2.0;
    let across = ((ui.available_width() + gap) / (widest + gap)).max(1.0) as usize;
    for figures in figures.chunks(across) {
        let width = (ui.available_width() + gap) / figures.len() as f32 - gap - padding.x * 2.0;
        let set = |(label, value): &(String, String)| {
            let label = ui.painter().layout(label.clone(), theme.small(), colours.quiet_ink, width);
            (label, ui.painter().layout(shown(value), large.clone(), colours.ink, width))
        };
        let texts: Vec<_> = figures.iter().map(set).collect();
        let heights = texts.iter().map(|(label, value)| label.size().y + value.size().y);
        ui.add_space(gap);
        let line = row(ui, heights.fold(0.0, f32::max) + padding.y * 2.0);
        let boxes = columns(line, figures.len(), gap);
        for (((label, value), (top, bottom)), area) in figures.iter().zip(texts).zip(boxes) {
            let painter = ui.painter();
            let inner = area.shrink2(padding);
            painter.rect_filled(area, Theme::CORNER, colours.soft);
            painter.galley(inner.min, top, Color32::PLACEHOLDER);
            let corner = inner.left_bottom() - vec2(0.0, bottom.size().y);
            painter.galley(corner, bottom, Color32::PLACEHOLDER);
            name(ui, area, &t!("figure", name = label, value));
        }
    }
}
