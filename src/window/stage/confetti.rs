//! A burst of confetti for each win.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Vec2, vec2};

use super::scene::{Layer, Scene};
use super::shape::Shape;
use super::tween::AnimationClock;
use crate::window::feedback::Feedback;
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const PIECES: u16 = 70;
const PIECE_SIZE: Vec2 = vec2(9.0, 15.0);
const PIECE_CORNER: f32 = 2.0;
const SECONDS: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_bursts, draw_bursts).chain().in_set(StageSystems::Direct));
}

#[derive(Component)]
struct Burst {
    start: f64,
}

fn spawn_bursts(
    mut commands: Commands,
    mut feedback: MessageReader<Feedback>,
    clock: AnimationClock,
) {
    for event in feedback.read() {
        if *event == Feedback::Win {
            let burst = Burst { start: clock.now() };
            commands.spawn((Name::new("Confetti"), burst, Scene::new(Layer::Confetti)));
        }
    }
}

fn draw_bursts(
    mut commands: Commands,
    mut clock: AnimationClock,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut bursts: Query<(Entity, &Burst, &mut Scene)>,
) {
    for (entity, burst, mut scene) in &mut bursts {
        let age = clock.progress(burst.start, SECONDS);
        if age == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        for number in 1..=PIECES {
            scene.add(Id::new(number), piece(number, age, layout.screen, &theme)).instant();
        }
    }
}

/// `age` runs from 0, when the piece is thrown, to 1, when it has faded away.
fn piece(number: u16, age: f32, screen: Rect, theme: &Theme) -> Shape {
    let colours = theme.colours;
    let paints = [colours.amber, colours.too_high, colours.too_low, colours.right, colours.card];
    let scatter = |step: f32| (f32::from(number) * step).fract() * 2.0 - 1.0;
    let throw = vec2(scatter(0.754_877) * 0.5, scatter(0.569_84) * 0.3);
    let flown = if theme.reduced_motion { 1.0 } else { 1.0 - (1.0 - age).powi(4) };
    let fallen = if theme.reduced_motion { 0.0 } else { age * age };
    let centre = screen.lerp_inside(vec2(0.5, 0.3 + 0.22 * fallen) + throw * flown);
    let size = PIECE_SIZE * (1.0 + 0.25 * scatter(0.414_213));
    let fill = paints[usize::from(number) % paints.len()].face.gamma_multiply(1.0 - age.powi(4));
    let rotation = scatter(0.236_068) * 9.0 * (flown + fallen);
    Shape { rotation, ..Shape::rounded(Rect::from_center_size(centre, size), PIECE_CORNER, fill) }
}
