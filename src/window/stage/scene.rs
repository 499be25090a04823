//! The one way to put something on the stage. As in egui, a system lists what should be there in
//! every frame. A shape grows when it is first listed, moves smoothly when it changes, and is
//! despawned once it is left out.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Rect, Vec2, vec2};

use super::caption::Caption;
use super::shape::{Depth, Shape};
use super::tween::{AnimationClock, DEFAULT_SECONDS, Tween};
use crate::common::picture::{Figure, Sides};
use crate::window::schedule::StageSystems;
use crate::window::style::palette::Palette;

/// How much nearer each shape is than the one listed before it.
const DEPTH_STEP: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update_shapes.in_set(StageSystems::Move));
}

/// Gives a program a [`ProgramScene`] during `state`. Leaving the state despawns all its shapes.
pub fn add_stage(app: &mut App, state: impl States) {
    app.add_systems(OnEnter(state.clone()), move |mut commands: Commands| {
        commands.spawn((
            Name::new("Program's stage"),
            ProgramStage,
            Scene::new(Layer::Program),
            DespawnOnExit(state.clone()),
        ));
    });
}

/// The running program's scene. Fill it from a system in [`StageSystems::Direct`].
pub type ProgramScene<'w, 's> = Single<'w, 's, &'static mut Scene, With<ProgramStage>>;

#[derive(Component)]
pub struct ProgramStage;

/// Marks the shapes of the [`ProgramScene`], which buttons must not cover.
#[derive(Component)]
pub struct ProgramShape;

/// Where a scene lies among the others, from the back to the front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Backdrop,
    Program,
    Host,
    Confetti,
}

impl Layer {
    fn depth(self) -> f32 {
        f32::from(self as u8) * 100.0
    }
}

#[derive(Component)]
pub struct Scene {
    layer: Layer,
    /// What has been listed in this frame, from the back to the front.
    items: Vec<SceneItem>,
    spawned: HashMap<Id, SpawnedShape>,
}

struct SpawnedShape {
    entity: Entity,
    tween: Tween<Shape>,
}

#[derive(Component)]
#[relationship(relationship_target = SceneShapes)]
struct ShapeOf(Entity);

/// `linked_spawn` despawns the shapes with their scene.
#[derive(Component)]
#[relationship_target(relationship = ShapeOf, linked_spawn)]
struct SceneShapes(Vec<Entity>);

/// One shape in a scene's list, and how it is animated.
pub struct SceneItem {
    id: Id,
    shape: Shape,
    caption: Caption,
    delay: f32,
    seconds: f32,
    grows_from: Option<Shape>,
    is_instant: bool,
}

impl SceneItem {
    pub fn caption(&mut self, caption: Caption) -> &mut Self {
        self.caption = caption;
        self
    }

    /// Waits this many seconds before each change starts.
    pub fn delay(&mut self, seconds: f32) -> &mut Self {
        self.delay = seconds;
        self
    }

    /// How long each change takes. It is read once, when the shape is first listed.
    pub fn seconds(&mut self, seconds: f32) -> &mut Self {
        self.seconds = seconds;
        self
    }

    /// Makes a new shape start as `start`. Without this, it grows from its centre with no delay.
    pub fn grow_from(&mut self, start: Shape) -> &mut Self {
        self.grows_from = Some(start);
        self
    }

    /// Skips the animation in this frame, for a caller that works out the movement itself.
    pub fn instant(&mut self) -> &mut Self {
        self.is_instant = true;
        self
    }

    fn first_tween(&self, clock: &mut AnimationClock) -> Tween<Shape> {
        if let Some(start) = self.grows_from {
            return Tween::fading(start).with_seconds(self.seconds);
        }
        let mut start = self.shape;
        // Text with no visible shape starts at full size, since a caption shrinks with its shape.
        if start.is_visible() {
            start.size = Vec2::ZERO;
        }
        let mut tween = Tween::fading(start).with_seconds(self.seconds);
        if !self.is_instant {
            tween.move_to(self.shape, clock);
        }
        tween
    }
}

impl Scene {
    pub(super) fn new(layer: Layer) -> Self {
        Self { layer, items: Vec::new(), spawned: HashMap::new() }
    }

    /// Lists a shape, in front of those listed so far. `id` identifies it from frame to frame.
    pub fn add(&mut self, id: Id, shape: Shape) -> &mut SceneItem {
        self.items.push_mut(SceneItem {
            id,
            shape,
            caption: Caption::default(),
            delay: 0.0,
            seconds: DEFAULT_SECONDS,
            grows_from: None,
            is_instant: false,
        })
    }

    /// Lists text with nothing behind it.
    pub fn add_text(&mut self, id: Id, area: Rect, caption: Caption) -> &mut SceneItem {
        self.add(id, Shape::rounded(area, 0.0, Color32::TRANSPARENT)).caption(caption)
    }

    /// Lists a picture as high as `area`. Lines, insets, glyphs and tiles are left out, because
    /// no single shape can draw them.
    pub fn add_picture(&mut self, id: Id, area: Rect, figures: &[Figure], colours: &Palette) {
        for (index, figure) in figures.iter().enumerate() {
            self.add(id.with(index), shape_of(*figure, area, colours));
        }
    }

    /// How a shape looks right now, which may be part of the way through an animation.
    pub fn on_screen(&self, id: Id, clock: &mut AnimationClock) -> Option<Shape> {
        Some(self.spawned.get(&id)?.tween.value(clock))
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
            Shape { rotation: along.x.atan2(-along.y), ..rod }
        }
        Figure::Smile([x, y, radius], ink) => {
            let across = radius.abs() * 2.0 + Figure::SMILE_WIDTH;
            Shape {
                outline: Figure::SMILE_WIDTH * unit,
                opening: 1.0 - Figure::SMILE_SHARE,
                rotation: if radius < 0.0 { PI } else { 0.0 },
                ..Shape::disc(at(x, y), across * unit, colours.of_ink(ink))
            }
        }
        Figure::Line(..) | Figure::Inset(..) | Figure::Glyphs(..) | Figure::Tiles(_) => default(),
    }
}

/// Spawns, changes and despawns entities until they match each scene's list, and empties the list.
fn update_shapes(
    mut commands: Commands,
    mut clock: AnimationClock,
    mut scenes: Query<(Entity, &mut Scene)>,
    mut shapes: Query<(&mut Shape, &mut Caption, &mut Depth)>,
) {
    for (scene_entity, mut scene) in &mut scenes {
        let items = std::mem::take(&mut scene.items);
        let by_id: HashMap<_, _> =
            items.into_iter().enumerate().map(|(index, item)| (item.id, (index, item))).collect();
        for (_, unlisted) in scene.spawned.extract_if(|id, _| !by_id.contains_key(id)) {
            commands.entity(unlisted.entity).despawn();
        }
        let layer = scene.layer;
        for (index, item) in by_id.into_values() {
            let SpawnedShape { entity, tween } =
                scene.spawned.entry(item.id).or_insert_with(|| {
                    let mut entity = commands.spawn((Name::new("Shape"), ShapeOf(scene_entity)));
                    entity.insert_if(ProgramShape, || layer == Layer::Program);
                    SpawnedShape { entity: entity.id(), tween: item.first_tween(&mut clock) }
                });
            if item.is_instant {
                tween.jump_to(item.shape);
            } else {
                tween.move_after(item.delay, item.shape, &mut clock);
            }
            let new_shape = tween.value(&mut clock);
            let new_depth = Depth(layer.depth() + index as f32 * DEPTH_STEP);
            if let Ok((mut shape, mut caption, mut depth)) = shapes.get_mut(*entity) {
                shape.set_if_neq(new_shape);
                caption.set_if_neq(item.caption);
                depth.set_if_neq(new_depth);
            } else {
                commands.entity(*entity).insert((new_shape, item.caption, new_depth));
            }
        }
    }
}
