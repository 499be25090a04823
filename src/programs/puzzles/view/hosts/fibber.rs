//! Fibber has shifty eyes, and a nose that grows once it must have lied. A tile on its stage fits
//! every answer, fits only if one was a lie, or is ruled out.

use bevy_egui::egui::{Id, Pos2, Rect, Vec2, pos2, vec2};

use crate::common::picture::Figure::{self, Block, Disc, Hoop, Rod};
use crate::common::picture::Ink::{Amber, Cream, DeepGreen, Green, Lilac};
use crate::common::words::t;
use crate::programs::puzzles::rules::Fit;
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::overlay::{Note, Tally};
use crate::programs::puzzles::view::piles::Pile;
use crate::programs::puzzles::view::stage::Stage;
use crate::programs::puzzles::view::tiles::{fits_if_lied_tile, ring};
use crate::window::feedback::Timbre;
use crate::window::stage::Shape;
use crate::window::stage::character::{Pose, SHADOW, foot};

pub const VIEW: HostView = HostView {
    host: "fibber",
    ink: Green,
    sky: Green,
    timbre: Timbre { pitch: 2.0, slide: -4.0, buzz: 0.5, ..Timbre::BELL },
    portrait: &body(Pose { gaze: -1.0, ..Pose::CALM }, 42.0),
    character: |pose, stage| {
        let has_lied = stage.board.tiles().all(|(_, fit)| fit != Fit::Fits);
        // Fibber never looks straight ahead, and glances the other way as it speaks.
        let gaze = if pose.gaze == 0.0 { -1.0 } else { pose.gaze } * (1.0 - 2.0 * pose.bounce);
        body(Pose { gaze, ..pose }, if has_lied { 80.0 } else { 36.0 }).into()
    },
    panel: |_, _| None,
    board: None,
    has_jumps: false,
    draw,
    idea_picture,
};

/// The height of a mark under a tile.
const MARK: f32 = 8.0;

const fn body(pose: Pose, nose: f32) -> [Figure; 10] {
    [
        SHADOW,
        foot(-1.0, DeepGreen),
        foot(1.0, DeepGreen),
        Block([-28.0, -26.0, 28.0, 41.0], 26.0, Green),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
        Rod([5.0, 15.0, nose, 13.0 - 9.0 * pose.bounce], 7.5, DeepGreen),
    ]
}

fn draw(stage: &mut Stage) {
    stage.tiles(|_| None);
    let lie = stage.ending().and_then(|ending| stage.turns[ending.reveal.lie?].played.guess());
    let colours = stage.theme.colours;
    if let Some(guess) = lie {
        if let Some(place) = stage.plan.place_of(guess) {
            stage
                .scene
                .add(Id::new("lie"), ring(Shape::tile(place, colours.card), colours.right.face));
        }
        stage.note_under(guess, Note::new(t!("puzzle-the-lie"), colours.right.face));
    } else if stage.pointed.is_some() {
        let piles = stage.piles(|_| None);
        for (lane, pile) in piles.iter().enumerate() {
            marks_under_tiles(stage, lane, pile);
        }
        let notes: Vec<_> = piles.iter().map(|pile| note(stage, pile)).collect();
        stage.forecast_notes(notes);
    } else if !stage.turns.is_empty() && stage.ending().is_none() {
        let key = |(words, sample): (String, Shape)| Note {
            sample: Some(sample),
            ..Note::new(words, sample.fill)
        };
        stage.notes(kinds_of_tile(stage).map(key));
    }
}

/// The name and a sample of each kind: one that fits so far, and one that needs a lie.
fn kinds_of_tile(stage: &Stage) -> [(String, Shape); 2] {
    let colours = stage.theme.colours;
    let sample = Rect::from_center_size(Pos2::ZERO, Vec2::splat(stage.theme.small().size));
    [
        (t!("puzzle-key-fits"), Shape::tile(sample, colours.card)),
        (t!("puzzle-key-lied"), fits_if_lied_tile(sample, colours)),
    ]
}

/// Counts the pile, and each kind of tile in it.
fn note(stage: &Stage, Pile { forecast, words, colour }: &Pile) -> Note {
    let hollow = forecast.needing_a_lie.len();
    let counts = [forecast.left.len() - hollow, hollow];
    let tally = |((name, sample), count)| Tally { sample, count, name };
    let tallies = kinds_of_tile(stage).into_iter().zip(counts).map(tally).collect();
    Note { tallies, ..Note::new(words.clone(), *colour) }
}

/// The piles overlap, so each has a lane of its own under a row of tiles, with solid and hollow marks.
fn marks_under_tiles(stage: &mut Stage, lane: usize, pile: &Pile) {
    let Some(notes) = stage.plan.notes else { return };
    if !stage.plan.is_one_row() || stage.theme.is_compact {
        return;
    }
    for number in &pile.forecast.left {
        let Some(tile) = stage.plan.place_of(*number) else { continue };
        let centre = pos2(tile.center().x, notes.top() + 12.0 + (MARK + 3.0) * lane as f32);
        let outline = if pile.forecast.needing_a_lie.contains(number) { 1.8 } else { 0.0 };
        let mark = Shape::pill(centre, vec2(tile.width() * 0.8, MARK), pile.colour);
        stage.scene.add(Id::new(("mark", lane, number)), Shape { outline, ..mark });
    }
}

/// Scales on which one solid number balances several hollow ones.
fn idea_picture() -> Vec<Figure> {
    let hollow = |left: f32| Hoop([left, -12.0, left + 26.0, 14.0], 3.5, Green);
    vec![
        Rod([0.0, 20.0, 0.0, 44.0], 6.0, Lilac),
        Rod([-24.0, 46.0, 24.0, 46.0], 6.0, Lilac),
        Rod([-116.0, 18.0, 116.0, 18.0], 6.0, Lilac),
        Disc([0.0, 18.0, 7.0], Amber),
        Disc([-72.0, -12.0, 26.0], Cream),
        hollow(29.0),
        hollow(59.0),
        hollow(89.0),
    ]
}
