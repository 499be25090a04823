//! Make a puzzle: a draft is changed by hand, judged, solved by its maker, and shared.

pub mod drafts;
pub mod editing;
pub mod my_puzzles;
pub mod offers;
pub mod screen;
mod sharing;
pub mod verdict;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((editing::plugin, offers::plugin, sharing::plugin, my_puzzles::plugin));
}
