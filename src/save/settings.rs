//! The settings. They belong to the device, not to a profile.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// In percent.
    pub volume: u8,
    pub mute: bool,
    /// Until the player chooses, the browser's preference holds.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    /// In percent.
    pub text_size: u8,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 60,
            mute: false,
            reduced_motion: None,
            high_contrast: false,
            text_size: 100,
            full_screen: false,
        }
    }
}

impl Settings {
    pub(super) fn is_sound(self) -> bool {
        self.volume <= 100 && (100..=200).contains(&self.text_size)
    }
}
