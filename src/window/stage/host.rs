//! The host: a round amber creature that shows what the dialog says, and never more.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::motion::{Clock, Eased};
use super::shape::{Depth, Shape};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Ending, Tone};
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::palette::Palette;
use crate::window::style::theme::Theme;

const WALK_SECONDS: f32 = 1.5;
const STEPS: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cue>().add_systems(Startup, spawn_host);
    app.add_systems(Update, follow_dialog.in_set(StageSystems::Reset));
    app.add_systems(Update, pose_host.in_set(StageSystems::Move));
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Mood {
    #[default]
    Calm,
    LooksLeft,
    LooksRight,
    Cheers,
    Droops,
}

/// Where the host stands, if there is room for it, and how it feels.
#[derive(Resource, Default)]
pub struct Cue {
    pub spot: Option<Rect>,
    /// It dodges, and looks it.
    pub is_sly: bool,
    mood: Mood,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Pose {
    feet: Pos2,
    /// The width of the body. The parts are measured in hundredths of it.
    width: f32,
    gaze: Vec2,
    /// From −1, a droop, through 0, a smile, to 1, a cheer.
    joy: f32,
    /// From −1 to 1: which foot is lifted, and how far.
    stride: f32,
}

impl StableInterpolate for Pose {
    fn interpolate_stable(&self, to: &Self, share: f32) -> Self {
        Self {
            feet: self.feet.lerp(to.feet, share),
            width: self.width.lerp(to.width, share),
            gaze: self.gaze + (to.gaze - self.gaze) * share,
            joy: self.joy.lerp(to.joy, share),
            ..*to
        }
    }
}

/// A part's number is its side: −1 for the left, 1 for the right.
#[derive(Component, Clone, Copy)]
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

fn spawn_host(mut commands: Commands) {
    commands.spawn(Eased::at(Pose::default()).taking(0.3));
    let pairs = |parts: &[fn(f32) -> Part]| -> Vec<Part> {
        parts.iter().flat_map(|part| [part(-1.0), part(1.0)]).collect()
    };
    let back_to_front = [
        vec![Part::Shadow],
        pairs(&[Part::Foot, Part::Arm, Part::Horn]),
        vec![Part::Body, Part::Mouth],
        pairs(&[Part::Eye, Part::Pupil, Part::Lid]),
    ];
    for (depth, part) in (10u8..).zip(back_to_front.concat()) {
        commands.spawn((part, Shape::default(), Depth(depth.into())));
    }
}

fn follow_dialog(layout: Res<Layout>, dialogs: Res<Dialogs>, mut cue: ResMut<Cue>) {
    cue.spot = layout.host_spot;
    cue.is_sly = false;
    let is_loss = dialogs.top().is_some_and(|dialog| dialog.ending == Some(Ending::Loss));
    cue.mood = match dialogs.top().map(|dialog| dialog.tone) {
        _ if is_loss => Mood::Droops,
        Some(Tone::TooHigh) => Mood::LooksLeft,
        Some(Tone::TooLow) => Mood::LooksRight,
        Some(Tone::Good) => Mood::Cheers,
        Some(Tone::Bad) => Mood::Droops,
        Some(Tone::Plain) | None => Mood::Calm,
    };
}

fn pose_host(
    mut clock: Clock,
    cue: Res<Cue>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    mut set_out: Local<Option<f64>>,
    mut eased: Single<&mut Eased<Pose>>,
    mut parts: Query<(&Part, &mut Shape)>,
) {
    let now = eased.value(&mut clock);
    let (gaze, joy) = match cue.mood {
        Mood::Calm => (vec2(0.0, 0.4), 0.0),
        Mood::LooksLeft => (vec2(-1.0, 0.45), 0.0),
        Mood::LooksRight => (vec2(1.0, 0.45), 0.0),
        Mood::Cheers => (vec2(0.0, -0.3), 1.0),
        Mood::Droops => (vec2(0.0, 1.0), -1.0),
    };
    let wanted = match cue.spot {
        Some(spot) => {
            Pose { feet: spot.center_bottom(), width: spot.height() / 1.14, gaze, joy, stride: 0.0 }
        }
        None => Pose { width: 0.0, ..now },
    };
    if now.width == 0.0 {
        // It grows where it is wanted, and does not fly in from where it last stood.
        eased.put(Pose { width: 0.0, ..wanted });
    }
    eased.send(wanted, &mut clock);
    let mut pose = eased.value(&mut clock);
    if layout.floor.is_some() && !theme.reduced_motion {
        let start = *set_out.get_or_insert(clock.now());
        pose = walking_to(pose, clock.progress(start, WALK_SECONDS));
    }
    for (part, mut shape) in &mut parts {
        shape.set_if_neq(part.shape(pose, cue.is_sly, theme.colours));
    }
}

/// The host walks in from the left, once, when the hub first shows its floor.
fn walking_to(end: Pose, share: f32) -> Pose {
    if share == 1.0 {
        return end;
    }
    let ahead = (1.0 - share).powf(1.4);
    let stride = (share * PI * STEPS).sin();
    let feet = end.feet - vec2((end.feet.x + 50.0) * ahead, stride.abs() * 3.0);
    Pose { feet, stride, gaze: end.gaze + vec2((ahead * 8.0).min(1.0), 0.0), ..end }
}

impl Part {
    fn shape(self, pose: Pose, is_sly: bool, colours: &Palette) -> Shape {
        let (skin, slyness) = if is_sly { (colours.too_high, 1.0) } else { (colours.amber, 0.0) };
        let unit = pose.width / 100.0;
        let cheer = pose.joy.max(0.0);
        let droop = (-pose.joy).max(0.0);
        let at = |x: f32, y: f32| pose.feet + vec2(x, -y) * unit;
        // The body and the face rise for a cheer and sink for a droop.
        let body_at = |x: f32, y: f32| at(x + pose.gaze.x * 2.0, y + cheer * 3.0 - droop * 6.0);
        let pill =
            |centre, width, height, fill| Shape::pill(centre, vec2(width, height) * unit, fill);
        match self {
            Self::Shadow => Shape {
                glow: 6.0 * unit,
                ..pill(at(0.0, 4.0), 66.0, 5.0, Color32::from_black_alpha(150))
            },
            Self::Foot(side) => {
                let lift = (side * pose.stride).max(0.0);
                pill(at(side * 17.0 + lift * 8.0, 14.0 + lift * 8.0), 18.0, 22.0, skin.lip)
            }
            Self::Arm(side) => {
                let centre = body_at(side * (30.0 + 24.0 * cheer), 62.0 + 22.0 * cheer);
                Shape { turn: side * 0.7, ..pill(centre, 15.0, 36.0, skin.lip) }
            }
            Self::Horn(side) => Shape {
                turn: side * 0.45,
                ..pill(body_at(side * 31.0, 108.0), 14.0 * slyness, 30.0 * slyness, skin.lip)
            },
            Self::Body => {
                let size = vec2(100.0 + droop * 6.0, 100.0 - droop * 8.0) * unit;
                let area = Rect::from_center_size(body_at(0.0, 62.0), size);
                Shape::rounded(area, 43.0 * unit, skin.face)
            }
            Self::Eye(side) => pill(body_at(side * 17.0, 69.0), 30.0, 30.0, colours.field),
            Self::Pupil(side) => {
                let centre = body_at(side * 17.0, 69.0) + pose.gaze * 6.0 * unit;
                pill(centre, 15.0, 15.0, colours.ink)
            }
            Self::Lid(side) => {
                let lowered = droop.max(slyness);
                let size = vec2(36.0, 17.0 * lowered) * unit;
                let area = Rect::from_center_size(body_at(side * 19.0, 87.0 - 7.0 * lowered), size);
                Shape {
                    turn: side * if is_sly { -0.35 } else { 0.3 },
                    ..Shape::rounded(area, 2.0 * unit, skin.face)
                }
            }
            Self::Mouth => {
                let is_sad = droop > 0.5;
                let centre = body_at(0.0, if is_sad { 27.0 } else { 47.0 - 2.0 * cheer });
                Shape {
                    outline: (4.5 + 2.0 * cheer) * unit,
                    opening: 0.7 - 0.14 * cheer,
                    turn: if is_sad { PI } else { 0.0 },
                    ..pill(centre, 33.0 + 6.0 * cheer, 33.0 + 6.0 * cheer, colours.ink)
                }
            }
        }
    }
}
