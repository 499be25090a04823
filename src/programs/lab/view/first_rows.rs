//! The first rows of a file, over the question of how to read it.

use bevy_egui::egui::Ui;

use crate::programs::lab::flow::die::FirstRows;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, FirstRows(sheet): &FirstRows) {
    let table = |ui: &mut Ui, _: &mut View| widgets::sheet(ui, sheet);
    standard::draw(ui, view, Extras { under_heading: &table, ..Extras::NONE });
}
