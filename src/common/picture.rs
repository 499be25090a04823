//! A picture as plain data, so that a layer that cannot draw can still name one.

/// Figures, from the back to the front. Coordinates are measured from the centre, with y down, in
/// hundredths of the picture's height.
pub type Picture = &'static [Figure];

/// Left, top, right and bottom.
pub type Sides = [f32; 4];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Figure {
    /// A filled rectangle, with the radius of its corners.
    Block(Sides, f32, Ink),
    /// An outline, with the width of its line.
    Hoop(Sides, f32, Ink),
    /// A filled circle: x, y and the radius.
    Disc([f32; 3], Ink),
    /// A line through these points, with its width.
    Line(&'static [(f32, f32)], f32, Ink),
    /// A line with round ends, from one x and y to another, with its width.
    Rod([f32; 4], f32, Ink),
    /// The bottom arc of a circle: x, y and the radius. A negative radius makes a frown.
    Smile([f32; 3], Ink),
    /// Another picture, with the x and y of its centre, and its height.
    Inset([f32; 3], Picture),
    /// Digits or a sign, never a word, at an x and y and with a size.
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
    Rust,
    DeepRust,
    Lime,
    DeepLime,
    Shadow,
}
