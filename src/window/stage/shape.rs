//! The stage's only primitive: a rounded box, which can also be a disc, a ring or an arc.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2};

use crate::window::style::palette::Paint;

/// Measured in egui's points with y down, as the dialogs are.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq)]
#[require(Depth)]
pub struct Shape {
    pub centre: Pos2,
    pub size: Vec2,
    pub corner: f32,
    pub fill: Color32,
    /// The height of a darker edge along the bottom.
    pub lip: f32,
    pub lip_fill: Color32,
    /// The width of the outline. Zero fills the shape.
    pub outline: f32,
    /// The share of a ring that is left out, around its top.
    pub opening: f32,
    /// How far the edge fades outward.
    pub glow: f32,
    /// Clockwise, in radians.
    pub rotation: f32,
}

/// The drawing order: a shape covers those with a lower depth.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq)]
pub struct Depth(pub f32);

impl Shape {
    pub fn rounded(area: Rect, corner: f32, fill: Color32) -> Self {
        Self { centre: area.center(), size: area.size(), corner, fill, lip_fill: fill, ..default() }
    }

    /// A box with fully round ends.
    pub fn pill(centre: Pos2, size: Vec2, fill: Color32) -> Self {
        Self::rounded(Rect::from_center_size(centre, size), size.min_elem() / 2.0, fill)
    }

    pub fn disc(centre: Pos2, diameter: f32, fill: Color32) -> Self {
        Self::pill(centre, Vec2::splat(diameter), fill)
    }

    /// A line with round ends.
    pub fn rod(from: Pos2, to: Pos2, width: f32, fill: Color32) -> Self {
        let size = Vec2::new(from.distance(to) + width, width);
        Self { rotation: (to - from).angle(), ..Self::pill(from.lerp(to, 0.5), size, fill) }
    }

    pub fn tile(area: Rect, paint: Paint) -> Self {
        let side = area.size().min_elem();
        let lip = (side * 0.08).min(6.0);
        Self {
            lip,
            lip_fill: paint.lip,
            ..Self::rounded(area, (side * 0.19).min(16.0), paint.face)
        }
    }

    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size)
    }

    pub fn is_visible(&self) -> bool {
        self.size.min_elem() > 0.0 && self.fill.a() > 0
    }

    /// Interpolates only the colours, for reduced motion. The position and size jump to `to`.
    pub fn fade(&self, to: &Self, progress: f32) -> Self {
        let from = if self.is_visible() { *self } else { Self::default() };
        let Self { fill, lip_fill, .. } = from.interpolate_stable(to, progress);
        Self { fill, lip_fill, ..*to }
    }
}

impl StableInterpolate for Shape {
    fn interpolate_stable(&self, to: &Self, progress: f32) -> Self {
        Self {
            centre: self.centre.lerp(to.centre, progress),
            size: self.size + (to.size - self.size) * progress,
            corner: self.corner.lerp(to.corner, progress),
            fill: self.fill.lerp_to_gamma(to.fill, progress),
            lip: self.lip.lerp(to.lip, progress),
            lip_fill: self.lip_fill.lerp_to_gamma(to.lip_fill, progress),
            outline: self.outline.lerp(to.outline, progress),
            opening: self.opening.lerp(to.opening, progress),
            glow: self.glow.lerp(to.glow, progress),
            rotation: self.rotation.lerp(to.rotation, progress),
        }
    }
}
