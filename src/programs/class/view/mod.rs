//! How a class looks: the lessons, the board, and games side by side.

mod board;
mod chart;
mod games;
mod joining;
mod lessons;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.draw_body(lessons::draw).draw_body(board::draw);
    app.draw_body(games::draw);
}
