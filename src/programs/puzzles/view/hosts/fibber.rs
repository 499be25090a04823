//! Fibber has shifty eyes, and a nose that grows once it must have lied. A tile on its stage fits
//! every answer, fits only if one was a lie, or is ruled out.

use bevy_egui::egui::{Id, Pos2, Rect, Vec2};

use crate::common::picture::Figure::{self, Block, Disc, Hoop, Rod};
use crate::common::picture::Ink::{Amber, Cream, DeepGreen, Green, Lilac};
use crate::common::words::t;
use crate::programs::puzzles::rules::Fit;
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::stage::{Note, Stage};
use crate::programs::puzzles::view::tiles::{fits_if_lied_tile, ring};
use crate::window::feedback::Timbre;
use crate::window::stage::Shape;
use crate::window::stage::character::{Pose, SHADOW, foot};

pub const VIEW: HostView = HostView {
    host: "fibber",
    ink: Green,
    timbre: Timbre { pitch: 2.0, slide: -4.0, buzz: 0.5, ..Timbre::BELL },
    portrait: &body(Pose { gaze: -1.0, ..Pose::CALM }, 42.0),
    character: |pose, stage| {
        let has_lied = stage.board.tiles().all(|(_, fit)| fit != Fit::Fits);
        // Fibber never looks straight ahead, and glances the other way as it speaks.
        let gaze = if pose.gaze == 0.0 { -1.0 } else { pose.gaze } * (1.0 - 2.0 * pose.bounce);
        body(Pose { gaze, ..pose }, if has_lied { 80.0 } else { 36.0 }).into()
    },
    panel: |_, _| None,
    draw,
    idea_picture,
};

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
    } else if !stage.turns.is_empty() && stage.ending().is_none() {
        let sample = Rect::from_center_size(Pos2::ZERO, Vec2::splat(stage.theme.small().size));
        let key = |words, colour, sample| Note { sample: Some(sample), ..Note::new(words, colour) };
        stage.notes(&[
            key(t!("puzzle-key-fits"), colours.card.face, Shape::tile(sample, colours.card)),
            key(t!("puzzle-key-lied"), colours.right.face, fits_if_lied_tile(sample, colours)),
        ]);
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
