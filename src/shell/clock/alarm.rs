//! Lets a program ask for one frame at a later time, so that the app can sleep until then.

use std::time::Duration;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<WakeIn>();
}

/// The last request of a frame counts. Each frame asks for midnight, so repeat yours in each too.
#[derive(Message, Debug, Clone, Copy)]
pub struct WakeIn(pub Duration);
