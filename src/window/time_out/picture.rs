//! The story's pictures, drawn from simple shapes on a grid 100 units high.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use crate::flow::dialog::Picture;
use crate::window::palette::Palette;
use crate::window::theme::{Theme, display_font};
use crate::window::widgets;

struct Easel<'a> {
    painter: &'a Painter,
    area: Rect,
    colours: &'a Palette,
}

pub fn draw(ui: &mut Ui, picture: Picture, height: f32) {
    let area = widgets::row(ui, height);
    ui.add_space(8.0);
    let easel = Easel { painter: ui.painter(), area, colours: Theme::of(ui).colours };
    easel.painter.rect_filled(area, 14, easel.colours.night_centre);
    match picture {
        Picture::Grades => easel.grades(),
        Picture::Inbox => easel.inbox(),
        Picture::Kettle => easel.kettle(),
        Picture::Locked => easel.lock(false),
        Picture::Unlocked => easel.lock(true),
    }
    easel.nell(picture == Picture::Unlocked);
}

impl Easel<'_> {
    fn unit(&self) -> f32 {
        (self.area.height() / 100.0).min(self.area.width() / 210.0)
    }

    /// Measured from the centre, with y down.
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.area.center() + vec2(x, y) * self.unit()
    }

    fn block(&self, [left, top, right, bottom]: [f32; 4], corner: f32, fill: Color32) {
        self.painter.rect_filled(
            Rect::from_min_max(self.at(left, top), self.at(right, bottom)),
            corner * self.unit(),
            fill,
        );
    }

    fn hoop(&self, [left, top, right, bottom]: [f32; 4], width: f32, colour: Color32) {
        let area = Rect::from_min_max(self.at(left, top), self.at(right, bottom));
        self.painter.rect_stroke(
            area,
            area.width() / 2.0,
            (width * self.unit(), colour),
            StrokeKind::Inside,
        );
    }

    fn disc(&self, x: f32, y: f32, radius: f32, fill: Color32) {
        self.painter.circle_filled(self.at(x, y), radius * self.unit(), fill);
    }

    fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        let points = points.iter().map(|&(x, y)| self.at(x, y)).collect();
        self.painter.add(Shape::line(points, Stroke::new(width * self.unit(), colour)));
    }

    fn write(&self, x: f32, y: f32, words: &str, size: f32, colour: Color32) {
        self.painter.text(
            self.at(x, y),
            Align2::CENTER_CENTER,
            words,
            display_font(size * self.unit()),
            colour,
        );
    }

    fn nell(&self, is_glad: bool) {
        let colours = self.colours;
        self.block([-84.0, 18.0, -40.0, 44.0], 13.0, colours.too_low.face);
        for x in [-89.0, -35.0] {
            self.disc(x, -24.0, 9.0, colours.too_high.lip);
        }
        self.disc(-62.0, -11.0, 27.0, colours.too_high.lip);
        self.disc(-62.0, -3.0, 23.0, colours.amber.face);
        for x in [-70.0, -53.0] {
            self.disc(x, -6.0, 6.5, colours.field);
            self.disc(x + 2.5, -5.5, 3.2, colours.ink);
        }
        let bend = if is_glad { 3.0 } else { -2.0 };
        self.line(
            &[
                (-68.0, 10.0 - bend),
                (-64.0, 10.0 + bend / 3.0),
                (-59.0, 10.0 + bend / 3.0),
                (-55.0, 10.0 - bend),
            ],
            2.0,
            colours.ink,
        );
    }

    fn grades(&self) {
        let colours = self.colours;
        self.block([5.0, -41.0, 80.0, 41.0], 5.0, colours.card.face);
        for y in [-26.0, -9.0, 8.0, 25.0] {
            self.block([13.0, y - 2.5, 52.0, y + 2.5], 2.5, colours.card.lip);
            self.write(66.0, y, "F", 17.0, colours.too_high.text);
        }
    }

    fn inbox(&self) {
        let colours = self.colours;
        self.block([-2.0, -36.0, 88.0, 28.0], 6.0, colours.card.lip);
        self.block([3.0, -31.0, 83.0, 23.0], 3.0, colours.ink);
        self.block([-12.0, 30.0, 98.0, 38.0], 4.0, colours.card.face);
        self.block([22.0, -17.0, 64.0, 12.0], 3.0, colours.card.face);
        self.line(&[(24.0, -15.0), (43.0, 0.0), (62.0, -15.0)], 2.0, colours.card.lip);
        self.disc(64.0, -17.0, 8.5, colours.too_high.face);
        self.write(64.0, -17.0, "1", 13.0, colours.ink);
    }

    fn kettle(&self) {
        let colours = self.colours;
        self.hoop([17.0, -30.0, 59.0, 14.0], 5.0, colours.card.lip);
        self.line(&[(60.0, 20.0), (74.0, 12.0), (80.0, -4.0)], 9.0, colours.too_high.lip);
        self.block([8.0, -8.0, 68.0, 40.0], 20.0, colours.too_high.face);
        self.block([8.0, 30.0, 68.0, 41.0], 3.0, colours.too_high.lip);
        self.write(38.0, 13.0, "1:00", 17.0, colours.ink);
        for (x, y, radius) in [(83.0, -15.0, 4.0), (88.0, -25.0, 6.0), (83.0, -37.0, 7.5)] {
            self.disc(x, y, radius, colours.on_night);
        }
    }

    fn lock(&self, is_open: bool) {
        let colours = self.colours;
        let (shift, paint) = if is_open { (30.0, colours.right) } else { (0.0, colours.amber) };
        self.hoop([20.0 + shift, -42.0, 62.0 + shift, 16.0], 7.0, colours.card.lip);
        self.block([2.0, -10.0, 97.0, 20.0], 0.0, colours.night_centre);
        self.block([4.0, -10.0, 78.0, 40.0], 9.0, paint.lip);
        self.block([4.0, -10.0, 78.0, 35.0], 9.0, paint.face);
        for x in [17.0, 29.0, 41.0, 53.0, 65.0] {
            self.disc(x, 13.0, 4.2, if is_open { colours.field } else { colours.ink });
        }
    }
}
