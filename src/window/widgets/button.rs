//! Buttons.

use bevy_egui::egui::{self, Color32, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::arrange::bring_into_view;
use super::icon::Icon;
use super::text::{centred, paint_centred, text_width};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;

const LIP: f32 = 3.0;
/// What a label leaves free of its button's width.
const MARGINS: f32 = 8.0;
const KEY_SIDE: f32 = 20.0;
const KEY_GAP: f32 = 6.0;

pub struct Button<'a> {
    id: Id,
    label: &'a str,
    icon: Option<Icon>,
    key: Option<&'a str>,
    paint: Option<Paint>,
    sense: Sense,
}

impl<'a> Button<'a> {
    pub fn new(id: Id, label: &'a str) -> Self {
        Self { id, label, icon: None, key: None, paint: None, sense: Sense::click() }
    }

    /// Draws the button raised and coloured. With `None` it stays flat.
    pub fn painted(self, paint: Option<Paint>) -> Self {
        Self { paint, ..self }
    }

    /// Shows an icon in place of the label. A screen reader still reads the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows the key that presses it, after the label. That takes [`Button::key_width`] more.
    pub fn keyed(self, key: Option<&'a str>) -> Self {
        Self { key, ..self }
    }

    pub fn key_width(ui: &Ui, key: Option<&str>) -> f32 {
        key.map_or(0.0, |_| Theme::of(ui).scaled(KEY_SIDE) + KEY_GAP)
    }

    /// Leaves the button out of the Tab order, as suits an on-screen key.
    pub fn pointer_only(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// The width that `label` needs.
    pub fn width(ui: &Ui, label: &str) -> f32 {
        let theme = Theme::of(ui);
        text_width(ui, label, &theme.button()) + theme.roomy_or_compact(44.0, 20.0)
    }

    /// The height that `label` needs, if it wraps to fit `width`.
    pub fn height(ui: &Ui, label: &str, width: f32) -> f32 {
        let theme = Theme::of(ui);
        let words = centred(ui, label, theme.button(), theme.colours.ink, width - MARGINS);
        theme.control_height().max(words.size().y + LIP)
    }

    /// Draws it, and says whether it was pressed.
    pub fn show(self, ui: &Ui, area: Rect) -> bool {
        let theme = Theme::of(ui);
        let colours = theme.colours;
        let painter = ui.painter();
        let response = pressable(ui, area, self.id, self.label, self.sense);
        let is_down = response.is_pointer_button_down_on();
        let mut face = area;
        if let Some(paint) = self.paint {
            painter.rect_filled(area.with_min_y(area.top() + LIP), Theme::CORNER, paint.lip);
            face.max.y -= LIP;
            face = face.translate(vec2(0.0, if is_down { LIP } else { 0.0 }));
        }
        let (fill, lit) = match self.paint {
            Some(paint) => (paint.face, colours.field),
            None => (colours.soft, colours.card.lip),
        };
        let glow = if response.hovered() || is_down { 0.25 } else { 0.0 };
        painter.rect_filled(face, Theme::CORNER, fill.lerp_to_gamma(lit, glow));
        if let Some(icon) = self.icon {
            icon.paint(
                painter,
                face.center(),
                theme.scaled(20.0).min(face.size().min_elem() * 0.6),
                colours.ink,
            );
        } else {
            let for_key = Self::key_width(ui, self.key);
            let room = face.width() - MARGINS - for_key;
            let words = centred(ui, self.label, theme.button(), colours.ink, room);
            if let Some(key) = self.key {
                key_cap(ui, face.center() + vec2((words.size().x + KEY_GAP) / 2.0, 0.0), key);
            }
            paint_centred(ui, face.center() - vec2(for_key / 2.0, 0.0), words);
        }
        focus_ring(ui, &response, Theme::CORNER.into(), colours.focus);
        response.clicked()
    }
}

fn key_cap(ui: &Ui, centre: egui::Pos2, key: &str) {
    let theme = Theme::of(ui);
    let ink = theme.colours.ink;
    let side = theme.scaled(KEY_SIDE);
    let cap = Rect::from_center_size(centre, egui::Vec2::splat(side));
    ui.painter().rect_stroke(cap, 5, (1.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
    ui.painter().text(centre, egui::Align2::CENTER_CENTER, key, theme.small(), ink);
}

/// Makes `area` act as a button that a screen reader calls `name`. The caller paints it.
pub fn pressable(ui: &Ui, area: Rect, id: Id, name: &str, sense: Sense) -> Response {
    let response = ui.interact(area, id, sense).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    follow_focus(ui, &response);
    response
}

/// Scrolls to a control when the keyboard reaches it.
pub fn follow_focus(ui: &Ui, response: &Response) {
    if holds_focus(response) {
        bring_into_view(ui, "focus", response.id, response.rect);
    }
}

/// Unlike `Response::has_focus`, this holds while the window is in the background too.
fn holds_focus(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

pub fn focus_ring(ui: &Ui, response: &Response, corner: f32, colour: Color32) {
    if holds_focus(response) && Theme::of(ui).shows_focus {
        let ring = response.rect.expand(2.0);
        let stroke = Stroke::new(3.0, colour);
        ui.painter().rect_stroke(ring, corner + 2.0, stroke, StrokeKind::Outside);
    }
}
