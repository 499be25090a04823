//! Sound: each moment has a short tune, worked out when it is needed. There are no sound files.

#[cfg(not(target_arch = "wasm32"))]
pub mod speakers;
mod tunes;

use bevy::prelude::*;

pub use tunes::SAMPLE_RATE;

use super::moment::Moment;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_message::<Samples>().add_systems(PostUpdate, voice_moments);
}

/// A sound to play now, from −1 to 1, in one channel.
#[derive(Message)]
pub struct Samples(pub Vec<f32>);

fn voice_moments(
    mut moments: MessageReader<Moment>,
    saves: Res<Saves>,
    mut sounds: MessageWriter<Samples>,
) {
    let (settings, loudness) = (saves.settings(), f32::from(saves.settings().volume) / 100.0);
    let heard = moments.read().filter(|_| !settings.mute);
    sounds.write_batch(heard.map(|moment| Samples(tunes::samples(*moment, loudness))));
}
