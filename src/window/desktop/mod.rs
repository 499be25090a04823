//! Opens a window on the desktop, or says what is missing.

mod waking;

use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResizeConstraints};

use crate::flow::launch::Launch;
use crate::save::Saves;

#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("no display was found")]
    Display,
    #[error("no graphics driver was found")]
    GraphicsDriver,
}

pub(super) fn without_unwanted(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // It would swallow Ctrl+C if the game goes on in the terminal.
    let plugins = plugins.disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}

pub fn open(launch: Option<Launch>) -> Result<App, Missing> {
    let window = Window {
        title: "Hunch".into(),
        name: Some("hunch".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    // Bevy reports both lacks only by panicking while its plugins are added. Asking the system
    // first would start the graphics driver twice, and slow every launch.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| super::engine::app(window, launch)));
    panic::set_hook(usual_hook);
    let mut app = opened.map_err(|cause| {
        let message = (cause.downcast_ref::<String>().map(String::as_str))
            .or(cause.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
        if mentions(&["event loop", "xkbcommon"]) {
            Missing::Display
        } else if mentions(&["GPU", "wgpu", "Device"]) {
            Missing::GraphicsDriver
        } else {
            panic!("the window could not be set up: {message}")
        }
    })?;
    app.add_plugins(waking::plugin).add_systems(Update, follow_full_screen);
    #[cfg(has_sound)]
    app.add_plugins((super::sound::plugin, super::sound::speakers::plugin));
    Ok(app)
}

fn follow_full_screen(saves: Res<Saves>, mut window: Single<&mut Window>) {
    let mode = if saves.settings().full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
