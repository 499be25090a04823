//! The codes that have had their answer, each with its pegs.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Vec2, pos2, vec2};

use super::layout::{GAP, PEG, RowsLayout};
use crate::common::words::t;
use crate::programs::puzzles::rules::{Answer, Fact, Turn};
use crate::programs::puzzles::view::overlay::Note;
use crate::programs::puzzles::view::stage::{Stage, estimated_width};
use crate::window::stage::{Caption, Scene, Shape};
use crate::window::style::palette::{Paint, Palette};
use crate::window::style::theme::Theme;

/// Digits counts its pegs out one by one, this far apart.
const PEG_SECONDS: f32 = 0.09;

#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub code: i64,
    pub in_place: u8,
    pub out_of_place: u8,
    /// Whether it came with the puzzle, and so cost nothing.
    pub is_given: bool,
}

impl Row {
    pub fn given(fact: &Fact) -> Option<Self> {
        let &Fact::Given { code, in_place, out_of_place } = fact else { return None };
        Some(Self { code, in_place, out_of_place, is_given: true })
    }

    fn played(turn: &Turn) -> Option<Self> {
        let Answer::Places { in_place, out_of_place } = turn.answer else { return None };
        Some(Self { code: turn.played.guess()?, in_place, out_of_place, is_given: false })
    }

    /// Draws the digits, their pegs and, if there is room, the answer in words.
    pub fn draw(&self, scene: &mut Scene, id: Id, area: Rect, theme: &Theme) {
        let colours = theme.colours;
        let code = self.code.to_string();
        let inner =
            area.shrink2(vec2(GAP.max(area.height() * 0.12), (area.height() - 22.0) * 0.14));
        let step = (inner.width() / (code.len() as f32 * (1.0 + PEG))).min(inner.height() * 1.1);
        let tile_size = vec2(step * 0.91, inner.height());
        let size = (inner.height() * 0.55).min(step * 0.7).max(theme.small().size);
        let face = if self.is_given { colours.on_night } else { colours.card.face };
        let paint = Paint { face, ..colours.card };
        for (place, digit) in code.chars().enumerate() {
            let tile = Rect::from_min_size(inner.min + vec2(step * place as f32, 0.0), tile_size);
            let caption = Caption::new(digit, size, colours.ink);
            scene.add(id.with(("digit", place)), Shape::tile(tile, paint)).caption(caption);
        }

        let answer = inner.with_min_x(inner.left() + step * code.len() as f32);
        let peg_step = (step * PEG).min(theme.scaled(30.0));
        let margin = ((answer.width() - peg_step * code.len() as f32) * 0.1).min(GAP * 2.0);
        for place in 0..code.len() as u8 {
            let x = answer.left() + margin + peg_step * (f32::from(place) + 0.5);
            let centre = pos2(x, answer.center().y);
            let shape = if place < self.in_place + self.out_of_place {
                peg(centre, peg_step * 0.86, place < self.in_place, colours)
            } else {
                Shape::disc(centre, peg_step * 0.25, Color32::from_black_alpha(160))
            };
            let item = scene.add(id.with(("peg", place)), shape);
            item.grow_from(Shape { size: Vec2::ZERO, ..shape });
            item.delay(PEG_SECONDS * f32::from(place + 1));
        }

        let words = t!("digits-row", in_place = self.in_place, out_of_place = self.out_of_place);
        let beside = answer.with_min_x(answer.left() + margin + peg_step * code.len() as f32);
        if estimated_width(&words, theme.small().size * 0.9) <= beside.width() {
            let caption = Caption::new(words, theme.small().size, colours.on_night);
            scene.add_text(id.with("words"), beside, caption);
        }
    }
}

/// A peg is solid for a digit in place, and hollow for one out of place.
fn peg(centre: Pos2, width: f32, is_in_place: bool, colours: &Palette) -> Shape {
    if is_in_place {
        Shape::disc(centre, width, colours.right.face)
    } else {
        Shape { outline: width * 0.2, ..Shape::disc(centre, width, colours.amber.face) }
    }
}

pub(super) fn draw_all(stage: &mut Stage, layout: &RowsLayout) {
    let facts = stage.board.facts();
    let played = stage.turns.iter().filter_map(Row::played);
    let mut rows = facts.iter().filter_map(Row::given).chain(played);
    for index in 0..layout.count {
        let id = Id::new(("row", index));
        let area = layout.area(index);
        let tray = Shape::rounded(area, (area.height() * 0.2).min(14.0), stage.theme.colours.glass);
        match rows.next() {
            Some(row) => {
                stage.scene.add(id, tray);
                row.draw(stage.scene, id, area, stage.theme);
            }
            None => {
                let fill = stage.theme.colours.quiet_ink;
                stage
                    .scene
                    .add(id.with("empty"), Shape { outline: 1.5, fill, lip_fill: fill, ..tray });
            }
        }
    }
}

/// Says what the two kinds of peg mean.
pub(super) fn write_key(stage: &mut Stage) {
    let colours = stage.theme.colours;
    let key = |words, is_in_place| {
        let sample = peg(Pos2::ZERO, stage.theme.small().size, is_in_place, colours);
        Note { sample: Some(sample), ..Note::new(words, sample.fill) }
    };
    let keys = [key(t!("puzzle-key-in-place"), true), key(t!("puzzle-key-out-of-place"), false)];
    stage.notes(keys);
}
