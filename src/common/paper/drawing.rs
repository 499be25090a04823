//! An inline SVG of black lines, measured in millimetres from its top left.

use std::ops::RangeInclusive;

use super::html::Html;
use crate::common::qr::Qr;

/// The width that both A4 and Letter have inside their margins.
pub const PAGE_WIDTH: f32 = 184.0;
pub const TILE_HEIGHT: f32 = 8.0;
const TILE_WIDTH: f32 = 11.0;
/// The height of a number's type, and about the width of one of its digits.
const NUMBER_SIZE: f32 = 3.8;
const DIGIT_WIDTH: f32 = 2.5;

/// An x and a y.
pub type Point = [f32; 2];

/// It grows to hold what is drawn.
#[derive(Default)]
pub struct Drawing {
    shapes: Html,
    width: f32,
    height: f32,
}

fn measure(millimetres: f32) -> String {
    format!("{millimetres:.2}")
}

/// How many characters the longest number of the range has.
pub fn longest_number(numbers: &RangeInclusive<i64>) -> usize {
    numbers.start().to_string().len().max(numbers.end().to_string().len())
}

impl Drawing {
    /// Where the next part can start, under all that is drawn.
    pub fn next_top(&self) -> f32 {
        if self.height == 0.0 { 0.0 } else { self.height + 1.5 }
    }

    pub fn reach(&mut self, [x, y]: Point) {
        self.width = self.width.max(x);
        self.height = self.height.max(y);
    }

    fn shape(&mut self, tag: &'static str, measures: &[(&'static str, f32)], text: &str) {
        let values: Vec<_> = measures.iter().map(|&(_, value)| measure(value)).collect();
        let named = measures.iter().zip(&values).map(|(&(name, _), value)| (name, value.as_str()));
        self.shapes.element(tag, &named.collect::<Vec<_>>(), &Html::plain(text));
    }

    pub fn line(&mut self, points: &[Point]) {
        let mut list = String::new();
        for &[x, y] in points {
            list += &format!("{x:.2},{y:.2} ");
            self.reach([x, y]);
        }
        self.shapes.element("polyline", &[("points", &list)], &Html::default());
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f32) {
        self.shape("circle", &[("cx", x), ("cy", y), ("r", radius)], "");
        self.reach([x + radius, y + radius]);
    }

    /// A black disc. Something else must hold it, as the drawing does not grow for it.
    pub fn dot(&mut self, [x, y]: Point, radius: f32) {
        self.shape("circle.solid", &[("cx", x), ("cy", y), ("r", radius)], "");
    }

    /// Text with its centre at a point.
    pub fn text(&mut self, [x, y]: Point, size: f32, text: &str) {
        self.shape("text", &[("x", x), ("y", y + size * 0.35), ("font-size", size)], text);
        self.reach([x, y + size * 0.6]);
    }

    /// A box with round corners, from its top left.
    pub fn frame(&mut self, [x, y]: Point, [width, height]: Point) {
        let sides = [("x", x), ("y", y), ("width", width), ("height", height), ("rx", 1.2)];
        self.shape("rect", &sides, "");
        self.reach([x + width, y + height]);
    }

    /// A box round all that is drawn.
    pub fn frame_all(&mut self, least_width: f32) {
        self.frame([0.0, 0.0], [least_width.max(self.width + 1.5), self.next_top()]);
    }

    /// A number in a box, with a little of its width left as a gap.
    pub fn tile(&mut self, [x, y]: Point, width: f32, number: i64) {
        let width = width - 0.6;
        self.frame([x, y], [width, TILE_HEIGHT - 0.6]);
        let size = NUMBER_SIZE.min(width * 0.7);
        self.text([x + width / 2.0, y + TILE_HEIGHT / 2.0 - 0.3], size, &number.to_string());
    }

    /// Adds rows of at most `columns` tiles. Those of `ruled_out` are crossed out. Returns the
    /// width of a tile.
    pub fn tiles(
        &mut self,
        numbers: RangeInclusive<i64>,
        columns: usize,
        ruled_out: &[i64],
    ) -> f32 {
        let roomy = TILE_WIDTH.max(DIGIT_WIDTH * (longest_number(&numbers) + 1) as f32);
        let width = roomy.min(PAGE_WIDTH / columns as f32);
        let top = self.next_top();
        for (index, number) in numbers.enumerate() {
            let x = (index % columns) as f32 * width;
            let y = top + (index / columns) as f32 * TILE_HEIGHT;
            self.tile([x, y], width, number);
            if ruled_out.contains(&number) {
                let right = x + width - 0.6;
                let bottom = y + TILE_HEIGHT - 0.6;
                self.line(&[[x, y], [right, bottom]]);
                self.line(&[[x, bottom], [right, y]]);
            }
        }
        width
    }

    /// A QR code with its quiet margin. A dense one is drawn larger, so that it still scans.
    pub fn of_qr(qr: &Qr) -> Self {
        const MARGIN: usize = 4;
        let squares = qr.side + 2 * MARGIN;
        let side = (squares as f32 * 0.6).max(34.0);
        let mut path = String::new();
        for index in (0..qr.is_dark.len()).filter(|&index| qr.is_dark[index]) {
            path += &format!("M{},{}h1v1h-1z", MARGIN + index % qr.side, MARGIN + index / qr.side);
        }
        let scale = format!("scale({:.4})", side / squares as f32);
        let mut shapes = Html::default();
        shapes.element("path.solid", &[("d", &path), ("transform", &scale)], &Html::default());
        Self { shapes, width: side, height: side }
    }

    /// `label` says what it shows, for a screen reader.
    pub fn to_html(&self, label: &str) -> Html {
        // Half of a line at the edge lies outside what was measured.
        let width = measure(self.width + 1.0);
        let view = format!("-.5 -.5 {width} {}", measure(self.height + 1.0));
        let width = width + "mm";
        let attributes =
            [("viewBox", &*view), ("width", &width), ("role", "img"), ("aria-label", label)];
        let mut html = Html::default();
        html.element("svg", &attributes, &self.shapes);
        html
    }
}
