//! Everything but the renderer, so that tests run the same code with no display.

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use super::bodies::DrawBodies;
use super::{
    dialog, dialog_card, hub, input, layout, moment, schedule, screen_reader, stage, stats, theme,
};
use crate::shell::catalogue::Catalogue;

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), schedule::plugin, theme::plugin, layout::plugin));
    app.add_plugins((
        input::plugin,
        dialog::plugin,
        moment::plugin,
        screen_reader::plugin,
        stage::plugin,
    ));
    app.draw_body(hub::draw).draw_body(stats::draw);
    app.draw_body(dialog_card::draw_sheet).draw_body(dialog_card::draw_figures);
    for program in app.world().resource::<Catalogue>().programs() {
        (program.view)(app);
    }
}
