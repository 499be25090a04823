//! Everything but the renderer, so that tests run the same code with no display.

use bevy::prelude::*;
use bevy_egui::egui::FontFamily;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::shell::catalogue::Catalogue;
use crate::shell::clock::midnight;
use crate::shell::platform::Glyphs;
use crate::window::canvas::Canvas;
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::{handout, standard, top};
use crate::window::panels::{avatar, day_result, home, hub, month, stats};
use crate::window::schedule::Pass;
use crate::window::style::{layout, theme};
use crate::window::{feedback, input, schedule, screen_reader, stage};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), schedule::plugin, theme::plugin, layout::plugin));
    app.add_plugins((
        input::plugin,
        top::plugin,
        home::plugin,
        feedback::plugin,
        screen_reader::plugin,
        stage::plugin,
        midnight::plugin,
    ));
    app.draw_body(hub::draw).draw_body(stats::draw).draw_body(month::draw_card);
    app.draw_body(day_result::draw);
    app.draw_body(avatar::draw_card).draw_body(avatar::draw_choices);
    app.draw_body(standard::draw_sheet).draw_body(standard::draw_figures);
    app.draw_body(handout::draw);
    app.init_resource::<Glyphs>();
    app.add_systems(EguiPrimaryContextPass, list_glyphs.run_if(run_once).in_set(Pass::Prepare));
    for program in app.world().resource::<Catalogue>().programs() {
        (program.view)(app);
    }
}

fn list_glyphs(glyphs: Res<Glyphs>, mut canvas: Canvas) {
    let drawable = canvas.context().fonts_mut(|fonts| {
        fonts.fonts.font(&FontFamily::Proportional).characters().keys().copied().collect()
    });
    glyphs.0.get_or_init(|| drawable);
}
