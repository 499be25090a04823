//! Sets Bevy up to draw a real window, and to sleep whenever nothing happens.

use std::time::Duration;

use bevy::a11y::AccessibilityPlugin;
use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::diagnostic::{FrameCount, FrameCountPlugin};
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::sprite_render::Mesh2dRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use super::front_end;
use crate::shell::catalogue::Catalogue;
use crate::third_party;
use crate::window::stage;

/// Shaders load over the first few frames, and nothing else would ask for those frames.
const WARM_UP_FRAMES: u32 = 12;

/// The parts of `DefaultPlugins` that Hunch uses. To disable the others would not do, as their
/// code would still be in the download.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    // The default would wake a laptop's second graphics card.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin {
            render_creation: WgpuSettings { power_preference, ..default() }.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(third_party::bevy_core_pipeline::plugin)
        .add(Mesh2dRenderPlugin)
        .add(StatesPlugin)
}

pub fn app(plugins: PluginGroupBuilder, catalogue: Catalogue) -> App {
    // Bevy's own presets wake every few seconds.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = App::new();
    app.add_plugins((
        plugins,
        crate::shell::plugin(catalogue),
        front_end::plugin,
        stage::render::plugin,
    ));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_plugins((third_party::bevy_time::plugin, third_party::bevy_egui::plugin));
    app.add_systems(Startup, spawn_camera).add_systems(Last, finish_loading);
    app
}

fn spawn_camera(mut commands: Commands) {
    // Shapes smooth their own edges, and colours are shown as the theme gives them.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn finish_loading(frames: Res<FrameCount>, mut redraw: MessageWriter<RequestRedraw>) {
    if frames.0 < WARM_UP_FRAMES {
        redraw.write(RequestRedraw);
    }
}
