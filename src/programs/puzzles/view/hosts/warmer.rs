//! Warmer is a little flame, which flares at warmer and sinks at colder. Its stage shows the line
//! half-way between the last guess and the next.

use bevy_egui::egui::{Id, Rect, pos2, vec2};

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{Amber, Aqua, Coral, Cream, DeepOrange, Lilac, Orange, Violet};
use crate::common::words::t;
use crate::programs::puzzles::hosts::warmer::{Halfway, compared_with, halfway};
use crate::programs::puzzles::rules::Answer;
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::overlay::Note;
use crate::programs::puzzles::view::stage::Stage;
use crate::window::feedback::Timbre;
use crate::window::stage::Shape;
use crate::window::stage::character::{Pose, SHADOW, foot};
use crate::window::style::palette::Paint;
use crate::window::widgets::Icon;

pub const VIEW: HostView = HostView {
    host: "warmer",
    ink: Orange,
    sky: Orange,
    timbre: Timbre { pitch: -5.0, buzz: 0.3, ..Timbre::BELL },
    portrait: &body(Pose::CALM, 0.0),
    character: |pose, stage| {
        let heat = match stage.turns.last().map(|turn| turn.answer) {
            Some(Answer::Warmer | Answer::Correct) => 1.0,
            Some(Answer::Colder) => -1.0,
            _ => 0.0,
        };
        body(pose, heat).into()
    },
    panel: |_, _| None,
    board: None,
    has_jumps: false,
    draw,
    idea_picture,
};

/// `heat` is from −1 to 1.
const fn body(pose: Pose, heat: f32) -> [Figure; 14] {
    let flare = 6.0 * heat + 9.0 * pose.bounce;
    let is_cold = heat < 0.0;
    let cheek = if is_cold { Aqua } else { Coral };
    [
        SHADOW,
        foot(-1.0, DeepOrange),
        foot(1.0, DeepOrange),
        Rod([-11.0, -14.0, -18.0 - flare / 2.0, -28.0 - flare], 13.0, Orange),
        Rod([11.0, -14.0, 18.0 + flare / 2.0, -28.0 - flare], 13.0, Orange),
        Rod([0.0, -14.0, 0.0, -36.0 - flare], 16.0, if is_cold { Aqua } else { Amber }),
        Disc([0.0, 10.0, 32.0], Orange),
        Disc([-21.0, 19.0, 5.0 + heat.abs()], cheek),
        Disc([21.0, 19.0, 5.0 + heat.abs()], cheek),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
    ]
}

fn draw(stage: &mut Stage) {
    let last = if stage.ending().is_none() { compared_with(stage.board) } else { None };
    let halfway = stage.pointed.and_then(|next| halfway(stage.board, next.guess()?));
    if let Some(halfway) = halfway {
        sides(stage, halfway);
    }
    let paint =
        Paint { face: stage.colour(Lilac), lip: stage.colour(Violet), ..stage.theme.colours.card };
    let piles = stage.piles(|answer| match answer {
        Answer::Warmer => Some((t!("puzzle-if-warmer"), stage.colour(Orange))),
        Answer::Colder => Some((t!("puzzle-if-colder"), stage.colour(Aqua))),
        Answer::JustAsFar => Some((t!("puzzle-if-just-as-far"), stage.colour(Cream))),
        _ => None,
    });
    stage
        .tiles_in_piles(&piles, |number| (Some(number) == last).then_some((paint, Some(Icon::Up))));
    if let Some(last) = last
        && stage.pointed.is_none()
    {
        stage.note_under(last, Note::new(t!("puzzle-last-guess"), paint.face));
    }
}

/// Tints each row on both sides of the line, and draws the line.
fn sides(stage: &mut Stage, Halfway { line, is_warmer_above }: Halfway) {
    let Some(grid) = stage.plan.tiles else { return };
    let numbers = &stage.plan.numbers;
    // Where the line falls, counted in tiles. A number exactly on the line counts as half.
    let cut =
        numbers.iter().map(|&number| (line - number as f32 + 0.5).clamp(0.0, 1.0)).sum::<f32>();
    let margin = vec2(grid.gap / 2.0, if grid.is_one_row() { 7.0 } else { grid.gap / 2.0 });
    let inks = if is_warmer_above { [Aqua, Orange] } else { [Orange, Aqua] };
    let mut crossing = None;
    for first in (0..numbers.len()).step_by(grid.columns) {
        let count = grid.columns.min(numbers.len() - first);
        let row = grid.cell_area(first).union(grid.cell_area(first + count - 1)).expand2(margin);
        let share = (cut - first as f32) / count as f32;
        let (low, high) = row.split_left_right_at_fraction(share.clamp(0.0, 1.0));
        for (side, (area, ink)) in [low, high].into_iter().zip(inks).enumerate() {
            let tint = Shape::rounded(area, 8.0, stage.colour(ink).gamma_multiply(0.16));
            stage.scene.add(Id::new(("side", first, side)), tint);
        }
        crossing = crossing.or((share <= 1.0).then_some(low));
    }
    if let Some(low) = crossing {
        let area = Rect::from_center_size(
            pos2(low.right(), low.center().y),
            vec2(4.0, low.height() + 8.0),
        );
        stage.scene.add(Id::new("halfway"), Shape::rounded(area, 2.0, stage.colour(Cream)));
    }
}

/// Two guesses far apart, whose midpoint halves the numbers between them.
fn idea_picture() -> Vec<Figure> {
    let tile = |place: u8| {
        let ink = match place {
            0 | 9 => Amber,
            1..=4 => Aqua,
            _ => Orange,
        };
        let left = f32::from(place) * 26.0 - 128.0;
        Block([left, 0.0, left + 22.0, 30.0], 5.0, ink)
    };
    let mut figures: Vec<_> = (0..10).map(tile).collect();
    for side in [-1.0, 1.0] {
        figures.push(Rod([side * 117.0, -8.0, side * 117.0, -24.0], 3.0, Lilac));
        figures.push(Rod([side * 117.0, -24.0, side * 12.0, -24.0], 3.0, Lilac));
    }
    figures.extend([Rod([0.0, -24.0, 0.0, 44.0], 3.0, Cream), Disc([0.0, -24.0, 8.0], Cream)]);
    figures
}
