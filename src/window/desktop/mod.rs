//! Opens a window on the desktop, or says what is missing.

mod clipboard;
mod graphics;
mod picker;
mod waking;

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResizeConstraints};

use super::engine::renderer;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::third_party::bevy_winit::{self, Missing};

impl LocalizedError for Missing {
    fn message(&self) -> String {
        match self {
            Self::Display => t!("no-display"),
            Self::GraphicsDriver => t!("no-graphics-driver"),
        }
    }
}

fn with_log_if_asked(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    match std::env::var_os("RUST_LOG") {
        Some(_) => plugins.add_before::<TaskPoolPlugin>(LogPlugin::default()),
        None => plugins,
    }
}

pub fn open(catalogue: Catalogue) -> Result<App, Missing> {
    let window = Window {
        title: t!("hub-title"),
        name: Some("hunch".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let mut app = bevy_winit::catch_missing(|| {
        renderer::app(with_log_if_asked(renderer::plugins(window)), catalogue)
    })?;
    app.add_plugins((
        clipboard::plugin,
        graphics::plugin,
        picker::plugin,
        waking::plugin,
        bevy_winit::plugin,
    ));
    app.add_systems(Update, follow_full_screen);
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
