//! Which numbers the number line shows, and where.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};

use crate::programs::guess::rules::Match;
use crate::window::style::theme::Theme;

/// The view shows this share of extra numbers on each side, so that the guesses that bound the
/// range stay in sight.
const MARGIN: f64 = 0.08;
const WIDEST: f32 = 1060.0;
/// A line with less height than this is a bare bar.
const LABELLED_HEIGHT: f32 = 90.0;

/// The stretch of numbers in view. `f32` could not tell neighbours apart near a billion.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Zoom {
    pub from: f64,
    pub to: f64,
}

impl StableInterpolate for Zoom {
    fn interpolate_stable(&self, to: &Self, progress: f32) -> Self {
        // The span shrinks by a constant factor over time, so that a deep zoom looks steady.
        let before = self.to - self.from;
        let after = to.to - to.from;
        let span = before * (after / before).powf(progress.into());
        let progress =
            if before == after { progress.into() } else { (before - span) / (before - after) };
        Self { from: self.from.lerp(to.from, progress), to: self.to.lerp(to.to, progress) }
    }
}

impl Zoom {
    pub fn on(current: &Match) -> Self {
        let range = current.range();
        let possible = current.still_possible();
        let margin = possible.count() as f64 * MARGIN;
        Self {
            from: (possible.low() as f64 - margin).max(range.low() as f64) - 0.5,
            to: (possible.high() as f64 + margin).min(range.high() as f64) + 0.5,
        }
    }

    /// The number at screen position `x` on the line in `area`, ignoring any zoom still under way.
    pub fn number_at(current: &Match, area: Rect, x: f32, theme: &Theme) -> i64 {
        let zoom = Self::on(current);
        let bar = bar_in(area, theme);
        let share = f64::from((x - bar.left()) / bar.width());
        (zoom.from.lerp(zoom.to, share).round() as i64)
            .clamp(current.range().low(), current.range().high())
    }
}

pub fn is_labelled(area: Rect, theme: &Theme) -> bool {
    area.height() >= theme.scaled(LABELLED_HEIGHT)
}

pub fn bar_in(area: Rect, theme: &Theme) -> Rect {
    let (y, height) = if is_labelled(area, theme) {
        (area.top() + theme.scaled(46.0) + 16.0, 16.0)
    } else {
        (area.center().y, 8.0)
    };
    Rect::from_center_size(
        pos2(area.center().x, y),
        vec2((area.width() - 12.0).min(WIDEST), height),
    )
}
