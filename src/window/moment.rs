//! Notices the moments that deserve a sound or a flourish, by watching the top dialog.

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::stage::StageSystems;
use crate::flow::dialog::{Body, Dialog, DialogId, Tone};
use crate::flow::stack::Dialogs;
use crate::rules::guess::Outcome;

const LAST_SECONDS: u64 = 5;

pub fn plugin(app: &mut App) {
    app.add_message::<Moment>();
    app.add_systems(
        Update,
        (notice_news, notice_keys, notice_last_seconds).in_set(StageSystems::Reset),
    );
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
}

impl Moment {
    fn of(dialog: &Dialog) -> Option<Self> {
        Some(match (dialog.outcome, dialog.tone) {
            (Outcome::Win, _) => Self::Win,
            (Outcome::Loss, _) => Self::Loss,
            _ if dialog.fields.iter().any(|field| field.problem.is_some()) => Self::Refusal,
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

fn notice_last_seconds(
    dialogs: Res<Dialogs>,
    mut last: Local<u64>,
    mut moments: MessageWriter<Moment>,
) {
    if let Some(Body::Round(round)) = dialogs.top().map(|dialog| &dialog.body) {
        let seconds = round.seconds_shown();
        if std::mem::replace(&mut *last, seconds) > seconds && seconds <= LAST_SECONDS {
            moments.write(Moment::LastSecond);
        }
    }
}
