//! The screen, for a system of the egui pass.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
}

impl Canvas<'_, '_> {
    pub fn context(&mut self) -> &egui::Context {
        self.context.get_mut()
    }

    /// The whole screen. All of Hunch is on one layer, where what is drawn later lies on top.
    pub fn ui(&mut self, name: &str) -> egui::Ui {
        let context = self.context().clone();
        let builder = egui::UiBuilder::new().max_rect(context.viewport_rect());
        egui::Ui::new(context, egui::Id::new(name), builder)
    }
}
