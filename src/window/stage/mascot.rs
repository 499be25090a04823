//! Hunch's own character: a round amber creature, which walks in when the hub first opens.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Pos2, Rect, Vec2, vec2};

use super::character::{Mood, Pose};
use super::scene::Scene;
use super::shape::Shape;
use super::tween::{AnimationClock, Tween};
use crate::window::style::palette::Palette;

const POSE_SECONDS: f32 = 0.3;
const WALK_SECONDS: f32 = 1.5;
const WALK_STEPS: f32 = 8.0;
/// How far beyond the screen's left edge the walk starts.
const WALK_START: f32 = 50.0;
/// How far the body rises with each step.
const STEP_HEIGHT: f32 = 3.0;
const HEIGHT_OVER_WIDTH: f32 = 1.14;

#[derive(Component)]
pub struct MascotAnimation {
    posture: Tween<Posture>,
    walk_start: Option<f64>,
}

impl Default for MascotAnimation {
    fn default() -> Self {
        Self {
            posture: Tween::new(Posture::default()).with_seconds(POSE_SECONDS),
            walk_start: None,
        }
    }
}

impl MascotAnimation {
    /// Moves toward `pose` at `spot`, and returns this frame's posture. With no spot, the mascot
    /// shrinks to nothing. It walks in only once, the first time that `may_walk` holds.
    pub fn advance(
        &mut self,
        spot: Option<Rect>,
        pose: Pose,
        may_walk: bool,
        clock: &mut AnimationClock,
    ) -> Posture {
        let current = self.posture.value(clock);
        let target = match spot {
            Some(spot) => Posture::new(spot, pose),
            None => Posture { width: 0.0, ..current },
        };
        if current.width == 0.0 {
            // A hidden mascot grows at its new spot, instead of flying in from its old one.
            self.posture.jump_to(Posture { width: 0.0, ..target });
        }
        self.posture.move_to(target, clock);
        let posture = self.posture.value(clock);
        if !may_walk {
            return posture;
        }
        let start = *self.walk_start.get_or_insert(clock.now());
        posture.walking_in(clock.progress(start, WALK_SECONDS))
    }
}

/// A [`Pose`] and a spot as plain numbers, which can be interpolated.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Posture {
    feet: Pos2,
    /// The width of the body. The parts are measured in hundredths of it.
    width: f32,
    gaze: Vec2,
    /// −1 is sad, 0 is calm, and 1 is cheering.
    joy: f32,
    /// −1 has the left foot fully lifted, and 1 the right.
    stride: f32,
}

impl StableInterpolate for Posture {
    fn interpolate_stable(&self, to: &Self, progress: f32) -> Self {
        Self {
            feet: self.feet.lerp(to.feet, progress),
            width: self.width.lerp(to.width, progress),
            gaze: self.gaze + (to.gaze - self.gaze) * progress,
            joy: self.joy.lerp(to.joy, progress),
            ..*to
        }
    }
}

impl Posture {
    fn new(spot: Rect, pose: Pose) -> Self {
        let (gaze_down, joy) = match pose.mood {
            Mood::Calm | Mood::Startled if pose.gaze == 0.0 => (0.4, 0.0),
            Mood::Calm | Mood::Startled => (0.45, 0.0),
            Mood::Glad => (-0.3, 1.0),
            Mood::Sad => (1.0, -1.0),
        };
        Self {
            feet: spot.center_bottom(),
            width: spot.height() / HEIGHT_OVER_WIDTH,
            gaze: vec2(pose.gaze, gaze_down),
            joy,
            stride: 0.0,
        }
    }

    /// Part of the way through a walk from the left edge of the screen to this posture.
    fn walking_in(self, progress: f32) -> Self {
        if progress == 1.0 {
            return self;
        }
        let remaining = (1.0 - progress).powf(1.4);
        let stride = (progress * PI * WALK_STEPS).sin();
        let offset = vec2((self.feet.x + WALK_START) * remaining, stride.abs() * STEP_HEIGHT);
        let gaze = self.gaze + vec2((remaining * 8.0).min(1.0), 0.0);
        Self { feet: self.feet - offset, stride, gaze, ..self }
    }

    pub fn draw(self, scene: &mut Scene, is_sly: bool, colours: &Palette) {
        for (index, part) in PARTS.into_iter().enumerate() {
            scene.add(Id::new(("mascot", index)), part.shape(self, is_sly, colours)).instant();
        }
    }
}

const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

/// The number in a variant is its side: [`LEFT`] or [`RIGHT`].
#[derive(Clone, Copy)]
enum Part {
    Shadow,
    Foot(f32),
    Arm(f32),
    Horn(f32),
    Body,
    Eye(f32),
    Pupil(f32),
    Lid(f32),
    Mouth,
}

/// From the back to the front.
const PARTS: [Part; 15] = [
    Part::Shadow,
    Part::Foot(LEFT),
    Part::Foot(RIGHT),
    Part::Arm(LEFT),
    Part::Arm(RIGHT),
    Part::Horn(LEFT),
    Part::Horn(RIGHT),
    Part::Body,
    Part::Mouth,
    Part::Eye(LEFT),
    Part::Eye(RIGHT),
    Part::Pupil(LEFT),
    Part::Pupil(RIGHT),
    Part::Lid(LEFT),
    Part::Lid(RIGHT),
];

impl Part {
    fn shape(self, posture: Posture, is_sly: bool, colours: &Palette) -> Shape {
        let (skin, slyness) = if is_sly { (colours.too_high, 1.0) } else { (colours.amber, 0.0) };
        let unit = posture.width / 100.0;
        let cheer = posture.joy.max(0.0);
        let droop = (-posture.joy).max(0.0);
        let at = |x: f32, y: f32| posture.feet + vec2(x, -y) * unit;
        // The body and the face rise for a cheer and sink for a droop.
        let body_at = |x: f32, y: f32| at(x + posture.gaze.x * 2.0, y + cheer * 3.0 - droop * 6.0);
        let pill =
            |centre, width, height, fill| Shape::pill(centre, vec2(width, height) * unit, fill);
        match self {
            Self::Shadow => Shape {
                glow: 6.0 * unit,
                ..pill(at(0.0, 4.0), 66.0, 5.0, Color32::from_black_alpha(150))
            },
            Self::Foot(side) => {
                let lift = (side * posture.stride).max(0.0);
                pill(at(side * 17.0 + lift * 8.0, 14.0 + lift * 8.0), 18.0, 22.0, skin.lip)
            }
            Self::Arm(side) => {
                let centre = body_at(side * (30.0 + 24.0 * cheer), 62.0 + 22.0 * cheer);
                Shape { rotation: side * 0.7, ..pill(centre, 15.0, 36.0, skin.lip) }
            }
            Self::Horn(side) => Shape {
                rotation: side * 0.45,
                ..pill(body_at(side * 31.0, 108.0), 14.0 * slyness, 30.0 * slyness, skin.lip)
            },
            Self::Body => {
                let size = vec2(100.0 + droop * 6.0, 100.0 - droop * 8.0) * unit;
                let area = Rect::from_center_size(body_at(0.0, 62.0), size);
                Shape::rounded(area, 43.0 * unit, skin.face)
            }
            Self::Eye(side) => pill(body_at(side * 17.0, 69.0), 30.0, 30.0, colours.field),
            Self::Pupil(side) => {
                let centre = body_at(side * 17.0, 69.0) + posture.gaze * 6.0 * unit;
                pill(centre, 15.0, 15.0, colours.ink)
            }
            Self::Lid(side) => {
                let lowered = droop.max(slyness);
                let size = vec2(36.0, 17.0 * lowered) * unit;
                let area = Rect::from_center_size(body_at(side * 19.0, 87.0 - 7.0 * lowered), size);
                Shape {
                    rotation: side * if is_sly { -0.35 } else { 0.3 },
                    ..Shape::rounded(area, 2.0 * unit, skin.face)
                }
            }
            Self::Mouth => {
                let is_sad = droop > 0.5;
                let centre = body_at(0.0, if is_sad { 27.0 } else { 47.0 - 2.0 * cheer });
                Shape {
                    outline: (4.5 + 2.0 * cheer) * unit,
                    opening: 0.7 - 0.14 * cheer,
                    rotation: if is_sad { PI } else { 0.0 },
                    ..pill(centre, 33.0 + 6.0 * cheer, 33.0 + 6.0 * cheer, colours.ink)
                }
            }
        }
    }
}
