//! The night sky, and the hub's floor.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::shape::{Depth, Shape};
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const STARS: u16 = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop);
    app.add_systems(Update, fit_backdrop.in_set(StageSystems::Direct));
}

#[derive(Component, Clone, Copy)]
enum Backdrop {
    Glow,
    Star(u16),
    Floor,
}

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((Backdrop::Glow, Shape::default(), Depth(-3.0)));
    commands
        .spawn_batch((1..=STARS).map(|star| (Backdrop::Star(star), Shape::default(), Depth(-2.0))));
    commands.spawn((Backdrop::Floor, Shape::default(), Depth(-1.0)));
}

fn fit_backdrop(layout: Res<Layout>, theme: Res<Theme>, mut parts: Query<(&Backdrop, &mut Shape)>) {
    let sky = layout.screen;
    let colours = theme.colours;
    for (part, mut shape) in &mut parts {
        shape.set_if_neq(match *part {
            Backdrop::Glow => {
                let centre = sky.lerp_inside(vec2(0.5, 0.1));
                let core = vec2(sky.width() * 0.2, 2.0);
                Shape {
                    glow: sky.height() * 1.2,
                    ..Shape::pill(centre, core, colours.night_centre)
                }
            }
            Backdrop::Star(star) => {
                // Squares of irrational steps scatter well, and need no random numbers.
                let scatter = |step: f32| (f32::from(star * star) * step).fract();
                let centre = sky.lerp_inside(egui::vec2(scatter(0.754_877), scatter(0.569_84)));
                let light = colours.on_night.gamma_multiply(0.03 + 0.12 * scatter(0.414_213));
                Shape::disc(centre, 2.0 + 2.0 * scatter(0.236_068), light)
            }
            Backdrop::Floor => layout
                .floor
                .map(|floor| Shape::rounded(floor, 0.0, colours.floor))
                .unwrap_or_default(),
        });
    }
}
