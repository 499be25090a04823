//! Version 3. It shares with earlier versions the parts that are the same.

mod classes;
mod die;
mod player;

use serde::Serialize;

use super::parts::Parts;
pub use super::v2::{Account, Settings};
pub use classes::*;
pub use die::*;
pub use player::*;

pub const VERSION: u64 = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Save {
    /// The name of a profile. With none, the guest plays.
    pub signed_in: Option<String>,
    pub guest: Player,
    pub profiles: Vec<Profile>,
    /// Time Out's latest words, which the next round avoids.
    pub recent_answers: Vec<String>,
    pub settings: Settings,
    /// The tag of the language that was chosen in Settings.
    pub language: Option<String>,
    pub classes: Classes,
    pub die: Option<SavedDie>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Profile {
    pub account: Account,
    pub player: Player,
}

impl Save {
    pub(super) fn read(parts: &mut Parts) -> Self {
        let places = parts.items("/profiles");
        let profile = |(at, number): (String, usize)| Profile {
            account: Account::read(parts, &format!("{at}/account"), number),
            player: Player::read(parts, &format!("{at}/player")),
        };
        Self {
            profiles: places.into_iter().zip(1..).map(profile).collect(),
            signed_in: parts.read_or_default("/signed_in"),
            guest: Player::read(parts, "/guest"),
            recent_answers: parts.list("/recent_answers"),
            settings: parts.read_or_default("/settings"),
            language: parts.read_or_default("/language"),
            classes: Classes::read(parts),
            die: parts.read_or_default("/die"),
        }
    }
}
