//! How each type of body is drawn. Whoever brings a body registers its drawing here.

use std::any::{Any, TypeId};
use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::standard;
use super::standard::Extras;
use super::view::View;
use crate::shell::dialog::Body;

type Draw = Box<dyn Fn(&mut Ui, &mut View) + Send + Sync>;

#[derive(Resource, Default)]
pub struct Bodies(HashMap<TypeId, Draw>);

impl Bodies {
    /// A dialog with no body is a plain card. A body with no view fails any test that shows it.
    pub fn draw(&self, ui: &mut Ui, view: &mut View) {
        let body = view.dialog.body.as_deref().map(|body| (body as &dyn Any).type_id());
        debug_assert!(body.is_none_or(|body| self.0.contains_key(&body)), "{}", view.dialog.title);
        match body.and_then(|body| self.0.get(&body)) {
            Some(draw) => draw(ui, view),
            None => standard::draw(ui, view, Extras::NONE),
        }
    }
}

pub trait DrawBodies {
    /// `draw` draws the whole of any dialog that holds a `B`.
    fn draw_body<B: Body>(&mut self, draw: fn(&mut Ui, &mut View, &B)) -> &mut Self;
}

impl DrawBodies for App {
    fn draw_body<B: Body>(&mut self, draw: fn(&mut Ui, &mut View, &B)) -> &mut Self {
        let draw_dialog = move |ui: &mut Ui, view: &mut View| {
            if let Some(body) = view.dialog.body_as() {
                draw(ui, view, body);
            }
        };
        let mut bodies = self.world_mut().get_resource_or_init::<Bodies>();
        bodies.0.insert(TypeId::of::<B>(), Box::new(draw_dialog));
        self
    }
}
