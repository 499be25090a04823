//! Toll is a troll in a cap, who tosses each coin that it is paid. Its stage is a row of prices.

mod paying;
mod pictures;
pub mod prices;

use crate::common::picture::Ink::{Green, Lime};
use crate::programs::puzzles::view::host_view::{HostView, OwnBoard};
use crate::window::feedback::Timbre;
use crate::window::stage::character::Pose;

pub const VIEW: HostView = HostView {
    host: "toll",
    ink: Lime,
    sky: Green,
    timbre: Timbre { pitch: -12.0, slide: -1.0, buzz: 0.7, ..Timbre::BELL },
    portrait: &pictures::body(Pose::CALM),
    character: |pose, _| pictures::body(pose).into(),
    panel: |_, _| None,
    board: Some(OwnBoard { least: paying::least_room, most: paying::most_room }),
    has_jumps: false,
    draw: paying::draw,
    idea_picture: pictures::idea,
};
