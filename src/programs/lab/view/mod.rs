//! The Lab's charts, on a card that fills the screen.

mod bars;
mod board;
mod histogram;
mod screenful;
mod tiles;

use bevy::prelude::App;

use crate::window::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.draw_body(histogram::draw).draw_body(board::draw);
}
