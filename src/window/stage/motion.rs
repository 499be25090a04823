//! Easing. Frames are asked for only while something moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::StageSystems;
use super::shape::Shape;
use crate::window::theme::Theme;

const USUAL_SECONDS: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_shapes.in_set(StageSystems::Move));
}

pub trait Blend: Copy + PartialEq {
    /// The value that lies `share` of the way to `to`.
    fn blend(self, to: Self, share: f32) -> Self;

    /// The same under reduced motion, where nothing may travel.
    fn fade(self, to: Self, _share: f32) -> Self {
        to
    }
}

/// The real time. The virtual clock would not count the time that the app slept.
#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time<Real>>,
    theme: Res<'w, Theme>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Clock<'_> {
    pub fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    /// How far a motion has come, from 0 to 1. It keeps the app awake until the end.
    pub fn progress(&mut self, start: f64, seconds: f32) -> f32 {
        let share = (self.now() - start) as f32 / seconds;
        if share < 1.0 {
            self.redraw.write(RequestRedraw);
        }
        share.clamp(0.0, 1.0)
    }
}

/// A value that glides to wherever it is sent.
#[derive(Component, Debug, Clone, Copy)]
pub struct Eased<T: Send + Sync + 'static> {
    from: T,
    to: T,
    start: f64,
    seconds: f32,
}

impl<T: Blend + Send + Sync> Eased<T> {
    pub fn at(value: T) -> Self {
        Self { from: value, to: value, start: f64::NEG_INFINITY, seconds: USUAL_SECONDS }
    }

    pub fn taking(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Arrives at once.
    pub fn put(&mut self, value: T) {
        *self = Self::at(value).taking(self.seconds);
    }

    pub fn goal(&self) -> T {
        self.to
    }

    pub fn send(&mut self, to: T, clock: &mut Clock) {
        self.send_after(0.0, to, clock);
    }

    pub fn send_after(&mut self, delay: f32, to: T, clock: &mut Clock) {
        if self.to != to {
            *self = Self {
                from: self.value(clock),
                to,
                start: clock.now() + f64::from(delay),
                ..*self
            };
        }
    }

    pub fn value(&self, clock: &mut Clock) -> T {
        match clock.progress(self.start, self.seconds) {
            1.0 => self.to,
            share if clock.theme.is_calm => self.from.fade(self.to, share),
            share => self.from.blend(self.to, EaseFunction::CubicOut.sample_clamped(share)),
        }
    }
}

fn move_shapes(mut clock: Clock, mut shapes: Query<(&Eased<Shape>, &mut Shape)>) {
    for (eased, mut shape) in &mut shapes {
        shape.set_if_neq(eased.value(&mut clock));
    }
}
