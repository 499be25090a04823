//! Digits is a robot, whose aerial springs as it thinks. Its stage never says which codes fit: it
//! has the rows so far, keys to build the next, and the player's own marks.

mod keys;
mod layout;
mod marks;
mod pictures;
pub mod rows;

use crate::common::picture::Ink::Blue;
use crate::programs::puzzles::view::host_view::{HostView, OwnBoard};
use crate::programs::puzzles::view::stage::Stage;
use crate::window::feedback::Timbre;
use crate::window::stage::character::Pose;
use layout::{DigitsLayout, RowsLayout};

pub const VIEW: HostView = HostView {
    host: "digits",
    ink: Blue,
    sky: Blue,
    timbre: Timbre { pitch: 5.0, buzz: 1.0, ..Timbre::BELL },
    portrait: &pictures::body(Pose::CALM),
    character: |pose, _| pictures::body(pose).into(),
    panel: |_, _| None,
    board: Some(OwnBoard { least: layout::least_room, most: layout::most_room }),
    has_jumps: false,
    draw,
    idea_picture: pictures::idea,
};

fn draw(stage: &mut Stage) {
    let Some(area) = stage.plan.board else { return };
    rows::write_key(stage);
    let Some(layout) = DigitsLayout::fit(stage.attempt, area, stage.theme) else {
        return rows::draw_all(stage, &RowsLayout::fit(stage.attempt, area, stage.theme));
    };
    rows::draw_all(stage, &layout.rows);
    if let Some(ending) = stage.ending() {
        return keys::draw_reveal(stage, &layout, ending);
    }
    match (layout.marks, stage.notepad.open_place) {
        (Some(grid), _) => {
            keys::draw(stage, &layout);
            marks::draw_grid(stage, &layout, grid);
        }
        (None, None) => {
            keys::draw(stage, &layout);
            marks::draw_on_keys(stage, &layout);
        }
        (None, Some(place)) => marks::draw_one_place(stage, &layout, place),
    }
}
