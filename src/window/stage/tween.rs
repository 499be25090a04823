//! Animation from one value to another. The app is kept awake only while something moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::shape::Shape;
use crate::window::style::theme::Theme;

/// How long a tween takes unless it is told otherwise.
pub const DEFAULT_SECONDS: f32 = 0.22;

/// Times animations. It reads real time, since Bevy's virtual time skips the time spent asleep.
#[derive(SystemParam)]
pub struct AnimationClock<'w> {
    time: Res<'w, Time<Real>>,
    theme: Res<'w, Theme>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl AnimationClock<'_> {
    pub fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    /// How far an animation has come, from 0 to 1. Until it reaches 1, this asks for another frame.
    pub fn progress(&mut self, start: f64, seconds: f32) -> f32 {
        let progress = (self.now() - start) as f32 / seconds;
        if progress < 1.0 {
            self.redraw.write(RequestRedraw);
        }
        progress.clamp(0.0, 1.0)
    }
}

/// A value that moves smoothly to its latest target.
#[derive(Component, Debug, Clone, Copy)]
pub struct Tween<T: Send + Sync + 'static> {
    from: T,
    to: T,
    start: f64,
    seconds: f32,
    /// Replaces the usual interpolation when the player has asked for reduced motion.
    interpolate_without_motion: fn(&T, &T, f32) -> T,
}

impl Tween<Shape> {
    /// With reduced motion, this tween fades to its target. Any other jumps to it.
    pub fn fading(shape: Shape) -> Self {
        Self { interpolate_without_motion: Shape::fade, ..Self::new(shape) }
    }
}

impl<T: StableInterpolate + Copy + PartialEq + Send + Sync> Tween<T> {
    pub fn new(value: T) -> Self {
        Self {
            from: value,
            to: value,
            start: f64::NEG_INFINITY,
            seconds: DEFAULT_SECONDS,
            interpolate_without_motion: |_, to, _| *to,
        }
    }

    pub fn with_seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    pub fn jump_to(&mut self, value: T) {
        *self = Self { from: value, to: value, start: f64::NEG_INFINITY, ..*self };
    }

    pub fn move_to(&mut self, target: T, clock: &mut AnimationClock) {
        self.move_after(0.0, target, clock);
    }

    /// May be called in every frame: only a new target restarts the animation.
    pub fn move_after(&mut self, delay: f32, target: T, clock: &mut AnimationClock) {
        if self.to != target {
            self.from = self.value(clock);
            self.to = target;
            self.start = clock.now() + f64::from(delay);
        }
    }

    pub fn value(&self, clock: &mut AnimationClock) -> T {
        let progress = clock.progress(self.start, self.seconds);
        if progress == 1.0 {
            self.to
        } else if clock.theme.reduced_motion {
            (self.interpolate_without_motion)(&self.from, &self.to, progress)
        } else {
            self.from.interpolate_stable(&self.to, EaseFunction::CubicOut.sample_clamped(progress))
        }
    }
}
