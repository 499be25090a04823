//! Drops input that was meant for the previous dialog, such as the second tap of a double tap.

use std::time::Duration;

use bevy_egui::egui::{Event, Key, Pos2};

use crate::shell::dialog::{Dialog, DialogId};

/// Nobody reads a new dialog and answers it within this time.
const REACTION: Duration = Duration::from_millis(300);
/// The same after a timed round, where the player is still typing fast when it ends.
const REACTION_IN_A_RACE: Duration = Duration::from_millis(600);
/// The taps of a double tap fall this close together, in points.
const SAME_SPOT: f32 = 30.0;

/// An input event, and when it arrived.
pub struct TimedEvent {
    pub event: Event,
    pub time: Duration,
    /// Whether a real mouse or finger made it. Presses that a test or a screen reader makes are
    /// never stray.
    pub is_from_pointer_device: bool,
}

#[derive(Default)]
pub struct StrayInputGuard {
    dialog: DialogId,
    /// When `dialog` came to the top.
    shown: Duration,
    /// Whether `dialog` is played against a clock.
    is_race: bool,
    /// Whether `dialog` announces the end of a timed round.
    follows_race: bool,
    /// The last press on the previous dialog, and the last press on this one.
    presses: [Option<Pos2>; 2],
    /// Digits arrived just after the match had ended. They were a guess, so the Enter that follows
    /// them must not close this dialog.
    has_stray_guess: bool,
}

impl StrayInputGuard {
    /// Starts afresh when another dialog has come to the top.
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

    pub fn lets_through(&mut self, arrival: &TimedEvent, top: &Dialog) -> bool {
        let is_early = arrival.time < self.shown + REACTION;
        let is_still_racing = self.follows_race && arrival.time < self.shown + REACTION_IN_A_RACE;
        match &arrival.event {
            Event::PointerButton { pos, pressed: true, .. } if arrival.is_from_pointer_device => {
                // In a timed round, two quick taps on neighbouring keys are both meant.
                let is_same_spot =
                    self.presses[0].is_some_and(|last| last.distance(*pos) < SAME_SPOT);
                self.presses[1] = Some(*pos);
                let is_meant = self.is_race
                    || top.body.as_ref().is_some_and(|body| body.awaits_second_press());
                !(is_still_racing || (is_early && is_same_spot && !is_meant))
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
