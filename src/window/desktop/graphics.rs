//! Keeps the window within what the graphics card can draw, and says so if the card fails.

use std::io::{self, Write};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;

use crate::common::words::t;

pub fn plugin(app: &mut App) {
    app.add_systems(First, limit_size).insert_resource(RenderErrorHandler(|error, world, _| {
        let cause = error.description.split_whitespace().collect::<Vec<_>>().join(" ");
        let cause = t!("graphics-failed", cause);
        _ = writeln!(io::stderr(), "{}", t!("complaint", cause));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

fn limit_size(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}
