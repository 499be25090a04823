//! Lets a program ask for one frame at a later time, so that the app can sleep until then.

use std::time::Duration;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<WakeIn>();
}

/// Asks for a frame after this delay. Only a frame's last request counts, and every frame requests
/// midnight, so repeat yours in every frame.
#[derive(Message, Debug, Clone, Copy)]
pub struct WakeIn(pub Duration);
