//! How the review and a host's idea look.

mod burrow;
mod idea;
mod pile;
mod review;
mod secrets;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.draw_body(review::draw).draw_body(idea::draw);
}
