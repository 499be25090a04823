//! The night sky, and the hub's floor.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, vec2};

use super::scene::{Layer, Scene};
use super::shape::Shape;
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const STARS: u16 = 30;
const SMALLEST_STAR: f32 = 2.0;
/// How much of the spotlight's colour the sky takes. More would make text on it hard to read.
const SPOTLIGHT_SHARE: f32 = 0.26;

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(Startup, spawn_backdrop);
    app.add_systems(Update, reset_spotlight.in_set(StageSystems::Reset));
    app.add_systems(Update, draw_backdrop.after(StageSystems::Direct).before(StageSystems::Move));
}

/// A colour that lights the top of the sky. It is reset in each frame, and a program may then set it.
#[derive(Resource, Default)]
pub struct Spotlight(pub Option<Color32>);

fn reset_spotlight(mut spotlight: ResMut<Spotlight>) {
    spotlight.0 = None;
}

#[derive(Component)]
struct Backdrop;

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((Name::new("Backdrop"), Backdrop, Scene::new(Layer::Backdrop)));
}

fn draw_backdrop(
    layout: Res<Layout>,
    theme: Res<Theme>,
    spotlight: Res<Spotlight>,
    mut scene: Single<&mut Scene, With<Backdrop>>,
) {
    let sky = layout.screen;
    let colours = theme.colours;

    let centre = sky.lerp_inside(vec2(0.5, 0.1));
    // The high-contrast sky is one flat colour, and stays so.
    let light = match spotlight.0 {
        Some(light) if colours.night_centre != colours.night_edge => colours
            .night_centre
            .lerp_to_gamma(colours.night_edge, 0.5)
            .lerp_to_gamma(light, SPOTLIGHT_SHARE),
        _ => colours.night_centre,
    };
    let core = Shape::pill(centre, vec2(sky.width() * 0.2, 2.0), light);
    scene.add(Id::new("glow"), Shape { glow: sky.height() * 1.2, ..core }).instant();

    for star in 1..=STARS {
        // The fractional parts of multiples of an irrational number look random, and never change.
        let scatter = |step: f32| (f32::from(star * star) * step).fract();
        let centre = sky.lerp_inside(vec2(scatter(0.754_877), scatter(0.569_84)));
        let light = colours.on_night.gamma_multiply(0.03 + 0.12 * scatter(0.414_213));
        let diameter = SMALLEST_STAR * (1.0 + scatter(0.236_068));
        scene.add(Id::new(("star", star)), Shape::disc(centre, diameter, light)).instant();
    }

    if let Some(floor) = layout.floor {
        scene.add(Id::new("floor"), Shape::rounded(floor, 0.0, colours.floor)).instant();
    }
}
