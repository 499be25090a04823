//! Balloons is pink and jumpy. Its balloons bob at each answer, and burst at too high.

use bevy_egui::egui::Vec2;

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{self, Amber, Aqua, Cream, DeepPink, Green, Mist, Pink};
use crate::common::words::t;
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::stage::Stage;
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};

pub const VIEW: HostView = HostView {
    host: "balloons",
    ink: Pink,
    timbre: Timbre { pitch: 7.0, slide: 3.0, ..Timbre::BELL },
    portrait: &[
        Figure::Inset([0.0, 0.0, 100.0], &balloon(BUNCH[1], 1.0)),
        Figure::Inset([0.0, 0.0, 100.0], &balloon(BUNCH[0], 1.0)),
        Figure::Inset([0.0, 0.0, 100.0], &body(Pose::CALM)),
    ],
    character,
    panel: |_, _| None,
    draw: |stage| {
        stage.tiles(|_| None);
        stage.note_direction(t!("puzzle-pop"));
    },
    idea_picture,
};

/// The middle of each balloon, and its colour. The last one pops first.
const BUNCH: [(f32, f32, Ink); 3] = [(36.0, -34.0, Amber), (58.0, -20.0, Aqua), (74.0, 4.0, Green)];
const HAND: (f32, f32) = (33.0, 19.0);
const SPARKS: u8 = 7;

const fn body(pose: Pose) -> [Figure; 10] {
    [
        SHADOW,
        foot(-1.0, DeepPink),
        foot(1.0, DeepPink),
        Disc([0.0, 10.0 - 4.0 * pose.bounce, 32.0], Pink),
        Disc([HAND.0, HAND.1, 6.0], Pink),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
    ]
}

/// One that has popped has a `size` of 0.
const fn balloon((x, y, ink): (f32, f32, Ink), size: f32) -> [Figure; 3] {
    let across = 13.0 * size;
    let down = 16.0 * size;
    [
        Rod([HAND.0, HAND.1, x, y + down], 1.2 * size, Mist),
        Block([x - across, y - down, x + across, y + down], across, ink),
        Disc([x - 5.0, y - 7.0, 3.0 * size], Cream),
    ]
}

fn character(pose: Pose, stage: &Stage) -> Vec<Figure> {
    let dealt = balloons_left(stage.attempt.board_before(0)).unwrap_or_default();
    let left = balloons_left(stage.board).unwrap_or_default();
    let mut figures = Vec::new();
    for (place, &(x, y, ink)) in (0..dealt).zip(&BUNCH).rev() {
        figures.extend(balloon((x, y - 9.0 * pose.bounce, ink), f32::from(place < left)));
        let is_bursting = place == left && matches!(pose.mood, Mood::Startled | Mood::Sad);
        let burst = f32::from(is_bursting);
        figures.extend((0..SPARKS).map(|spark| {
            let direction =
                Vec2::angled(f32::from(spark) * std::f32::consts::TAU / f32::from(SPARKS)) * burst;
            let from = direction * (8.0 + 8.0 * pose.bounce);
            let to = direction * (14.0 + 12.0 * pose.bounce);
            Rod([x + from.x, y + from.y, x + to.x, y + to.y], 2.6 * burst, ink)
        }));
    }
    figures.extend(body(pose));
    figures
}

/// Jumps of 5, 4, 3, 2 and 1, stacked into a triangle.
fn idea_picture() -> Vec<Figure> {
    let row = |count: u8| {
        (1..=count).map(move |place| {
            let x = (f32::from(place) - f32::from(count + 1) / 2.0) * 23.0;
            let y = f32::from(count) * 20.0 - 60.0;
            Disc([x, y, 9.5], if place == count { Amber } else { Pink })
        })
    };
    (1..=5).flat_map(row).collect()
}
