//! Sound and full screen, in the page's own ways. Web Audio spares the download an audio library.

use bevy::prelude::*;

use super::page;
use crate::save::Saves;
use crate::shell::settings::PrefersLessMotion;
use crate::window::sound::{self, SAMPLE_RATE, Samples};

pub fn plugin(app: &mut App) {
    app.insert_resource(PrefersLessMotion(page::prefers_less_motion()));
    app.add_plugins(sound::plugin).add_systems(Last, (play_sounds, follow_full_screen));
}

fn play_sounds(mut sounds: MessageReader<Samples>) {
    sounds.read().for_each(|Samples(samples)| page::play(samples, SAMPLE_RATE));
}

fn follow_full_screen(mut saves: ResMut<Saves>) {
    if page::take_full_screen_exit() {
        saves.change(|save| save.settings.full_screen = false);
    }
    page::want_full_screen(saves.settings().full_screen);
}
