//! The Lab's charts, on a card that fills the screen.

mod bars;
mod board;
mod first_rows;
mod full_screen_card;
mod histogram;
mod tiles;

use bevy::prelude::App;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.draw_body(histogram::draw).draw_body(board::draw).draw_body(first_rows::draw);
}
