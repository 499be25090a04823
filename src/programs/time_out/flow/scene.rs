//! The story's pictures. A dialog's words tell the same story.

use crate::common::picture::Figure::{Block, Disc, Glyphs, Hoop, Inset, Line, Rod};
use crate::common::picture::Ink::*;
use crate::common::picture::Picture;
use crate::shell::dialog::{Body, Figures};

/// A picture of Nell, the story's heroine, beside an object, and perhaps her score.
pub struct Scene {
    thing: Picture,
    is_glad: bool,
    pub figures: Figures,
}

impl Scene {
    pub fn of(thing: Picture) -> Self {
        Self { thing, is_glad: false, figures: Figures::default() }
    }

    pub fn with(self, figures: Figures) -> Self {
        Self { figures, ..self }
    }

    pub fn glad(self) -> Self {
        Self { is_glad: true, ..self }
    }

    /// The scene's layers, from the back to the front.
    pub fn pictures(&self) -> [Picture; 3] {
        [self.thing, NELL, if self.is_glad { SMILE } else { FROWN }]
    }
}

impl Body for Scene {
    fn lines(&self) -> Vec<String> {
        self.figures.lines()
    }
}

const NELL: Picture = &[
    Block([-84.0, 18.0, -40.0, 44.0], 13.0, Aqua),
    Disc([-89.0, -24.0, 9.0], DeepCoral),
    Disc([-35.0, -24.0, 9.0], DeepCoral),
    Disc([-62.0, -11.0, 27.0], DeepCoral),
    Disc([-62.0, -3.0, 23.0], Amber),
    Disc([-70.0, -6.0, 6.5], White),
    Disc([-67.5, -5.5, 3.2], Dark),
    Disc([-53.0, -6.0, 6.5], White),
    Disc([-50.5, -5.5, 3.2], Dark),
];
const SMILE: Picture =
    &[Line(&[(-68.0, 7.0), (-64.0, 11.0), (-59.0, 11.0), (-55.0, 7.0)], 2.0, Dark)];
const FROWN: Picture =
    &[Line(&[(-68.0, 12.0), (-64.0, 9.33), (-59.0, 9.33), (-55.0, 12.0)], 2.0, Dark)];

/// A failed test. Grades differ from country to country, and a red cross is read in all of them.
const CROSS: Picture =
    &[Rod([-36.0, -36.0, 36.0, 36.0], 22.0, Red), Rod([-36.0, 36.0, 36.0, -36.0], 22.0, Red)];

pub const GRADES: Picture = &[
    Block([5.0, -41.0, 80.0, 41.0], 5.0, Cream),
    Block([13.0, -28.5, 52.0, -23.5], 2.5, Lilac),
    Block([13.0, -11.5, 52.0, -6.5], 2.5, Lilac),
    Block([13.0, 5.5, 52.0, 10.5], 2.5, Lilac),
    Block([13.0, 22.5, 52.0, 27.5], 2.5, Lilac),
    Inset([66.0, -26.0, 12.0], CROSS),
    Inset([66.0, -9.0, 12.0], CROSS),
    Inset([66.0, 8.0, 12.0], CROSS),
    Inset([66.0, 25.0, 12.0], CROSS),
];

pub const INBOX: Picture = &[
    Block([-2.0, -36.0, 88.0, 28.0], 6.0, Lilac),
    Block([3.0, -31.0, 83.0, 23.0], 3.0, Dark),
    Block([-12.0, 30.0, 98.0, 38.0], 4.0, Cream),
    Block([22.0, -17.0, 64.0, 12.0], 3.0, Cream),
    Line(&[(24.0, -15.0), (43.0, 0.0), (62.0, -15.0)], 2.0, Lilac),
    Disc([64.0, -17.0, 8.5], Coral),
    Glyphs([64.0, -17.0, 13.0], "1", Dark),
];

pub const KETTLE: Picture = &[
    Hoop([17.0, -30.0, 59.0, 14.0], 5.0, Lilac),
    Line(&[(60.0, 20.0), (74.0, 12.0), (80.0, -4.0)], 9.0, DeepCoral),
    Block([8.0, -8.0, 68.0, 40.0], 20.0, Coral),
    Block([8.0, 30.0, 68.0, 41.0], 3.0, DeepCoral),
    Glyphs([38.0, 13.0, 17.0], "1:00", Dark),
    Disc([83.0, -15.0, 4.0], Mist),
    Disc([88.0, -25.0, 6.0], Mist),
    Disc([83.0, -37.0, 7.5], Mist),
];

pub const LOCKED: Picture = &[
    Hoop([20.0, -42.0, 62.0, 16.0], 7.0, Lilac),
    Block([4.0, -10.0, 78.0, 40.0], 9.0, DeepAmber),
    Block([4.0, -10.0, 78.0, 35.0], 9.0, Amber),
    Disc([17.0, 13.0, 4.2], Dark),
    Disc([29.0, 13.0, 4.2], Dark),
    Disc([41.0, 13.0, 4.2], Dark),
    Disc([53.0, 13.0, 4.2], Dark),
    Disc([65.0, 13.0, 4.2], Dark),
];

pub const UNLOCKED: Picture = &[
    Hoop([50.0, -42.0, 92.0, 16.0], 7.0, Lilac),
    Block([2.0, -10.0, 97.0, 20.0], 0.0, Night),
    Block([4.0, -10.0, 78.0, 40.0], 9.0, DeepGreen),
    Block([4.0, -10.0, 78.0, 35.0], 9.0, Green),
    Disc([17.0, 13.0, 4.2], White),
    Disc([29.0, 13.0, 4.2], White),
    Disc([41.0, 13.0, 4.2], White),
    Disc([53.0, 13.0, 4.2], White),
    Disc([65.0, 13.0, 4.2], White),
];
