//! The window's app with no display and no renderer.

use bevy::a11y::AccessibilityPlugin;
use bevy::camera::RenderTargetInfo;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::shader::Shader;
use bevy_egui::{EguiFullOutput, EguiGlobalSettings, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::front_end;
use crate::shell::catalogue::Catalogue;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;

pub fn app(catalogue: Catalogue) -> App {
    let mut app = crate::shell::bare_app(catalogue);
    app.add_plugins((AssetPlugin::default(), InputPlugin, WindowPlugin::default()));
    app.add_plugins(AccessibilityPlugin).init_asset::<Shader>().init_asset::<Image>();
    app.add_plugins(front_end::plugin);
    app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
    app.world_mut().spawn(Camera2d);
    app.add_systems(Startup, follow_window).add_systems(PostUpdate, follow_window);
    app.add_systems(EguiPrimaryContextPass, describe_controls.in_set(Pass::Prepare));
    app.add_systems(
        PostUpdate,
        drop_textures.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
    app
}

/// Nothing is drawn, so copying each new glyph into an image would be wasted time.
fn drop_textures(mut output: Single<&mut EguiFullOutput>) {
    if let Some(output) = &mut output.0 {
        output.textures_delta.clear();
    }
}

/// Tells the camera its size, at the same moments as the renderer would.
fn follow_window(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
}

fn describe_controls(mut canvas: Canvas) {
    canvas.context().enable_accesskit();
}
