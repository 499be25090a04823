//! Text in Hunch's fonts and colours.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Galley, Pos2, Rect, Response, RichText, Ui, vec2,
};

use super::arrange::row;
use crate::window::style::theme::Theme;

/// Text that wraps.
pub fn text(ui: &mut Ui, words: &str, font: FontId, colour: Color32) -> Response {
    ui.add(egui::Label::new(RichText::new(words).font(font).color(colour)).wrap())
}

pub fn paragraph(ui: &mut Ui, words: &str) -> Response {
    let theme = Theme::of(ui);
    text(ui, words, theme.body(), theme.colours.ink)
}

/// Small, quiet text, for a remark.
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

/// The width under which `words` would have to break within a word.
pub fn widest_word(ui: &Ui, words: &str, font: &FontId) -> f32 {
    words.split(' ').map(|word| text_width(ui, word, font)).fold(0.0, f32::max)
}

/// Shrinks `font` until `words` fit `width`, but never below the smallest readable size.
pub fn shrink_to_fit(ui: &Ui, words: &str, mut font: FontId, width: f32) -> FontId {
    let size = font.size * (width / text_width(ui, words, &font)).min(1.0);
    font.size = size.floor().max(Theme::of(ui).small().size);
    font
}

/// Text that wraps at `width`, with each line centred.
pub fn centred(ui: &Ui, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    // A single letter on a narrow key has nowhere to break.
    let width = width.max(font.size * 1.2);
    let job = LayoutJob::simple(words.into(), font, colour, width);
    ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
}

pub fn paint_centred(ui: &Ui, centre: Pos2, words: Arc<Galley>) {
    ui.painter().galley(centre - words.rect.center().to_vec2(), words, Color32::PLACEHOLDER);
}

/// The labels of the two ends of a scale: on one line if they fit, and else on two.
pub fn ends(ui: &mut Ui, low: &str, high: &str) {
    let theme = Theme::of(ui);
    let width = ui.available_width();
    let [low, high] = [low, high]
        .map(|end| ui.painter().layout(end.into(), theme.small(), theme.colours.quiet_ink, width));
    let shares_line = low.size().x + theme.gap() + high.size().x <= width;
    let area = row(ui, low.size().y + if shares_line { 0.0 } else { high.size().y });
    ui.painter().galley(area.left_top(), low, Color32::PLACEHOLDER);
    ui.painter().galley(area.right_bottom() - high.size(), high, Color32::PLACEHOLDER);
}

/// Gives a painted area a label, so that screen readers and tests can find it.
pub fn name(ui: &Ui, area: Rect, words: &str) {
    ui.interact(area, ui.id().with(words), egui::Sense::hover())
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words));
}

/// The width that a [`pill`] needs.
pub fn pill_width(ui: &Ui, words: &str) -> f32 {
    let theme = Theme::of(ui);
    text_width(ui, words, &theme.body()) + theme.by_screen(28.0, 28.0, 20.0)
}

/// A rounded label on the night sky, at one end of `line`. It is not painted if it does not fit.
pub fn pill(ui: &Ui, line: Rect, side: Align2, words: &str) {
    let theme = Theme::of(ui);
    let area = side.align_size_within_rect(vec2(pill_width(ui, words), line.height()), line);
    if area.width() <= line.width() + 0.5 {
        let painter = ui.painter();
        let colours = theme.colours;
        painter.rect_filled(area, area.height() / 2.0, colours.glass);
        painter.text(area.center(), Align2::CENTER_CENTER, words, theme.body(), colours.on_night);
    }
    name(ui, area.intersect(line), words);
}
