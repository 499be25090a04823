//! Input that was meant for one dialog never presses the next.

use std::time::Duration;

use bevy_egui::egui::{Event, Key, Pos2};

use crate::shell::dialog::{Dialog, DialogId};

/// Nobody reads a new dialog and answers it within this time.
const REACTION: Duration = Duration::from_millis(300);
/// Somebody who is racing a clock needs longer to notice that the race is over.
const REACTION_IN_A_RACE: Duration = Duration::from_millis(600);
/// The taps of a double tap fall this close together, in points.
const SAME_SPOT: f32 = 30.0;

pub struct Arrival {
    pub event: Event,
    pub time: Duration,
    /// Whether a mouse or a finger made it. A program that plays knows what it presses.
    pub is_by_hand: bool,
}

#[derive(Default)]
pub struct Guard {
    dialog: DialogId,
    shown: Duration,
    is_race: bool,
    follows_race: bool,
    /// Where the dialog before this one was last pressed, and where this one was.
    presses: [Option<Pos2>; 2],
    /// A guess was typed ahead, but the match had ended, so its Enter is not for this dialog.
    has_stray_guess: bool,
}

impl Guard {
    pub fn watch(&mut self, top: &Dialog, now: Duration) {
        if self.dialog != top.id {
            *self = Self {
                dialog: top.id,
                shown: now,
                is_race: top.body.as_ref().is_some_and(|body| body.is_race()),
                follows_race: self.is_race && top.ending.is_some(),
                presses: [self.presses[1], None],
                has_stray_guess: false,
            };
        }
    }

    pub fn lets_through(&mut self, arrival: &Arrival, top: &Dialog) -> bool {
        let is_early = arrival.time < self.shown + REACTION;
        let is_still_racing = self.follows_race && arrival.time < self.shown + REACTION_IN_A_RACE;
        match &arrival.event {
            Event::PointerButton { pos, pressed: true, .. } if arrival.is_by_hand => {
                // In a race each tap makes a new dialog, and neighbouring keys are tapped fast.
                let is_same_spot =
                    self.presses[0].is_some_and(|last| last.distance(*pos) < SAME_SPOT);
                self.presses[1] = Some(*pos);
                !(is_still_racing || (is_early && is_same_spot && !self.is_race))
            }
            Event::Key { key: Key::Enter | Key::Space, pressed: true, .. } => {
                !(std::mem::take(&mut self.has_stray_guess) || is_still_racing)
            }
            Event::Text(text) => {
                self.has_stray_guess |= is_early
                    && top.ending.is_some()
                    && top.form.fields.is_empty()
                    && text.chars().all(char::is_numeric);
                true
            }
            _ => true,
        }
    }
}
