//! Fox pricks up its ears, and swishes its tail as it runs. Its stage is its burrow.

pub mod burrow;
mod chase;
mod pictures;

use crate::common::picture::Ink::Rust;
use crate::programs::puzzles::view::host_view::{HostView, OwnBoard};
use crate::window::feedback::Timbre;
use crate::window::stage::character::Pose;

pub const VIEW: HostView = HostView {
    host: "fox",
    ink: Rust,
    sky: Rust,
    timbre: Timbre { pitch: 10.0, slide: -3.0, buzz: 0.2, ..Timbre::BELL },
    portrait: &pictures::body(Pose::CALM),
    character: |pose, _| pictures::body(pose).into(),
    panel: |_, _| None,
    board: Some(OwnBoard { least: chase::least_room, most: chase::most_room }),
    has_jumps: false,
    draw: chase::draw,
    idea_picture: pictures::idea,
};
