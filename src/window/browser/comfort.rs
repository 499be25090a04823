//! Sound and full screen in a browser. Using Web Audio keeps an audio library out of the download.

use bevy::prelude::*;

use super::page;
use crate::save::Saves;
use crate::shell::platform::NoFullScreen;
use crate::shell::saving::SaveChanged;
use crate::shell::settings::switches::PrefersLessMotion;
use crate::window::sound::{self, SAMPLE_RATE, Samples};

pub fn plugin(app: &mut App) {
    app.insert_resource(PrefersLessMotion(page::prefers_less_motion()));
    if !page::has_full_screen() {
        app.insert_resource(NoFullScreen);
    }
    app.add_plugins(sound::plugin).add_systems(Last, (play_sounds, follow_setting));
    app.add_systems(Update, untick_full_screen.run_if(page::take_full_screen_exit));
}

fn play_sounds(mut sounds: MessageReader<Samples>) {
    sounds.read().for_each(|Samples(samples)| page::play(samples, SAMPLE_RATE));
}

fn untick_full_screen(mut commands: Commands, mut saves: ResMut<Saves>) {
    saves.change(|save| save.settings.full_screen = false);
    commands.trigger(SaveChanged);
}

fn follow_setting(saves: Res<Saves>) {
    page::want_full_screen(saves.settings().full_screen);
}
