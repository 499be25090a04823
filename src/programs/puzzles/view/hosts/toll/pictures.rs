//! Toll's character, and the picture of its idea.

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{
    Amber, Cream, DeepAmber, DeepLime, DeepViolet, Lilac, Lime, Violet,
};
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};

/// Where Toll holds its coin, in the coordinates of a picture.
pub const HAND: [f32; 2] = [42.0, 4.0];

pub const fn body(pose: Pose) -> [Figure; 17] {
    let (lift, tooth) = match pose.mood {
        Mood::Glad => (7.0, 23.0),
        Mood::Sad => (-4.0, 19.0),
        Mood::Calm | Mood::Startled => (3.0 * pose.bounce, 19.0),
    };
    let [coin_x, resting_y] = HAND;
    let coin_y = resting_y - 26.0 * pose.bounce;
    [
        SHADOW,
        foot(-1.0, DeepLime),
        foot(1.0, DeepLime),
        Block([-31.0, -20.0, 31.0, 41.0], 22.0, Lime),
        Disc([36.0, 18.0 - 7.0 * pose.bounce, 6.5], Lime),
        Disc([coin_x, coin_y + 1.5, 9.5], DeepAmber),
        Disc([coin_x, coin_y, 9.5], Amber),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
        Block([-10.0, tooth, -5.0, tooth + 7.0], 2.0, Cream),
        Block([5.0, tooth, 10.0, tooth + 7.0], 2.0, Cream),
        Block([-26.0, -35.0 - lift, 26.0, -15.0 - lift], 7.0, DeepViolet),
        Rod([-33.0, -15.0 - lift, 8.0, -15.0 - lift], 6.5, Violet),
        Disc([0.0, -27.0 - lift, 4.2], Amber),
    ]
}

/// A level seesaw: four cheap numbers on one side, and two dear ones on the other.
pub fn idea() -> Vec<Figure> {
    let mut figures = vec![
        Rod([0.0, 30.0, -13.0, 46.0], 6.0, Lime),
        Rod([0.0, 30.0, 13.0, 46.0], 6.0, Lime),
        Rod([-13.0, 46.0, 13.0, 46.0], 6.0, Lime),
        Rod([-122.0, 27.0, 122.0, 27.0], 5.0, Lilac),
    ];
    let stacks = [(-108.0, 1), (-81.0, 2), (-54.0, 1), (-27.0, 2), (54.0, 2), (81.0, 4)];
    for (x, coins) in stacks {
        figures.push(Block([x - 11.0, 1.0, x + 11.0, 23.0], 4.0, Cream));
        figures.extend((0..coins).map(|coin: u8| {
            let bottom = -1.0 - f32::from(coin) * 9.5;
            Block([x - 10.0, bottom - 7.5, x + 10.0, bottom], 3.5, Amber)
        }));
    }
    figures
}
