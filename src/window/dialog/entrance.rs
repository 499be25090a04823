//! How a dialog arrives: it eases in, or shakes at a refusal. Only its picture moves, so its
//! controls take input from the first frame.

use std::any::{Any, TypeId};
use std::f32::consts::TAU;

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Ui, vec2};

use crate::shell::dialog::{Dialog, DialogId, DialogKind};
use crate::window::stage::AnimationClock;
use crate::window::style::theme::Theme;

const SECONDS: f32 = 0.16;
const SHAKE_SECONDS: f32 = 0.32;

#[derive(Default)]
pub struct Entrance {
    shown: DialogId,
    /// The last dialog's shape: whether it is a notice, its body's type and its number of fields. A
    /// dialog of the same shape does not ease in.
    look: Option<(bool, Option<TypeId>, usize)>,
    arrived: Option<f64>,
    refused: Option<f64>,
}

impl Entrance {
    /// Says whether `dialog` has just come to the top.
    pub fn note(&mut self, dialog: &Dialog, is_refusal: bool, clock: &AnimationClock) -> bool {
        if std::mem::replace(&mut self.shown, dialog.id) == dialog.id {
            return false;
        }
        let body = dialog.body.as_deref();
        let is_notice =
            dialog.kind == DialogKind::Notice && !body.is_some_and(|body| body.is_ongoing());
        let look =
            (is_notice, body.map(|body| (body as &dyn Any).type_id()), dialog.form.fields.len());
        if self.look.replace(look).is_some_and(|before| before != look) {
            self.arrived = Some(clock.now());
        }
        self.refused = (is_refusal && dialog.kind == DialogKind::Prompt).then(|| clock.now());
        true
    }

    pub fn show(&self, ui: &mut Ui, clock: &mut AnimationClock, draw: impl FnOnce(&mut Ui)) {
        let mut left = |start: Option<f64>, seconds| {
            start.map_or(0.0, |start| 1.0 - clock.progress(start, seconds))
        };
        let arriving = left(self.arrived, SECONDS).powi(2);
        let shaking = left(self.refused, SHAKE_SECONDS);
        let context = ui.ctx().clone();
        let layer = ui.layer_id();
        let next_shape = || context.graphics_mut(|layers| layers.entry(layer).next_idx());
        let first = next_shape();
        ui.set_opacity(1.0 - 0.35 * arriving);
        draw(ui);
        let offset = vec2((shaking * TAU * 3.0).sin() * shaking * 9.0, arriving * 16.0).round();
        if offset != vec2(0.0, 0.0) && !Theme::of(ui).reduced_motion {
            let end = next_shape();
            let shift = TSTransform::from_translation(offset);
            context.graphics_mut(|layers| layers.entry(layer).transform_range(first, end, shift));
        }
    }
}
