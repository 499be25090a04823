//! Text in the house styles.

use bevy_egui::egui::{self, Color32, FontId, Rect, Response, RichText, Ui, vec2};

use super::arrange::{columns, row};
use crate::common::words::t;
use crate::window::theme::Theme;

/// Text that wraps.
pub fn text(ui: &mut Ui, words: &str, font: FontId, colour: Color32) -> Response {
    ui.add(egui::Label::new(RichText::new(words).font(font).color(colour)).wrap())
}

pub fn paragraph(ui: &mut Ui, words: &str) -> Response {
    let theme = Theme::of(ui);
    text(ui, words, theme.body(), theme.colours.ink)
}

pub fn aside(ui: &mut Ui, words: &str) -> Response {
    let theme = Theme::of(ui);
    text(ui, words, theme.small(), theme.colours.quiet_ink)
}

pub fn subheading(ui: &mut Ui, words: &str) -> Response {
    let theme = Theme::of(ui);
    text(ui, words, theme.subheading(), theme.colours.ink)
}

pub fn text_width(ui: &Ui, words: &str, font: &FontId) -> f32 {
    ui.painter().layout_no_wrap(words.into(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// `font`, made smaller if `words` would not fit `width` on one line.
pub fn fitted(ui: &Ui, words: &str, mut font: FontId, width: f32) -> FontId {
    font.size = (font.size * (width / text_width(ui, words, &font)).min(1.0)).floor().max(6.0);
    font
}

/// Gives something painted a name, for screen readers and tests.
pub fn name(ui: &Ui, area: Rect, words: &str) {
    ui.interact(area, ui.id().with(words), egui::Sense::hover())
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words));
}

/// A label on the night sky, set against one end of `line`.
pub fn pill(ui: &Ui, line: Rect, side: egui::Align2, words: &str) {
    let theme = Theme::of(ui);
    let font = fitted(ui, words, theme.body(), line.width() - 28.0);
    let size = vec2(text_width(ui, words, &font) + 28.0, line.height());
    let area = side.align_size_within_rect(size, line);
    ui.painter().rect_filled(area, area.height() / 2.0, theme.colours.glass);
    ui.painter().text(
        area.center(),
        egui::Align2::CENTER_CENTER,
        words,
        font,
        theme.colours.on_night,
    );
    name(ui, area, words);
}

/// Boxes side by side, each with a name over a large figure.
pub fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    if figures.is_empty() {
        return;
    }
    let theme = Theme::of(ui);
    ui.add_space(theme.gap());
    let line = row(ui, theme.scaled(68.0));
    for ((label, value), area) in figures.iter().zip(columns(line, figures.len(), theme.gap())) {
        ui.painter().rect_filled(area, Theme::CORNER, theme.colours.soft);
        let inner = area.shrink2(vec2(theme.roomy_or_compact(14.0, 8.0), 8.0));
        let write = |side: egui::Align2, words: &str, font, colour| {
            let font = fitted(ui, words, font, inner.width());
            ui.painter().text(side.pos_in_rect(&inner), side, words, font, colour);
        };
        write(egui::Align2::LEFT_TOP, label, theme.small(), theme.colours.quiet_ink);
        write(
            egui::Align2::LEFT_BOTTOM,
            &value.replace('-', "\u{2212}"),
            theme.display(27.0),
            theme.colours.ink,
        );
        name(ui, area, &t!("figure", name = label, value));
    }
}
