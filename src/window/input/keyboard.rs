//! Turns Bevy's key messages into egui's events, in place of bevy_egui's own systems. Those give
//! every key of a frame the frame's final modifiers, and put an input method's letters after all
//! other keys.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Event, ImeEvent};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiGlobalSettings, EguiInputSet, PrimaryEguiContext};

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    settings.input_system_settings.run_write_ime_messages_system = false;
    app.add_systems(PreUpdate, translate.in_set(EguiInputSet::ReadBevyMessages));
}

#[cfg(not(target_arch = "wasm32"))]
type Clipboard<'w> = ResMut<'w, bevy_egui::EguiClipboard>;
/// On a web page, the browser delivers pastes as events, so no clipboard is read.
#[cfg(target_arch = "wasm32")]
type Clipboard<'w> = ();

fn translate(
    mut keys: MessageReader<KeyboardInput>,
    mut in_order: MessageReader<WindowEvent>,
    mut held: Local<Option<ModifierKeysState>>,
    held_at_end: Res<ModifierKeysState>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: Clipboard,
    mut to_egui: MessageWriter<EguiInputEvent>,
) {
    let mut held = held.replace(*held_at_end).unwrap_or(*held_at_end);
    let mut keys = keys.read();
    let mut events = Vec::new();
    for message in in_order.read() {
        match message {
            WindowEvent::KeyboardInput(_) => {
                events.extend(keys.next().into_iter().flat_map(|key| key_events(key, &mut held)))
            }
            WindowEvent::Ime(composed) => events.extend(input_method_event(composed)),
            _ => {}
        }
    }
    events.extend(keys.flat_map(|key| key_events(key, &mut held)));
    for event in events {
        let shortcut = clipboard_shortcut(&event, &mut clipboard);
        let both = [event].into_iter().chain(shortcut);
        to_egui.write_batch(both.map(|event| EguiInputEvent { context: *context, event }));
    }
}

fn key_events(input: &KeyboardInput, held: &mut ModifierKeysState) -> Vec<Event> {
    let pressed = input.state.is_pressed();
    let typed = match &input.logical_key {
        // Backspace and the arrows repeat while held. These keys must not, or one long press would
        // answer several dialogs.
        Key::Enter | Key::Escape | Key::Space | Key::Character(_) if input.repeat => {
            return Vec::new();
        }
        // After a dead key, `text` holds the letter with its accent.
        Key::Character(plain) => Some(input.text.as_deref().unwrap_or(plain)),
        Key::Space => Some(input.text.as_deref().unwrap_or(" ")),
        other => {
            match other {
                Key::Shift => held.shift = pressed,
                Key::Control => held.ctrl = pressed,
                Key::Alt => held.alt = pressed,
                Key::Super | Key::Meta => held.win = pressed,
                _ => {}
            }
            None
        }
    };
    let is_plain = |text: &str| text.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    // Alt with an ASCII letter is a shortcut. AltGr and a Mac's Option type other characters, which
    // count as text.
    let is_shortcut =
        |text| !held.text_input_is_allowed() || (held.alt && !held.ctrl && is_plain(text));
    let typed =
        typed.filter(|text| pressed && !is_shortcut(text) && !text.contains(char::is_control));
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let key = bevy_to_egui_key(&input.logical_key).or(physical_key).map(|key| Event::Key {
        key,
        physical_key,
        pressed,
        repeat: false,
        modifiers: held.to_egui_modifiers(),
    });
    let mut events: Vec<_> =
        typed.map(|text| Event::Text(text.into())).into_iter().chain(key).collect();
    // On a layout such as Cyrillic, a shortcut is found by its physical key. The key event goes
    // first, so that it reaches the dialog in the same frame as its text.
    if typed.is_some_and(|text| !is_plain(text)) && input.logical_key != Key::Space {
        events.reverse();
    }
    events
}

fn input_method_event(composed: &Ime) -> Option<Event> {
    Some(Event::Ime(match composed {
        Ime::Preedit { value, cursor, .. } => ImeEvent::Preedit {
            text: value.clone(),
            active_range_chars: cursor.map(|(from, to)| from..to),
        },
        Ime::Commit { value, .. } => ImeEvent::Commit(value.clone()),
        Ime::Enabled { .. } | Ime::Disabled { .. } => return None,
    }))
}

#[cfg(not(target_arch = "wasm32"))]
fn clipboard_shortcut(event: &Event, clipboard: &mut Clipboard) -> Option<Event> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command && !modifiers.alt => {
            match key {
                egui::Key::C => Some(Event::Copy),
                egui::Key::X => Some(Event::Cut),
                egui::Key::V => clipboard.get_text().map(Event::Paste),
                _ => None,
            }
        }
        _ => None,
    }
}

#[cfg(target_arch = "wasm32")]
fn clipboard_shortcut(_: &Event, (): &mut Clipboard) -> Option<Event> {
    None
}
