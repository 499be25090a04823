//! Plays sounds on the desktop, through Bevy. With no device, Bevy plays nothing.

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use super::synthesis::{Samples, synthesise_sounds};
use super::tunes::SAMPLE_RATE;

/// Longer than any tune. With no audio device Bevy never finishes a sound, so sounds are despawned
/// by age.
const LIFETIME: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default());
    app.add_audio_source::<Sound>().add_systems(Update, clear_old_sounds);
    app.add_systems(PostUpdate, play.after(synthesise_sounds).before(TransformSystems::Propagate));
}

#[derive(Asset, TypePath, Clone)]
struct Sound(std::vec::IntoIter<f32>);

#[derive(Component)]
struct Started(Duration);

fn play(
    mut commands: Commands,
    mut wanted: MessageReader<Samples>,
    mut sounds: ResMut<Assets<Sound>>,
    time: Res<Time<Real>>,
) {
    for Samples(samples) in wanted.read() {
        let sound = sounds.add(Sound(samples.clone().into_iter()));
        commands.spawn((AudioPlayer(sound), Started(time.elapsed())));
    }
}

fn clear_old_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &Started)>,
    time: Res<Time<Real>>,
) {
    for (entity, _) in sounds.iter().filter(|(_, started)| time.elapsed() > started.0 + LIFETIME) {
        commands.entity(entity).despawn();
    }
}

impl Decodable for Sound {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Sound {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Sound {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
