//! Digits is a robot, whose aerial springs as it thinks. Its stage keeps every guess with its pegs,
//! under the codes that are left.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, vec2};

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{Amber, Blue, Coral, Cream, DeepBlue, Green, Lilac, Mist};
use crate::common::words::t;
use crate::programs::puzzles::rules::{Answer, Attempt, Turn};
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::overlay::Note;
use crate::programs::puzzles::view::plan::Panel;
use crate::programs::puzzles::view::stage::Stage;
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};
use crate::window::stage::{Caption, Shape};
use crate::window::style::theme::Theme;

pub const VIEW: HostView = HostView {
    host: "digits",
    ink: Blue,
    timbre: Timbre { pitch: 5.0, buzz: 1.0, ..Timbre::BELL },
    portrait: &body(Pose::CALM),
    character: |pose, _| body(pose).into(),
    panel,
    board: None,
    has_jumps: false,
    draw,
    idea_picture,
};

/// The room for a peg, as a share of that for a digit.
const PEG: f32 = 0.56;
const PADDING: f32 = 4.0;

const fn body(pose: Pose) -> [Figure; 13] {
    let (lamp, grin) = match pose.mood {
        Mood::Glad => (Green, -3.0),
        Mood::Sad => (Lilac, 3.0),
        Mood::Calm | Mood::Startled => (if pose.bounce > 0.0 { Amber } else { Coral }, 0.0),
    };
    let tip_x = 12.0 * pose.bounce;
    let tip_y = -38.0 - 6.0 * pose.bounce;
    [
        SHADOW,
        foot(-1.0, DeepBlue),
        foot(1.0, DeepBlue),
        Rod([0.0, -18.0, tip_x, tip_y], 2.6, Mist),
        Disc([tip_x, tip_y, 5.5], lamp),
        Block([-32.0, -20.0, 32.0, 41.0], 10.0, Blue),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        Block([-16.0, 21.0 + grin, -6.0, 30.0 + grin], 2.0, Cream),
        Block([-5.0, 21.0, 5.0, 30.0 + 4.0 * pose.bounce], 2.0, Cream),
        Block([6.0, 21.0 + grin, 16.0, 30.0 + grin], 2.0, Cream),
    ]
}

/// Asks for a row for each guess that the target allows, or more once more have been made.
fn panel(attempt: &Attempt, theme: &Theme) -> Option<Panel> {
    let length = f32::from(attempt.board().secrets().code_shape()?.length);
    let digit = theme.scaled(theme.roomy_or_compact(38.0, 26.0));
    let cell = vec2(length * digit * (1.0 + PEG) + PADDING * 3.0, digit + PADDING * 2.0);
    // A small screen has no room for empty rows.
    let least = if theme.is_compact { 1 } else { attempt.target() };
    Some(Panel { count: attempt.turns().len().max(least), cell })
}

fn peg(centre: Pos2, width: f32, is_in_place: bool, stage: &Stage) -> Shape {
    if is_in_place {
        Shape::disc(centre, width, stage.colour(Green))
    } else {
        Shape { outline: width * 0.2, ..Shape::disc(centre, width, stage.colour(Amber)) }
    }
}

fn draw(stage: &mut Stage) {
    stage.tiles(|_| None);
    let width = stage.theme.small().size;
    let key = |words, ink, is_in_place| Note {
        sample: Some(peg(Pos2::ZERO, width, is_in_place, stage)),
        ..Note::new(words, stage.colour(ink))
    };
    let keys = [
        key(t!("puzzle-key-in-place"), Green, true),
        key(t!("puzzle-key-out-of-place"), Amber, false),
    ];
    stage.notes(keys);
    let Some((rows, wanted)) = stage.plan.panel.zip(panel(stage.attempt, stage.theme)) else {
        return;
    };
    for index in 0..wanted.count {
        let id = Id::new(("row", index));
        let area = rows.cell_area(index);
        stage.scene.add(id, Shape::rounded(area, 10.0, stage.theme.colours.glass));
        if let Some(turn) = stage.turns.get(index) {
            row(stage, id, area.shrink(PADDING), turn);
        }
    }
}

fn row(stage: &mut Stage, id: Id, area: Rect, turn: &Turn) {
    let code = turn.played.guess().unwrap_or_default().to_string();
    let side = area.height();
    let colours = stage.theme.colours;
    let (right, near) = match turn.answer {
        Answer::Places { in_place, out_of_place } => (in_place.into(), out_of_place.into()),
        _ => (code.len(), 0_usize),
    };
    for (place, digit) in code.chars().enumerate() {
        let square =
            Rect::from_min_size(area.min + vec2(side * place as f32, 0.0), vec2(side - 2.0, side));
        let caption = Caption::new(digit, (side * 0.62).max(stage.theme.small().size), colours.ink);
        let tile = Shape::rounded(square, 6.0, stage.colour(Blue));
        stage.scene.add(id.with(("digit", place)), tile).caption(caption);
        let centre =
            area.right_center() - vec2(side * PEG * ((code.len() - place) as f32 - 0.5), 0.0);
        let shape = if place < right + near {
            peg(centre, side * PEG * 0.86, place < right, stage)
        } else {
            Shape::disc(centre, side * 0.14, Color32::from_black_alpha(160))
        };
        stage.scene.add(id.with(("peg", place)), shape);
    }
}

/// Twelve codes split into piles in two ways. The split with the lower tallest pile is ticked.
fn idea_picture() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (start, piles, tallest) in [(-120.0, [1, 7, 2, 2], Coral), (20.0, [3, 3, 3, 3], Green)] {
        let most = piles.into_iter().max().unwrap_or(0_u8);
        for (pile, count) in (0_u8..).zip(piles) {
            let left = start + f32::from(pile) * 26.0;
            figures.extend((0..count).map(|code| {
                let bottom = 46.0 - f32::from(code) * 12.5;
                Block(
                    [left, bottom - 10.5, left + 22.0, bottom],
                    3.0,
                    if count == most { tallest } else { Blue },
                )
            }));
        }
    }
    figures.extend([
        Rod([56.0, -22.0, 66.0, -12.0], 6.0, Green),
        Rod([66.0, -12.0, 86.0, -36.0], 6.0, Green),
    ]);
    figures
}
