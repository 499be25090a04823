//! How a class looks: the lessons, the board, and games side by side.

mod board;
mod discuss;
mod games;
mod lessons;
mod term;
mod tiles;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.draw_body(lessons::plan::draw).draw_body(lessons::projected::draw);
    app.draw_body(lessons::menu::draw).draw_body(term::draw);
    app.draw_body(board::join::draw).draw_body(board::collect::draw);
    app.draw_body(discuss::draw).draw_body(board::pupils::draw);
    app.draw_body(games::draw).add_plugins(board::scan::plugin);
}
