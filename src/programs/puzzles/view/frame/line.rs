//! The number line: what is left of the numbers in view, and the numbers of its two ends.

use bevy_egui::egui::{Id, Rect, pos2, vec2};

use crate::programs::puzzles::rules::{Fit, Move};
use crate::programs::puzzles::view::plan::NumberLine;
use crate::programs::puzzles::view::stage::{Stage, estimated_width};
use crate::window::stage::{Caption, Shape};

const TRACK: f32 = 10.0;

impl NumberLine {
    /// The part of the track from one number to another.
    fn stretch(&self, low: i64, high: i64) -> Rect {
        let half = self.step() / 2.0;
        let top = self.area.top() + 4.0;
        Rect::from_x_y_ranges(self.x_of(low) - half..=self.x_of(high) + half, top..=top + TRACK)
    }
}

pub fn draw(stage: &mut Stage) {
    let Some(line) = stage.plan.line else { return };
    let colours = stage.theme.colours;
    let track = line.stretch(line.low, line.high);
    stage.scene.add(Id::new("track"), Shape::rounded(track, TRACK / 2.0, colours.glass));

    let numbers: Vec<_> = stage.board.tiles().collect();
    let runs =
        numbers.chunk_by(|one, next| one.1 == next.1).filter(|run| run[0].1 != Fit::RuledOut);
    for (index, run) in runs.enumerate() {
        let area = line.stretch(run[0].0, run[run.len() - 1].0);
        let shape = match run[0].1 {
            Fit::FitsIfLied => {
                Shape { outline: 2.0, ..Shape::rounded(area, TRACK / 2.0, colours.right.face) }
            }
            _ => Shape::rounded(area, TRACK / 2.0, colours.card.face),
        };
        stage.scene.add(Id::new(("run", index)), shape);
    }

    // A frame shows which part of the line the tiles are.
    if let (Some(low), Some(high)) = (stage.plan.numbers.first(), stage.plan.numbers.last())
        && line.is_pressable
    {
        let area = line.stretch(*low, *high).expand(4.0);
        let frame = Shape { outline: 2.5, ..Shape::rounded(area, TRACK, colours.amber.face) };
        stage.scene.add(Id::new("page"), frame);
    }
    if let Some(Move::Guess(number)) = stage.pointed
        && (line.low..=line.high).contains(&number)
    {
        let centre = pos2(line.x_of(number), track.center().y);
        stage.scene.add(Id::new("pick's rim"), Shape::disc(centre, TRACK + 8.0, colours.ink));
        stage.scene.add(Id::new("pick"), Shape::disc(centre, TRACK + 4.0, colours.amber.face));
    }
    label_ends(stage, line, track.bottom() + 4.0);
}

/// Each label stands under its end, but gives way to the other and to the edges of the line.
fn label_ends(stage: &mut Stage, line: NumberLine, top: f32) {
    let mut ends = stage.board.possible();
    if ends.len() > 2 {
        ends.drain(1..ends.len() - 1);
    }
    let size = stage.theme.small().size;
    let width_of = |end: &i64| estimated_width(&end.to_string(), size);
    let mut needed: f32 = ends.iter().map(width_of).sum();
    let mut least = line.area.left();
    for (index, end) in ends.iter().enumerate() {
        let width = width_of(end);
        let left = (line.x_of(*end) - width / 2.0).min(line.area.right() - needed).max(least);
        least = left + width;
        needed -= width;
        let area = Rect::from_min_size(pos2(left, top), vec2(width, size + 2.0));
        let caption = Caption::new(end, size, stage.theme.colours.card.face);
        stage.scene.add_text(Id::new(("end", index)), area, caption);
    }
}
