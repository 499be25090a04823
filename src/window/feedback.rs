//! Announces what deserves a sound or an effect, such as a win, by watching the top dialog.

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::schedule::StageSystems;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, DialogId, Ending, Tone};

pub fn plugin(app: &mut App) {
    app.add_message::<Feedback>().init_resource::<Timbre>();
    app.add_systems(
        Update,
        (react_to_new_dialog, react_to_presses, reset_timbre).in_set(StageSystems::Reset),
    );
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feedback {
    /// A key or a button was pressed.
    Key,
    TooHigh,
    TooLow,
    /// Input was refused, or an answer was wrong.
    Refusal,
    /// Something went right that is not yet a win.
    Success,
    Win,
    Loss,
    /// One of a clock's last seconds has passed.
    LastSecond,
    /// An answer that is neither too high nor too low, such as "colder".
    Answer,
    /// A balloon has burst.
    Pop,
}

/// The tone colour of every tune. It is reset in each frame, and a program may then change it.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Timbre {
    /// In semitones above the usual.
    pub pitch: f32,
    /// How far each note slides up as it rings, in semitones.
    pub slide: f32,
    /// From 0, a bell, to 1, a buzzer.
    pub buzz: f32,
    pub has_echo: bool,
}

impl Timbre {
    pub const BELL: Self = Self { pitch: 0.0, slide: 0.0, buzz: 0.0, has_echo: false };
}

fn reset_timbre(mut timbre: ResMut<Timbre>) {
    *timbre = Timbre::BELL;
}

impl Feedback {
    fn of(dialog: &Dialog) -> Option<Self> {
        Some(match (dialog.ending, dialog.tone) {
            (Some(Ending::Win), _) => Self::Win,
            (Some(Ending::Loss), _) => Self::Loss,
            _ if dialog.form.problems().next().is_some() => Self::Refusal,
            (_, Tone::TooHigh) => Self::TooHigh,
            (_, Tone::TooLow) => Self::TooLow,
            (_, Tone::Bad) => Self::Refusal,
            (_, Tone::Good) => Self::Success,
            (_, Tone::Plain) => return None,
        })
    }
}

/// Ids only grow, so a dialog that returns after an interruption gives no feedback again.
fn react_to_new_dialog(
    dialogs: Res<Dialogs>,
    mut newest: Local<DialogId>,
    mut feedback: MessageWriter<Feedback>,
) {
    if let Some(dialog) = dialogs.top().filter(|dialog| dialog.id > *newest) {
        *newest = dialog.id;
        feedback.write_batch(Feedback::of(dialog));
    }
}

fn react_to_presses(input: Single<&EguiInput>, mut feedback: MessageWriter<Feedback>) {
    let is_press = |event: &egui::Event| {
        matches!(event, egui::Event::Text(_) | egui::Event::PointerButton { pressed: true, .. })
    };
    feedback.write_batch(input.events.iter().any(is_press).then_some(Feedback::Key));
}
