//! What a host's view must say about it.

use super::character::Pose;
use super::plan::Panel;
use super::stage::Stage;
use crate::common::picture::{Figure, Ink, Picture};
use crate::programs::puzzles::rules::Attempt;
use crate::window::moment::Timbre;
use crate::window::style::theme::Theme;

/// How many times as wide as it is high the picture of an idea is.
pub const IDEA_ASPECT: f32 = 2.6;

pub struct Look {
    /// The name of its rules.
    pub host: &'static str,
    pub ink: Ink,
    pub timbre: Timbre,
    /// At rest, for the map.
    pub portrait: Picture,
    /// On stage. Each figure glides from one pose to the next, so their number must not change.
    pub character: fn(Pose, &Stage) -> Vec<Figure>,
    /// The room that it needs under the tiles, if any.
    pub panel: fn(&Attempt, &Theme) -> Option<Panel>,
    /// Sets the tiles, and whatever else its answers imply.
    pub set: fn(&mut Stage),
    pub idea: fn() -> Vec<Figure>,
}
