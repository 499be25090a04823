//! A stage that is described afresh in each frame. Each prop is an entity, which grows when it is
//! first named, glides when it changes, and goes when it is named no more.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Rect, Vec2, vec2};

use super::caption::Caption;
use super::motion::{Clock, Eased};
use super::shape::{Depth, Shape};
use crate::common::picture::{Figure, Sides};
use crate::window::schedule::StageSystems;
use crate::window::style::palette::Palette;

/// Later props lie over earlier ones by this much.
const LAYER: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.add_systems(Update, set_scene.after(StageSystems::Direct).before(StageSystems::Move));
}

/// From the back to the front.
#[derive(Resource, Default)]
pub struct Scene(Vec<Prop>);

pub struct Prop {
    id: Id,
    shape: Shape,
    pub caption: Caption,
    /// The seconds that it waits before it changes.
    pub delay: f32,
}

#[derive(Component)]
struct PropId(Id);

impl Scene {
    pub fn put(&mut self, id: Id, shape: Shape) -> &mut Prop {
        self.0.push_mut(Prop { id, shape, caption: Caption::default(), delay: 0.0 })
    }

    /// Words with nothing behind them.
    pub fn write(&mut self, id: Id, area: Rect, caption: Caption) {
        self.put(id, Shape::rounded(area, 0.0, Color32::TRANSPARENT)).caption = caption;
    }

    /// A picture as high as `area`. Only the figures that are one shape each can be staged.
    pub fn draw(&mut self, id: Id, area: Rect, figures: &[Figure], colours: &Palette) {
        for (index, figure) in figures.iter().enumerate() {
            self.put(id.with(index), shape_of(*figure, area, colours));
        }
    }
}

fn shape_of(figure: Figure, area: Rect, colours: &Palette) -> Shape {
    let unit = area.height() / 100.0;
    let at = |x: f32, y: f32| area.center() + vec2(x, y) * unit;
    let rect = |sides: Sides| Rect::from_min_max(at(sides[0], sides[1]), at(sides[2], sides[3]));
    match figure {
        Figure::Block(sides, corner, ink) => {
            Shape::rounded(rect(sides), corner * unit, colours.of_ink(ink))
        }
        Figure::Hoop(sides, width, ink) => {
            let hoop = Shape::pill(rect(sides).center(), rect(sides).size(), colours.of_ink(ink));
            Shape { outline: width * unit, ..hoop }
        }
        Figure::Disc([x, y, radius], ink) => {
            Shape::disc(at(x, y), radius * 2.0 * unit, colours.of_ink(ink))
        }
        Figure::Rod([x, y, to_x, to_y], width, ink) => {
            let along = vec2(to_x - x, to_y - y);
            let size = vec2(width, along.length() + width) * unit;
            let rod = Shape::pill(at(x, y) + along * unit / 2.0, size, colours.of_ink(ink));
            Shape { turn: along.x.atan2(-along.y), ..rod }
        }
        Figure::Smile([x, y, radius], ink) => {
            let across = radius.abs() * 2.0 + Figure::SMILE_WIDTH;
            Shape {
                outline: Figure::SMILE_WIDTH * unit,
                opening: 1.0 - Figure::SMILE_SHARE,
                turn: if radius < 0.0 { PI } else { 0.0 },
                ..Shape::disc(at(x, y), across * unit, colours.of_ink(ink))
            }
        }
        Figure::Line(..) | Figure::Inset(..) | Figure::Glyphs(..) | Figure::Tiles(_) => default(),
    }
}

type Staged<'a> = (Entity, &'a PropId, &'a mut Eased<Shape>, &'a mut Caption, &'a mut Depth);

fn set_scene(
    mut commands: Commands,
    mut clock: Clock,
    mut scene: ResMut<Scene>,
    mut staged: Query<Staged>,
) {
    let layered = |(layer, prop): (usize, Prop)| (prop.id, (Depth(layer as f32 * LAYER), prop));
    let mut wanted: HashMap<_, _> = scene.0.drain(..).enumerate().map(layered).collect();
    for (entity, PropId(id), mut eased, mut caption, mut depth) in &mut staged {
        let Some((layer, prop)) = wanted.remove(id) else {
            commands.entity(entity).despawn();
            continue;
        };
        eased.send_after(prop.delay, prop.shape, &mut clock);
        caption.set_if_neq(prop.caption);
        depth.set_if_neq(layer);
    }
    for (depth, Prop { id, shape, caption, .. }) in wanted.into_values() {
        // Words alone do not grow, as they would have to shrink to fit.
        let seed = if shape.is_visible() { Shape { size: Vec2::ZERO, ..shape } } else { shape };
        let mut eased = Eased::fading(seed);
        eased.send(shape, &mut clock);
        commands.spawn((PropId(id), seed, eased, caption, depth));
    }
}
