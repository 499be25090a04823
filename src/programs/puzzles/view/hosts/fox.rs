//! Fox's character and stage.

use crate::common::picture::Figure::{self, Disc};
use crate::common::picture::Ink::{DeepRust, Rust};
use crate::programs::puzzles::view::host_view::HostView;
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Pose, SHADOW, foot};

pub const VIEW: HostView = HostView {
    host: "fox",
    ink: Rust,
    timbre: Timbre { pitch: 9.0, slide: -2.0, ..Timbre::BELL },
    portrait: &body(Pose::CALM),
    character: |pose, _| body(pose).into(),
    panel: |_, _| None,
    board: None,
    has_jumps: false,
    draw: |stage| stage.tiles(|_| None),
    idea_picture: || body(Pose::CALM).into(),
};

const fn body(pose: Pose) -> [Figure; 9] {
    [
        SHADOW,
        foot(-1.0, DeepRust),
        foot(1.0, DeepRust),
        Disc([0.0, 10.0, 32.0], Rust),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
    ]
}
