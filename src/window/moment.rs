//! Notices the moments that deserve a sound or a flourish, by watching the top dialog.

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::schedule::StageSystems;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, DialogId, Ending, Tone};

pub fn plugin(app: &mut App) {
    app.add_message::<Moment>().init_resource::<Timbre>();
    app.add_systems(Update, (notice_news, notice_keys, reset_timbre).in_set(StageSystems::Reset));
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Key,
    TooHigh,
    TooLow,
    Refusal,
    /// Something went right that is not yet a win.
    Success,
    Win,
    Loss,
    LastSecond,
    /// An answer that points no way.
    Answer,
    Pop,
}

/// The voice that every tune is played in. A program may set it, in each frame.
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

impl Moment {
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

/// A dialog that comes back from an interruption is no news.
fn notice_news(
    dialogs: Res<Dialogs>,
    mut newest: Local<DialogId>,
    mut moments: MessageWriter<Moment>,
) {
    if let Some(dialog) = dialogs.top().filter(|dialog| dialog.id > *newest) {
        *newest = dialog.id;
        moments.write_batch(Moment::of(dialog));
    }
}

fn notice_keys(input: Single<&EguiInput>, mut moments: MessageWriter<Moment>) {
    let is_press = |event: &egui::Event| {
        matches!(event, egui::Event::Text(_) | egui::Event::PointerButton { pressed: true, .. })
    };
    moments.write_batch(input.events.iter().any(is_press).then_some(Moment::Key));
}
