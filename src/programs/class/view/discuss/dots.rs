//! A chart's dots and piles, and which of them the pointer is nearest.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Id, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, vec2,
};

use crate::programs::class::rules::chart::dot::{Dot, DotKind};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// More dots than this would be a blur, and slow to draw, so all their piles are counted.
pub const CROWD: usize = 120;

pub struct Dots {
    /// The width of a dot.
    pub size: f32,
    /// The row whose dot stands out.
    marked: Option<usize>,
    /// Where each row is, whether it has a dot or is counted in a pile.
    spots: Vec<(Pos2, usize)>,
}

impl Dots {
    pub fn new(ui: &Ui, marked: Option<usize>) -> Self {
        let theme = Theme::of(ui);
        Self { size: theme.by_screen(theme.scaled(26.0), 18.0, 16.0), marked, spots: Vec::new() }
    }

    fn colour(ui: &Ui, kind: DotKind) -> Color32 {
        let colours = Theme::of(ui).colours;
        match kind {
            DotKind::Plain | DotKind::Unfinished => colours.too_low.face,
            DotKind::Best => colours.right.face,
            DotKind::Risky => colours.too_high.face,
        }
    }

    /// A risky or unfinished one is hollow, so that colour is not the only sign.
    fn shape(ui: &Ui, area: Rect, corner: f32, kind: DotKind) {
        let colours = Theme::of(ui).colours;
        let edge = (1.5, colours.night_edge);
        ui.painter().rect(area, corner, Self::colour(ui, kind), edge, StrokeKind::Middle);
        if matches!(kind, DotKind::Risky | DotKind::Unfinished) && area.size().min_elem() > 10.0 {
            ui.painter().rect_filled(area.shrink(4.5), (corner - 4.0).max(0.0), colours.night_edge);
        }
    }

    pub fn dot(&mut self, ui: &Ui, centre: Pos2, dot: &Dot) {
        let area = Rect::from_center_size(centre, Vec2::splat(self.size - 1.0));
        Self::shape(ui, area, self.size / 2.0, dot.kind);
        self.spots.push((centre, dot.row));
    }

    /// A bar from `foot` to `head` in place of `dots`. Risky ones have its far end.
    pub fn bar(&mut self, ui: &Ui, foot: Pos2, head: Pos2, dots: &[Dot]) {
        let at = |count: f32| foot.lerp(head, count / dots.len() as f32);
        let sideways = (head - foot).normalized().rot90().abs() * self.size / 2.0;
        let mut done = 0.0;
        for kind in [DotKind::Plain, DotKind::Best, DotKind::Risky] {
            let from = done;
            for dot in dots.iter().filter(|dot| dot.kind == kind) {
                self.spots.push((at(done + 0.5), dot.row));
                done += 1.0;
            }
            if done > from {
                Self::shape(
                    ui,
                    Rect::from_two_pos(at(from), at(done)).expand2(sideways),
                    6.0,
                    kind,
                );
            }
        }
    }

    /// One large dot in place of `dots`, with their count on it.
    pub fn badge(&mut self, ui: &Ui, centre: Pos2, font: FontId, dots: &[Dot]) {
        let height = self.size.max(font.size * 1.4);
        let size = vec2(count_width(ui, dots.len(), &font).max(height), height);
        Self::shape(ui, Rect::from_center_size(centre, size), height / 2.0, DotKind::Plain);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            dots.len(),
            font,
            Theme::of(ui).colours.ink,
        );
        self.spots.extend(dots.iter().map(|dot| (centre, dot.row)));
    }

    /// Names the dot that the pointer is nearest, and returns its row if it was pressed. The keyboard
    /// reaches the same reviews by the pupils' names.
    pub fn respond(self, ui: &Ui, area: Rect, id: Id, names: &[String]) -> Option<usize> {
        let theme = Theme::of(ui);
        let colours = theme.colours;
        let ring = |centre: Pos2, colour: Color32| {
            ui.painter().circle_stroke(centre, self.size / 2.0 + 2.0, (3.5, colour));
        };
        if let Some(&(centre, _)) = self.spots.iter().find(|(_, row)| Some(*row) == self.marked) {
            ring(centre, colours.amber.face);
        }
        let response = ui.interact(area, id, Sense::CLICK);
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        let distance = |spot: &&(Pos2, usize)| spot.0.distance_sq(pointer) as u32;
        let &(centre, row) = self.spots.iter().min_by_key(distance)?;
        if centre.distance(pointer) > Theme::TARGET {
            return None;
        }
        ring(centre, colours.card.face);
        let name = widgets::centred(ui, &names[row], theme.body(), colours.ink, area.width());
        let size = name.size() + vec2(16.0, 6.0);
        let over = centre - vec2(0.0, (size.y + self.size) / 2.0 + 6.0);
        let tag = Rect::from_center_size(area.shrink2(size / 2.0).clamp(over), size);
        ui.painter().rect_filled(tag, 8, colours.card.face);
        widgets::paint_centred(ui, tag.center(), name);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(row)
    }
}

/// The room that a count needs, with its margins.
pub fn count_width(ui: &Ui, count: usize, font: &FontId) -> f32 {
    (widgets::text_width(ui, &count.to_string(), font) + 12.0).max(font.size * 1.4)
}

/// Splits dots into the piles of columns `width` wide. One column is centred on `anchor`.
pub fn piles<'a>(
    dots: &'a [Dot],
    x_of: &dyn Fn(f64) -> f32,
    anchor: f32,
    width: f32,
) -> Vec<Pile<'a>> {
    let column = |dot: &Dot| ((x_of(dot.place) - anchor) / width).round();
    let mut piles = Vec::new();
    let mut rest = dots;
    while let Some(first) = rest.first() {
        let count = rest.partition_point(|dot| column(dot) <= column(first)).max(1);
        let dots = &rest[..count];
        let [left, right] = [first, &dots[count - 1]].map(|dot| x_of(dot.place));
        piles.push(Pile { x: (anchor + column(first) * width).max(left).min(right), dots });
        rest = &rest[count..];
    }
    piles
}

pub struct Pile<'a> {
    pub x: f32,
    pub dots: &'a [Dot],
}
