//! How the guessing game looks: its stage, its header and its report.

mod header;
mod line;
mod marks;
mod plan;
mod report;
mod review;
mod tiles;
mod typing;
mod zoom;

use bevy::prelude::*;

use crate::window::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.add_plugins((plan::plugin, header::plugin, tiles::plugin, line::plugin, typing::plugin));
    app.draw_body(marks::draw_card).draw_body(report::draw);
}
