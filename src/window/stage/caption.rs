//! Text on the stage. egui paints it, so Bevy's text engine need not be built in.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, vec2};

use super::shape::Shape;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::style::theme::display_font;
use crate::window::widgets::{Icon, shrink_to_fit};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint_captions.in_set(Pass::Stage));
}

/// Text on the face of a [`Shape`], made smaller if the shape is too narrow, but never too small
/// to read.
#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct Caption {
    pub text: String,
    pub size: f32,
    pub colour: Color32,
    /// Drawn under the text, or in its place if there is none.
    pub arrow: Option<Icon>,
}

impl Caption {
    pub fn new(text: impl ToString, size: f32, colour: Color32) -> Self {
        Self { text: text.to_string(), size, colour, arrow: None }
    }

    pub fn icon(icon: Icon, size: f32, colour: Color32) -> Self {
        Self { text: String::new(), size, colour, arrow: Some(icon) }
    }
}

fn paint_captions(mut canvas: Canvas, captions: Query<(&Shape, &Caption)>) {
    let ui = canvas.ui("captions");
    for (shape, caption) in &captions {
        if shape.size.min_elem() < 14.0 {
            continue;
        }
        let mut centre = shape.centre - vec2(0.0, shape.lip / 2.0);
        if caption.text.is_empty() {
            if let Some(icon) = caption.arrow {
                icon.paint(ui.painter(), centre, caption.size, caption.colour);
            }
            continue;
        }
        let font =
            shrink_to_fit(&ui, &caption.text, display_font(caption.size), shape.size.x - 6.0);
        if let Some(arrow) = caption.arrow {
            let size = (shape.size.y * 0.17).min(13.0);
            centre.y -= size * 0.55;
            let below = centre + vec2(0.0, font.size * 0.5 + size * 0.6);
            arrow.paint(ui.painter(), below, size, caption.colour);
        }
        ui.painter().text(centre, Align2::CENTER_CENTER, &caption.text, font, caption.colour);
    }
}
