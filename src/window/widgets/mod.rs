//! The house widgets. Nothing on screen is drawn in egui's stock style.

mod button;
mod chart;
mod chips;
mod icon;
mod strip;
mod table;

use bevy_egui::egui::{self, Color32, FontId, Rect, Response, RichText, Ui, vec2};

pub use button::{Button, focus_ring, follow_focus, pressable};
pub use chart::chart;
pub use chips::{Chip, chips, chips_width};
pub use icon::Icon;
pub use strip::{Mark, tile_strip};
pub use table::{Table, sheet};

use super::theme::Theme;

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

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that is `least` or more.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= least).unwrap_or(10.0) * power
}

/// Takes the full width, and `height`.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Cuts `area` into `count` equal columns.
pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (area.width() + gap) / count as f32 - gap;
    (0..count).map(move |column| {
        let offset = vec2((width + gap) * column as f32, 0.0);
        Rect::from_min_size(area.min + offset, vec2(width, area.height()))
    })
}

/// A `Ui` that fills `area` from the top down, and takes no room in its parent.
pub fn inside(ui: &mut Ui, area: Rect) -> Ui {
    let area = Rect::from_min_max(area.min, area.max.max(area.min));
    ui.new_child(egui::UiBuilder::new().max_rect(area))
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
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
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
        name(ui, area, &format!("{label} {value}"));
    }
}
