//! Turns each [`Feedback`] into audio samples, for the desktop or the browser to play.

use bevy::prelude::*;

use super::tunes;
use crate::save::Saves;
use crate::window::feedback::{Feedback, Timbre};

pub fn plugin(app: &mut App) {
    app.add_message::<Samples>().add_systems(PostUpdate, synthesise_sounds);
}

/// A sound to play now, from −1 to 1, in one channel.
#[derive(Message)]
pub struct Samples(pub Vec<f32>);

pub fn synthesise_sounds(
    mut feedback: MessageReader<Feedback>,
    saves: Res<Saves>,
    timbre: Res<Timbre>,
    mut sounds: MessageWriter<Samples>,
) {
    let settings = saves.settings();
    let loudness = f32::from(settings.volume) / 100.0;
    for event in feedback.read() {
        if !settings.mute {
            sounds.write(Samples(tunes::samples(*event, *timbre, loudness)));
        }
    }
}
