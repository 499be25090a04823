//! Easing. Frames are asked for only while something moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::shape::Shape;
use crate::window::schedule::StageSystems;
use crate::window::style::theme::Theme;

const USUAL_SECONDS: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_shapes.in_set(StageSystems::Move));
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
    /// How it gets there under reduced motion, where nothing may travel.
    calmly: fn(&T, &T, f32) -> T,
}

impl Eased<Shape> {
    /// Under reduced motion it fades, where any other value jumps.
    pub fn fading(shape: Shape) -> Self {
        Self { calmly: Shape::fade, ..Self::at(shape) }
    }
}

impl<T: StableInterpolate + Copy + PartialEq + Send + Sync> Eased<T> {
    pub fn at(value: T) -> Self {
        Self {
            from: value,
            to: value,
            start: f64::NEG_INFINITY,
            seconds: USUAL_SECONDS,
            calmly: |_, to, _| *to,
        }
    }

    pub fn taking(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Arrives at once.
    pub fn put(&mut self, value: T) {
        *self = Self { from: value, to: value, start: f64::NEG_INFINITY, ..*self };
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
            share if clock.theme.reduced_motion => (self.calmly)(&self.from, &self.to, share),
            share => {
                self.from.interpolate_stable(&self.to, EaseFunction::CubicOut.sample_clamped(share))
            }
        }
    }
}

fn move_shapes(mut clock: Clock, mut shapes: Query<(&Eased<Shape>, &mut Shape)>) {
    for (eased, mut shape) in &mut shapes {
        shape.set_if_neq(eased.value(&mut clock));
    }
}
