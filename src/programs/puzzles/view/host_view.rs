//! Everything that makes one host look and sound different from the others.

use bevy_egui::egui::Vec2;

use super::plan::Panel;
use super::stage::Stage;
use crate::common::picture::{Figure, Ink, Picture};
use crate::programs::puzzles::rules::Attempt;
use crate::window::feedback::Timbre;
use crate::window::stage::character::Pose;
use crate::window::style::theme::Theme;

/// The width of [`HostView::idea_picture`] over its height.
pub const IDEA_ASPECT: f32 = 2.6;

/// Asks for one free rectangle in place of tiles, as large as there is room for.
#[derive(Clone, Copy)]
pub struct OwnBoard {
    /// The least room for each way to lay the board out, the best way first.
    pub least: fn(&Attempt, &Theme) -> Vec<Vec2>,
    pub most: fn(&Attempt, &Theme) -> Vec2,
}

pub struct HostView {
    /// The `name` of the host's rules, which links the two.
    pub host: &'static str,
    /// The host's colour on the map.
    pub ink: Ink,
    /// The colour that lights the sky over its stage. A yellowish one would turn the night grey.
    pub sky: Ink,
    pub timbre: Timbre,
    /// The character standing still, for the map.
    pub portrait: Picture,
    /// Draws the character in a pose. Every pose must have the same number of figures, since each
    /// is animated from one pose to the next.
    pub character: fn(Pose, &Stage) -> Vec<Figure>,
    /// The cells that the host needs under the tiles, such as a hand of cards.
    pub panel: fn(&Attempt, &Theme) -> Option<Panel>,
    /// Set by a host that draws a board of its own. If even its least does not fit, the plan has
    /// tiles or a number line instead.
    pub board: Option<OwnBoard>,
    /// Whether the host draws jumps over its numbers.
    pub has_jumps: bool,
    /// Draws the tiles, and whatever else this host shows.
    pub draw: fn(&mut Stage),
    /// A picture of the strategy that this host teaches.
    pub idea_picture: fn() -> Vec<Figure>,
}
