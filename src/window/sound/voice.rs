//! Turns each moment into the samples of its tune.

use bevy::prelude::*;

use super::tunes;
use crate::save::Saves;
use crate::window::moment::{Moment, Timbre};

pub fn plugin(app: &mut App) {
    app.add_message::<Samples>().add_systems(PostUpdate, voice_moments);
}

/// A sound to play now, from −1 to 1, in one channel.
#[derive(Message)]
pub struct Samples(pub Vec<f32>);

pub fn voice_moments(
    mut moments: MessageReader<Moment>,
    saves: Res<Saves>,
    timbre: Res<Timbre>,
    mut sounds: MessageWriter<Samples>,
) {
    let settings = saves.settings();
    let loudness = f32::from(saves.settings().volume) / 100.0;
    let heard = moments.read().filter(|_| !settings.mute);
    sounds.write_batch(heard.map(|moment| Samples(tunes::samples(*moment, *timbre, loudness))));
}
