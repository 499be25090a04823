//! Has the page say why, when the game cannot go on. Otherwise the last frame would just stay.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use super::page;

pub fn plugin(app: &mut App) {
    let log = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        page::stop(&panic.to_string());
        log(panic);
    }));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::stop(&error.description);
        RenderErrorPolicy::StopRendering
    }));
}
