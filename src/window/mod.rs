//! The window front end: egui draws the top dialog, over a stage that Bevy draws.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod card;
mod choices;
mod connect_three;
mod count_it;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod dialog;
mod draft;
mod engine;
mod entrance;
mod focus;
mod form;
mod guess;
mod histogram;
mod hub;
mod input;
mod keypad;
mod layout;
mod moment;
#[cfg(not(target_arch = "wasm32"))]
pub mod offscreen;
mod palette;
mod screen_reader;
#[cfg(has_sound)]
mod sound;
mod stage;
mod stats;
mod theme;
mod time_out;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext, egui};

/// The steps of one egui pass, from the back to the front.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum Pass {
    Prepare,
    Stage,
    Dialog,
}

/// Everything but the renderer, so that tests run the same code with no display.
fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.configure_sets(EguiPrimaryContextPass, (Pass::Prepare, Pass::Stage, Pass::Dialog).chain());
    app.add_plugins((
        theme::plugin,
        layout::plugin,
        input::plugin,
        dialog::plugin,
        moment::plugin,
        screen_reader::plugin,
        stage::plugin,
        guess::plugin,
        connect_three::plugin,
    ));
}

/// Where a system of the egui pass draws.
#[derive(SystemParam)]
struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
}

impl Canvas<'_, '_> {
    fn context(&mut self) -> &egui::Context {
        self.context.get_mut()
    }

    /// The whole screen. All of Hunch is on one layer, where what is drawn later lies on top.
    fn ui(&mut self, name: &str) -> egui::Ui {
        let context = self.context().clone();
        let builder = egui::UiBuilder::new().max_rect(context.viewport_rect());
        egui::Ui::new(context, egui::Id::new(name), builder)
    }
}
