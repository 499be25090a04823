//! A win bursts into confetti.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::motion::Clock;
use super::shape::{Depth, Shape};
use crate::window::moment::Moment;
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const PIECES: u16 = 70;
const SECONDS: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (burst, fly).chain().in_set(StageSystems::Move));
}

#[derive(Component)]
struct Confetti {
    number: u16,
    thrown: f64,
}

fn burst(mut commands: Commands, mut moments: MessageReader<Moment>, clock: Clock) {
    let thrown = clock.now();
    for _ in moments.read().filter(|moment| **moment == Moment::Win) {
        let piece = move |number| (Confetti { number, thrown }, Shape::default(), Depth(30.0));
        commands.spawn_batch((1..=PIECES).map(piece));
    }
}

fn fly(
    mut commands: Commands,
    mut clock: Clock,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut pieces: Query<(Entity, &Confetti, &mut Shape)>,
) {
    let screen = layout.screen;
    let colours = theme.colours;
    let paints = [colours.amber, colours.too_high, colours.too_low, colours.right, colours.card];
    for (entity, piece, mut shape) in &mut pieces {
        let age = clock.progress(piece.thrown, SECONDS);
        if age == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let scatter = |step: f32| (f32::from(piece.number) * step).fract() * 2.0 - 1.0;
        let throw = vec2(scatter(0.754_877) * 0.5, scatter(0.569_84) * 0.3);
        let (flown, fallen) =
            if theme.reduced_motion { (1.0, 0.0) } else { (1.0 - (1.0 - age).powi(4), age * age) };
        let centre = screen.lerp_inside(vec2(0.5, 0.3 + 0.22 * fallen) + throw * flown);
        let size = Vec2::new(9.0, 15.0) * (1.0 + 0.25 * scatter(0.414_213));
        let fill =
            paints[usize::from(piece.number) % paints.len()].face.gamma_multiply(1.0 - age.powi(4));
        let turn = scatter(0.236_068) * 9.0 * (flown + fallen);
        *shape = Shape { turn, ..Shape::rounded(Rect::from_center_size(centre, size), 2.0, fill) };
    }
}
