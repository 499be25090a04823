//! Digits' character, and the picture of its idea.

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{Amber, Blue, Coral, Cream, DeepBlue, Green, Lilac, Mist};
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};

pub const fn body(pose: Pose) -> [Figure; 13] {
    let (lamp, grin) = match pose.mood {
        Mood::Glad => (Green, -3.0),
        Mood::Sad => (Lilac, 3.0),
        Mood::Calm | Mood::Startled => (if pose.bounce > 0.0 { Amber } else { Coral }, 0.0),
    };
    let tip_x = 12.0 * pose.bounce;
    let tip_y = -38.0 - 6.0 * pose.bounce;
    [
        SHADOW,
        foot(-1.0, DeepBlue),
        foot(1.0, DeepBlue),
        Rod([0.0, -18.0, tip_x, tip_y], 2.6, Mist),
        Disc([tip_x, tip_y, 5.5], lamp),
        Block([-32.0, -20.0, 32.0, 41.0], 10.0, Blue),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        Block([-16.0, 21.0 + grin, -6.0, 30.0 + grin], 2.0, Cream),
        Block([-5.0, 21.0, 5.0, 30.0 + 4.0 * pose.bounce], 2.0, Cream),
        Block([6.0, 21.0 + grin, 16.0, 30.0 + grin], 2.0, Cream),
    ]
}

/// Twelve codes split into piles in two ways. The split with the lower tallest pile is ticked.
pub fn idea() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (start, piles, tallest) in [(-120.0, [1, 7, 2, 2], Coral), (20.0, [3, 3, 3, 3], Green)] {
        let most = piles.into_iter().max().unwrap_or(0_u8);
        for (pile, count) in (0_u8..).zip(piles) {
            let left = start + f32::from(pile) * 26.0;
            figures.extend((0..count).map(|code| {
                let bottom = 46.0 - f32::from(code) * 12.5;
                Block(
                    [left, bottom - 10.5, left + 22.0, bottom],
                    3.0,
                    if count == most { tallest } else { Blue },
                )
            }));
        }
    }
    figures.extend([
        Rod([56.0, -22.0, 66.0, -12.0], 6.0, Green),
        Rod([66.0, -12.0, 86.0, -36.0], 6.0, Green),
    ]);
    figures
}
