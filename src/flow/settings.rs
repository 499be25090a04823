//! The Settings dialog. A change is saved at once, and the window follows the save.

use bevy::prelude::*;

use super::FlowSystems;
use super::dialog::{Action, Choice, Dialog};
use super::stack::{Dialogs, Heard, Topic};
use crate::save::{Saves, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<PrefersLessMotion>();
    app.add_systems(PreUpdate, open_or_change.in_set(FlowSystems::Act));
}

/// What the browser says that the player prefers.
#[derive(Resource, Default)]
pub struct PrefersLessMotion(pub bool);

impl PrefersLessMotion {
    pub fn unless_set(&self, settings: Settings) -> bool {
        settings.reduced_motion.unwrap_or(self.0)
    }
}

struct Switch {
    group: &'static str,
    label: String,
    is_on: bool,
    /// The settings once it has been pressed.
    pressed: Settings,
}

fn switches(now: Settings, preference: &PrefersLessMotion) -> Vec<Switch> {
    let switch =
        |group, label: &str, is_on, pressed| Switch { group, label: label.into(), is_on, pressed };
    let volumes = [("Quiet", 30), ("Usual", 60), ("Loud", 100)].map(|(label, volume)| {
        switch(
            "Sound",
            label,
            !now.mute && now.volume == volume,
            Settings { volume, mute: false, ..now },
        )
    });
    let sizes = [100, 125, 150, 200].map(|text_size| {
        switch(
            "Text size",
            &format!("{text_size}%"),
            now.text_size == text_size,
            Settings { text_size, ..now },
        )
    });
    let is_calm = preference.unless_set(now);
    let Settings { mute, high_contrast, full_screen, .. } = now;
    let display = [
        ("Reduced motion", is_calm, Settings { reduced_motion: Some(!is_calm), ..now }),
        ("High contrast", high_contrast, Settings { high_contrast: !high_contrast, ..now }),
        ("Full screen", full_screen, Settings { full_screen: !full_screen, ..now }),
    ];
    let display = display.map(|(label, is_on, pressed)| switch("Display", label, is_on, pressed));
    let mute = switch("Sound", "Mute", mute, Settings { mute: !mute, ..now });
    [mute].into_iter().chain(volumes).chain(sizes).chain(display).collect()
}

fn dialog(switches: Vec<Switch>) -> Dialog {
    let choice = |(index, switch): (usize, Switch)| Choice {
        group: Some(switch.group),
        ..Choice::new(switch.label, Action::Pick(index)).switch(switch.is_on)
    };
    let mut choices: Vec<_> = switches.into_iter().enumerate().map(choice).collect();
    choices.extend([Choice::new("Keys", Action::Keys), Choice::new("Done", Action::Ok).main()]);
    let mut dialog = Dialog::question("Settings", choices).on_escape(Action::Ok);
    if !cfg!(has_sound) {
        dialog.lines.push("This copy was built without sound.".into());
    }
    dialog
}

fn open_or_change(
    (heard, preference): (Res<Heard>, Res<PrefersLessMotion>),
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    if heard.action() == Some(Action::Settings) {
        dialogs.interrupt(Topic::Settings, dialog(switches(saves.settings(), &preference)));
    }
    if let Some(reply) = heard.about(Topic::Settings)
        && let Action::Pick(index) = reply.action
    {
        saves.change(|save| save.settings = switches(save.settings, &preference)[index].pressed);
        let dialog = dialog(switches(saves.settings(), &preference));
        dialogs.put_back(Topic::Settings, Dialog { id: reply.dialog, ..dialog });
    }
}
