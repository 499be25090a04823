//! Fox's character, its paw print and the picture of its idea.

use crate::common::picture::Figure::{self, Block, Disc, Hoop, Inset, Rod, Smile};
use crate::common::picture::Ink::{Amber, Cream, Dark, DeepRust, DeepViolet, Lilac, Rust};
use crate::common::picture::Picture;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};

pub const PAW: Picture = &[
    Disc([0.0, 0.0, 50.0], Rust),
    Block([-19.0, 0.0, 19.0, 30.0], 14.0, Cream),
    Disc([-28.0, -8.0, 9.0], Cream),
    Disc([-11.0, -23.0, 9.5], Cream),
    Disc([11.0, -23.0, 9.5], Cream),
    Disc([28.0, -8.0, 9.0], Cream),
];

/// An ear is two edges that meet at its tip, and the dark fur between them.
const fn ear(side: f32, pose: Pose) -> [Figure; 3] {
    let (tip_x, tip_y) = match pose.mood {
        Mood::Sad => (side * 41.0, -24.0),
        _ => (side * (26.0 - 5.0 * pose.bounce), -40.0 - 4.0 * pose.bounce),
    };
    let inner_tip_x = (tip_x * 2.0 + side * 17.0) / 3.0;
    [
        Rod([side * 18.0, -14.0, inner_tip_x, tip_y * 0.75], 12.0, DeepRust),
        Rod([side * 26.0, -4.0, tip_x, tip_y], 7.0, Rust),
        Rod([side * 7.0, -18.0, tip_x, tip_y], 7.0, Rust),
    ]
}

pub const fn body(pose: Pose) -> [Figure; 19] {
    let (tail_x, tail_y) = match pose.mood {
        Mood::Sad => (50.0, 37.0),
        Mood::Glad => (45.0, 0.0),
        Mood::Calm | Mood::Startled => (48.0 - 6.0 * pose.bounce, 12.0 - 20.0 * pose.bounce),
    };
    let stride = 1.0 + 0.9 * pose.bounce;
    let left_ear = ear(-1.0, pose);
    let right_ear = ear(1.0, pose);
    [
        SHADOW,
        Rod([24.0, 30.0, tail_x - 4.0, tail_y + 4.0], 21.0, Rust),
        Disc([tail_x + 1.0, tail_y - 1.0, 8.5], Cream),
        foot(-stride, DeepRust),
        foot(stride, DeepRust),
        left_ear[0],
        left_ear[1],
        left_ear[2],
        right_ear[0],
        right_ear[1],
        right_ear[2],
        Block([-31.0, -20.0, 31.0, 41.0], 23.0, Rust),
        Block([-26.0, 13.0, 26.0, 39.0], 13.0, Cream),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        Disc([pose.gaze * 3.0, 18.5, 4.4], Dark),
        match pose.mood {
            Mood::Sad => Smile([0.0, 36.0, -7.0], Dark),
            Mood::Glad => Smile([0.0, 21.0, 12.0], Dark),
            Mood::Calm | Mood::Startled => Smile([0.0, 23.0, 7.5], Dark),
        },
    ]
}

/// One row of holes, light and dark in turn, before and after a move. The prints change colour.
pub fn idea() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (moves, y) in [(0, -28.0), (1, 28.0)] {
        figures.push(Rod([-104.0, y, 104.0, y], 9.0, DeepViolet));
        for hole in 0..5_u8 {
            let x = f32::from(hole) * 52.0 - 104.0;
            figures.push(Disc([x, y, 18.0], if hole % 2 == 0 { Cream } else { Dark }));
            figures.push(Hoop([x - 19.0, y - 19.0, x + 19.0, y + 19.0], 2.0, Lilac));
            if hole % 2 != moves {
                figures.push(Inset([x, y, 25.0], PAW));
            }
        }
    }
    for (from, to) in [(-52.0, -104.0), (-52.0, 0.0), (52.0, 0.0), (52.0, 104.0)] {
        let along = |share: f32| from + (to - from) * share;
        figures.extend([
            Rod([along(0.32), -10.0, along(0.68), 10.0], 3.0, Amber),
            Rod([along(0.54), 10.0, along(0.68), 10.0], 3.0, Amber),
            Rod([along(0.62), 3.0, along(0.68), 10.0], 3.0, Amber),
        ]);
    }
    figures
}
