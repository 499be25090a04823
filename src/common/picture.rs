//! A picture as plain data, so that a layer that cannot draw can still name one.

/// From the back to the front. Places are measured from the centre, with y down, in hundredths of
/// the picture's height.
pub type Picture = &'static [Figure];

/// Left, top, right and bottom.
pub type Sides = [f32; 4];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Figure {
    /// With the radius of its corners.
    Block(Sides, f32, Ink),
    /// With the width of its line.
    Hoop(Sides, f32, Ink),
    /// X, y and the radius.
    Disc([f32; 3], Ink),
    /// With its width.
    Line(&'static [(f32, f32)], f32, Ink),
    /// From one x and y to another, with its width. Its ends are round.
    Rod([f32; 4], f32, Ink),
    /// The x, y and radius of a circle whose bottom it is. A radius under zero makes a frown.
    Smile([f32; 3], Ink),
    /// Another picture, with the x and y of its centre, and its height.
    Inset([f32; 3], Picture),
    /// X, y and the size. It holds digits or a sign, never a word.
    Glyphs([f32; 3], &'static str, Ink),
    /// Numbered tiles from 1 up, which fill the picture.
    Tiles(&'static [Tile]),
}

impl Figure {
    pub const SMILE_WIDTH: f32 = 3.2;
    /// The share of its circle that a smile takes.
    pub const SMILE_SHARE: f32 = 0.32;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Open,
    RuledOut,
    Guessed(Ink),
}

/// A colour, by name. The palette in use says which shade.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Night,
    Dark,
    White,
    Cream,
    Lilac,
    Mist,
    Amber,
    DeepAmber,
    Coral,
    DeepCoral,
    Red,
    Aqua,
    Green,
    DeepGreen,
    DeepAqua,
    /// Aqua that lets what is behind it show.
    FaintAqua,
    Pink,
    DeepPink,
    Orange,
    DeepOrange,
    Blue,
    DeepBlue,
    Violet,
    DeepViolet,
    Shadow,
}
