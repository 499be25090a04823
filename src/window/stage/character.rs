//! What all characters share: their poses, and the figures of a face. A character is a picture with
//! its feet at the bottom edge, and room for a hat at the top.

use crate::common::picture::Figure::{self, Block, Disc, Hoop, Smile};
use crate::common::picture::Ink;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Startled,
    Glad,
    Sad,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Pose {
    pub mood: Mood,
    /// Where the eyes point: −1 is left, and 1 is right.
    pub gaze: f32,
    /// 1 just after the character has spoken, and otherwise 0. Each moves to it in its own way.
    pub bounce: f32,
}

pub const SHADOW: Figure = Block([-27.0, 44.0, 27.0, 50.0], 3.0, Ink::Shadow);

impl Pose {
    pub const CALM: Self = Self { mood: Mood::Calm, gaze: 0.0, bounce: 0.0 };

    /// `side` is −1 for the left, and 1 for the right.
    pub const fn eye(self, side: f32) -> Figure {
        let radius = if matches!(self.mood, Mood::Startled) { 11.0 } else { 9.5 };
        Disc([side * 11.0, 4.0, radius], Ink::White)
    }

    pub const fn pupil(self, side: f32) -> Figure {
        let y = match self.mood {
            Mood::Calm | Mood::Startled => 5.0,
            Mood::Glad => 2.0,
            Mood::Sad => 8.0,
        };
        Disc([side * 11.0 + self.gaze * 4.0, y, 4.8], Ink::Dark)
    }

    pub const fn mouth(self) -> Figure {
        match self.mood {
            Mood::Calm => Smile([0.0, 17.0, 8.5], Ink::Dark),
            Mood::Startled => Hoop([-6.0, 19.0, 6.0, 31.0], 3.2, Ink::Dark),
            Mood::Glad => Smile([0.0, 14.0, 15.0], Ink::Dark),
            Mood::Sad => Smile([0.0, 31.0, -8.5], Ink::Dark),
        }
    }
}

pub const fn foot(side: f32, ink: Ink) -> Figure {
    Block([side * 12.0 - 6.0, 34.0, side * 12.0 + 6.0, 48.0], 6.0, ink)
}
