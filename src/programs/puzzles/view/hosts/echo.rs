//! Echo is sleepy, and its own echoes trail after it. Its stage shows the answer on its way.

use bevy_egui::egui::{Id, vec2};

use crate::common::picture::Figure::{self, Block, Hoop, Rod};
use crate::common::picture::Ink::{
    Amber, Aqua, Coral, Cream, Dark, DeepAqua, FaintAqua, Green, Lilac, Violet,
};
use crate::common::words::t;
use crate::programs::puzzles::hosts::echo::unanswered_guess;
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::stage::{Note, Stage};
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::Paint;
use crate::window::widgets::Icon;

pub const VIEW: HostView = HostView {
    host: "echo",
    ink: Aqua,
    timbre: Timbre { pitch: -2.0, has_echo: true, ..Timbre::BELL },
    portrait: &body(Pose::CALM),
    character: |pose, _| body(pose).into(),
    panel: |_, _| None,
    draw,
    idea_picture,
};

const fn body(pose: Pose) -> [Figure; 14] {
    let trail = 13.0 + 12.0 * pose.bounce;
    let is_awake = matches!(pose.mood, Mood::Glad);
    let lid = if is_awake { -6.0 } else { 2.0 - 6.0 * pose.bounce };
    [
        SHADOW,
        Block([-28.0 + trail * 2.0, -22.0, 24.0 + trail * 2.0, 28.0], 20.0, FaintAqua),
        Block([-29.0 + trail, -22.0, 28.0 + trail, 34.0], 21.0, FaintAqua),
        foot(-1.0, DeepAqua),
        foot(1.0, DeepAqua),
        Block([-31.0, -20.0, 31.0, 41.0], 22.0, Aqua),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        Block([-22.0, -8.0, 22.0, lid], 0.0, Aqua),
        Rod([-20.0, lid, -2.5, lid], 2.4, Dark),
        Rod([2.5, lid, 20.0, lid], 2.4, Dark),
        if is_awake { pose.mouth() } else { Hoop([-5.5, 20.0, 5.5, 31.0], 3.0, Dark) },
    ]
}

fn draw(stage: &mut Stage) {
    let waiting = if stage.ending().is_none() { unanswered_guess(stage.board) } else { None };
    let paint =
        Paint { face: stage.colour(Lilac), lip: stage.colour(Violet), ..stage.theme.colours.card };
    stage.tiles(|number| (Some(number) == waiting).then_some((paint, Some(Icon::Up))));
    let Some(guess) = waiting else { return };
    stage.note_under(guess, Note::new(t!("puzzle-on-its-way", guess), stage.colour(Cream)));
    let Some((host, tile)) = stage.plan.host.zip(stage.plan.place_of(guess)) else { return };
    let is_in_top_row = stage.plan.tiles.is_some_and(|grid| tile.top() <= grid.area.top() + 1.0);
    let size = (host.height() * 0.24).max(stage.theme.small().size + 8.0);
    // A bubble drifts toward the tile, but stays clear of the host and of other tiles.
    let side = if tile.center().x < host.center().x { -1.0 } else { 1.0 };
    let reach = ((tile.center().x - host.center().x).abs() * f32::from(is_in_top_row))
        .max(host.width() * 0.9);
    let from = host.center() + vec2(side * host.width() * 0.4, 0.0);
    let to = host.center_bottom() + vec2(side * reach, -size / 2.0);
    for (step, share) in [0.25, 0.55].into_iter().enumerate() {
        let dot =
            Shape::disc(from.lerp(to, share), size * (0.15 + 0.3 * share), stage.colour(Aqua));
        stage.scene.add(Id::new(("trail", step)), dot);
    }
    let sign = Caption::new('?', (size * 0.7).max(stage.theme.small().size), stage.colour(Dark));
    stage.scene.add(Id::new("bubble"), Shape::disc(to, size, paint.face)).caption(sign);
}

/// Squares of 1, 1, 2, 3, 5 and 8, each as wide as the two before it.
fn idea_picture() -> Vec<Figure> {
    let squares = [
        (0, 0, 8, Aqua),
        (8, 0, 5, Violet),
        (10, 5, 3, Amber),
        (8, 6, 2, Coral),
        (8, 5, 1, Green),
        (9, 5, 1, Cream),
    ];
    let cells = |(left, top, side, ink): (u8, u8, u8, _)| {
        (0..side * side).map(move |cell| {
            let x = f32::from(left + cell % side) * 12.0 - 78.0;
            let y = f32::from(top + cell / side) * 12.0 - 48.0;
            Block([x + 1.0, y + 1.0, x + 11.0, y + 11.0], 2.0, ink)
        })
    };
    squares.into_iter().flat_map(cells).collect()
}
