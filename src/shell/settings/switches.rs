//! The Settings dialog. A change is saved at once, and the window follows the save.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::language::{LanguageChanged, LanguageRule};
use super::page_url;
use crate::common::language::Language;
use crate::common::words::{percent, t};
use crate::save::{Saves, Settings};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::panel::Panel;
use crate::shell::platform::NoFullScreen;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<PrefersLessMotion>().add_observer(follow_save);
    app.add_observer(follow_language);
    app.add_systems(PreUpdate, open_or_change.in_set(FlowSystems::Act));
}

pub const SETTINGS_TAG: &str = "settings";

/// What the browser says that the player prefers.
#[derive(Resource, Default)]
pub struct PrefersLessMotion(pub bool);

impl PrefersLessMotion {
    pub fn unless_set(&self, settings: Settings) -> bool {
        settings.reduced_motion.unwrap_or(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SettingsAnswer {
    Mute(bool),
    Volume(u8),
    TextSize(u8),
    ReducedMotion(bool),
    HighContrast(bool),
    FullScreen(bool),
    Speak(Language),
    Done,
}

impl SettingsAnswer {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Mute(is_on) => settings.mute = is_on,
            Self::Volume(volume) => {
                settings.volume = volume;
                settings.mute = false;
            }
            Self::TextSize(size) => settings.text_size = size,
            Self::ReducedMotion(is_on) => settings.reduced_motion = Some(is_on),
            Self::HighContrast(is_on) => settings.high_contrast = is_on,
            Self::FullScreen(is_on) => settings.full_screen = is_on,
            Self::Speak(_) | Self::Done => {}
        }
    }
}

#[derive(SystemParam)]
struct Device<'w> {
    preference: Res<'w, PrefersLessMotion>,
    no_full_screen: Option<Res<'w, NoFullScreen>>,
}

fn dialog(now: Settings, Device { preference, no_full_screen }: &Device) -> Dialog {
    use SettingsAnswer::*;
    let toggle = |label, is_on: bool, set: fn(bool) -> SettingsAnswer| {
        Choice::new(label, set(!is_on)).switch(is_on)
    };
    let volume = |label, volume| {
        Choice::new(label, Volume(volume)).switch(!now.mute && now.volume == volume)
    };
    let size = |size: u8| {
        Choice::new(percent(f64::from(size) / 100.0), TextSize(size)).switch(now.text_size == size)
    };
    let sound = vec![
        toggle(t!("settings-mute"), now.mute, Mute),
        volume(t!("settings-quiet"), 30),
        volume(t!("settings-usual"), 60),
        volume(t!("settings-loud"), 100),
    ];
    let mut display = vec![
        toggle(t!("settings-reduced-motion"), preference.unless_set(now), ReducedMotion),
        toggle(t!("settings-high-contrast"), now.high_contrast, HighContrast),
    ];
    let full_screen = toggle(t!("settings-full-screen"), now.full_screen, FullScreen);
    display.extend(no_full_screen.is_none().then_some(full_screen));
    let language = |language: Language| {
        Choice::new(language.name().into(), Speak(language)).switch(language == Language::spoken())
    };
    let groups = [
        (t!("settings-sound"), sound),
        (t!("settings-text-size"), [100, 125, 150, 200].map(size).into()),
        (t!("settings-display"), display),
        (t!("settings-language"), Language::all().map(language).collect()),
    ];
    let switches = groups.into_iter().flat_map(|(group, choices)| {
        choices.into_iter().map(move |choice| Choice { group: Some(group.clone()), ..choice })
    });
    let links = |choice| Choice { group: Some(t!("settings-links")), ..choice };
    let buttons =
        [Choice::new(t!("keys"), ShellAction::Keys), Choice::new(t!("done"), Done).main()];
    Dialog::question(t!("settings"), buttons)
        .offering(switches.chain(page_url::offer().map(links)))
        .lines((!cfg!(has_sound)).then(|| t!("settings-no-sound")))
        .on_escape(Done)
        .tagged(SETTINGS_TAG)
}

fn open_or_change(
    reply: Res<CurrentReply>,
    device: Device,
    mut saves: ResMut<Saves>,
    mut rule: ResMut<LanguageRule>,
    mut dialogs: ResMut<Dialogs>,
) {
    if reply.is(Panel::Settings) {
        dialogs.interrupt(dialog(saves.settings(), &device));
    }
    if let Some(change) = reply.answer::<SettingsAnswer>()
        && *change != SettingsAnswer::Done
    {
        match *change {
            SettingsAnswer::Speak(language) => rule.choose(language, &mut saves),
            change => saves.change(|save| change.apply(&mut save.settings)),
        }
        dialogs.put_back(&reply, dialog(saves.settings(), &device));
    }
}

fn follow_save(
    _: On<SaveChanged>,
    saves: Res<Saves>,
    device: Device,
    mut dialogs: ResMut<Dialogs>,
) {
    dialogs.amend_tagged(dialog(saves.settings(), &device));
}

/// Translates Settings again. A game's dialog under it keeps the language that it was published in.
fn follow_language(
    _: On<LanguageChanged>,
    saves: Res<Saves>,
    device: Device,
    screen: Res<State<Screen>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let later = (*screen != Screen::Hub).then(|| t!("settings-language-later"));
    dialogs.amend_tagged(dialog(saves.settings(), &device).lines(later));
}
