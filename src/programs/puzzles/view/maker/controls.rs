//! What every piece of a workbench does: it is pressed, takes the focus, and can be pointed at.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Align2, Color32, FontId, Id, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::programs::puzzles::editors::editor::{Control, Place};
use crate::programs::puzzles::flow::maker::screen::Edit;
use crate::programs::puzzles::flow::maker::verdict::Verdict;
use crate::window::dialog::view::View;
use crate::window::style::palette::Paint;
use crate::window::style::theme::{ScreenClass, Theme, display_font};
use crate::window::widgets;

pub const GAP: f32 = 4.0;
pub const CORNER: f32 = Theme::CORNER as f32;

/// Draws one workbench, and notes what was pressed.
pub struct Controls<'a> {
    id: Id,
    verdict: &'a Verdict,
    pub next_draft: Option<String>,
}

impl<'a> Controls<'a> {
    pub fn new(view: &View, verdict: &'a Verdict) -> Self {
        Self { id: view.id("workbench"), verdict, next_draft: None }
    }

    pub fn finish(self, view: &mut View) {
        if let Some(draft) = self.next_draft {
            view.choose(Edit::To(draft));
        }
    }

    /// Makes `area` the control, and says whether it is hovered. The caller paints it. One that is at
    /// its limit keeps the focus, or else a held Enter would go on to press another.
    pub fn add(&mut self, ui: &Ui, area: Rect, key: impl Hash + Debug, control: &Control) -> bool {
        self.add_switch(ui, area, key, control, None)
    }

    pub fn add_switch(
        &mut self,
        ui: &Ui,
        area: Rect,
        key: impl Hash + Debug,
        control: &Control,
        is_on: Option<bool>,
    ) -> bool {
        let id = self.id.with(key);
        let response = widgets::pressable(ui, area, id, &control.name, Sense::click());
        ui.ctx().accesskit_node_builder(id, |node| {
            if let Some(is_on) = is_on {
                node.set_toggled(is_on.into());
            }
            if control.next.is_none() {
                node.set_disabled();
            }
        });
        let ring = response.clone().with_new_rect(area.shrink(2.0));
        widgets::focus_ring(ui, &ring, CORNER, Theme::of(ui).colours.amber.face);
        if response.clicked() {
            self.next_draft = control.next.clone();
        }
        response.hovered() && control.next.is_some()
    }

    /// A flat button with a few words or a sign on it.
    pub fn button(
        &mut self,
        ui: &Ui,
        area: Rect,
        key: impl Hash + Debug,
        control: &Control,
    ) -> Color32 {
        let colours = Theme::of(ui).colours;
        let is_hovered = self.add(ui, area, key, control);
        let (fill, ink) = match control.next {
            Some(_) => (colours.glass_lit, colours.card.face),
            None => (colours.ruled_out, colours.on_ruled_out),
        };
        ui.painter().rect_filled(area.shrink(2.0), CORNER, lit(ui, fill, is_hovered));
        ink
    }

    /// If the verdict points at `place`, rings `area` and pins an exclamation mark to it.
    pub fn point(&self, ui: &Ui, place: Place, area: Rect, corner: f32) {
        if !self.verdict.points_at(place) {
            return;
        }
        let colours = Theme::of(ui).colours;
        let painter = ui.painter();
        painter.rect_stroke(area, corner, (3.0, colours.too_high.face), StrokeKind::Middle);
        let pin = area.right_top() + vec2(-1.0, 1.0) * (corner * 0.3).max(5.0);
        painter.circle_filled(pin, 9.0, colours.too_high.face);
        painter.line_segment([pin - vec2(0.0, 5.5), pin + vec2(0.0, 1.5)], (2.6, colours.ink));
        painter.circle_filled(pin + vec2(0.0, 4.6), 1.6, colours.ink);
    }
}

pub fn lit(ui: &Ui, fill: Color32, is_hovered: bool) -> Color32 {
    if is_hovered { fill.lerp_to_gamma(Theme::of(ui).colours.amber.face, 0.25) } else { fill }
}

/// A phone has room only for a subheading.
pub fn heading_font(theme: &Theme) -> FontId {
    if theme.screen_class == ScreenClass::Large { theme.heading() } else { theme.subheading() }
}

/// The side of a square control that holds a short number.
pub fn key_side(theme: &Theme) -> f32 {
    theme.control_height().max(theme.button().size * 1.6)
}

/// The side of each of `count` keys: larger than usual where they still fit on one line.
pub fn roomy_key_side(ui: &Ui, count: usize) -> f32 {
    let theme = Theme::of(ui);
    let usual = key_side(&theme);
    let on_one_line = ((ui.available_width() + GAP) / count as f32 - GAP).floor();
    on_one_line.clamp(usual, usual * theme.roomy_or_compact(1.4, 1.0))
}

/// A number or a sign, which grows with a large key.
pub fn paint_label(ui: &Ui, area: Rect, label: impl ToString, ink: Color32) {
    let font = display_font((area.size().min_elem() * 0.42).max(Theme::of(ui).button().size));
    ui.painter().text(area.center(), Align2::CENTER_CENTER, label, font, ink);
}

pub fn paint_tile(ui: &Ui, area: Rect, paint: Paint, is_hovered: bool) {
    ui.painter().rect_filled(area, CORNER, paint.lip);
    ui.painter().rect_filled(
        area.with_max_y(area.bottom() - 3.0),
        CORNER,
        lit(ui, paint.face, is_hovered),
    );
}

/// A plus, or else a minus.
pub fn paint_sign(ui: &Ui, centre: Pos2, is_plus: bool, ink: Color32) {
    let reach = Theme::of(ui).scaled(7.0);
    for arm in [Some(Vec2::X), is_plus.then_some(Vec2::Y)].into_iter().flatten() {
        ui.painter()
            .line_segment([centre - arm * reach, centre + arm * reach], (reach * 0.42, ink));
    }
}

/// Takes the room for `count` cells in centred lines of an even length, and returns each one's area.
pub fn grid(ui: &mut Ui, count: usize, cell: Vec2) -> Vec<Rect> {
    let step = cell + Vec2::splat(GAP);
    let most_columns = (((ui.available_width() + GAP) / step.x) as usize).max(1);
    let lines = count.div_ceil(most_columns).max(1);
    let columns = count.div_ceil(lines).max(1);
    let area = widgets::row(ui, step.y * lines as f32 - GAP);
    let first = area.center_top() - vec2((step.x * columns as f32 - GAP) / 2.0, 0.0);
    let place = |index: usize| vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::from_min_size(first + place(index) * step, cell)).collect()
}

/// Takes a row for a centred sentence on the night sky.
pub fn sentence(ui: &mut Ui, words: &str, font: FontId) {
    let theme = Theme::of(ui);
    let galley = widgets::centred(ui, words, font, theme.colours.on_night, ui.available_width());
    let area = widgets::row(ui, galley.size().y);
    widgets::paint_centred(ui, area.center(), galley);
    widgets::name(ui, area, words);
}
