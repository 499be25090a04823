//! Echo is sleepy, and its own echoes trail after it. Its stage shows the answer on its way.

use bevy_egui::egui::{Color32, Id, pos2, vec2};

use crate::common::picture::Figure::{self, Block, Hoop, Rod};
use crate::common::picture::Ink::{
    Amber, Aqua, Coral, Cream, Dark, DeepAqua, FaintAqua, Green, Lilac, Violet,
};
use crate::common::words::t;
use crate::programs::puzzles::hosts::echo::unanswered_guess;
use crate::programs::puzzles::rules::{Answer, Direction};
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::overlay::Note;
use crate::programs::puzzles::view::stage::{Stage, estimated_width};
use crate::programs::puzzles::view::tiles::direction_style;
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::Paint;
use crate::window::widgets::Icon;

pub const VIEW: HostView = HostView {
    host: "echo",
    ink: Aqua,
    sky: Aqua,
    timbre: Timbre { pitch: -2.0, has_echo: true, ..Timbre::BELL },
    portrait: &body(Pose::CALM),
    character: |pose, _| body(pose).into(),
    panel: |_, _| None,
    board: None,
    has_jumps: false,
    draw,
    idea_picture,
};

const FLIGHT_SECONDS: f32 = 0.4;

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
    let colours = stage.theme.colours;
    let paint = Paint { face: stage.colour(Lilac), lip: stage.colour(Violet), ..colours.card };
    let piles = stage.piles(|answer| {
        let Answer::Late { guess, direction } = answer else { return None };
        let words = match direction {
            Direction::TooHigh => t!("puzzle-if-was-too-high", guess),
            Direction::TooLow => t!("puzzle-if-was-too-low", guess),
        };
        Some((words, direction_style(direction, colours).0.face))
    });
    stage.tiles_in_piles(&piles, |number| {
        (Some(number) == waiting).then_some((paint, Some(Icon::Up)))
    });
    deliver_answer(stage);
    let Some(guess) = waiting else { return };
    hold_answer(stage, guess, paint.face);
    if stage.pointed.is_none() {
        stage.note_under(guess, Note::new(t!("puzzle-on-its-way", guess), stage.colour(Cream)));
    }
}

/// The bubble of the guess that this many turns led to. One turn later it becomes that guess's answer.
fn bubble_id(turns: usize) -> Id {
    Id::new(("bubble", turns))
}

/// A bubble carries the last guess from its tile to Echo, and waits there.
fn hold_answer(stage: &mut Stage, guess: i64, colour: Color32) {
    let tile = stage.plan.place_of(guess);
    let id = bubble_id(stage.turns.len());
    let least = stage.theme.small().size;
    let Some(host) = stage.plan.host else {
        // With no room for Echo, it waits on the tile's corner.
        let Some(tile) = tile else { return };
        let dot = Shape::disc(tile.right_top() + vec2(-2.0, 2.0), 13.0, stage.colour(Aqua));
        stage.scene.add(id, dot).seconds(FLIGHT_SECONDS);
        return;
    };
    let words = t!("puzzle-bubble", guess);
    let size = (host.height() * 0.17).max(least);
    let area = vec2(estimated_width(&words, size) + size * 0.6, size * 1.9);
    let ear = host.center() - vec2(host.width() * 0.36, 0.0);
    let centre = ear - vec2(host.width() * 0.2 + area.x / 2.0, host.height() * 0.16);
    for (step, share) in [0.15, 0.6].into_iter().enumerate() {
        let place = ear.lerp(centre + vec2(area.x / 2.0, area.y * 0.2), share);
        stage
            .scene
            .add(Id::new(("trail", step)), Shape::disc(place, size * (0.25 + 0.3 * share), colour));
    }
    let start = Shape::disc(tile.map_or(centre, |tile| tile.center()), 12.0, colour);
    let caption = Caption::new(words, size, stage.colour(Dark));
    let bubble = stage.scene.add(id, Shape::pill(centre, area, colour));
    bubble.caption(caption).grow_from(start).seconds(FLIGHT_SECONDS);
}

/// The bubble that was waiting takes its answer's colour, flies to its tile, and sinks into it.
fn deliver_answer(stage: &mut Stage) {
    let Some((guess, direction)) = stage.turns.last().and_then(|turn| turn.direction()) else {
        return;
    };
    let on_line = || stage.plan.line.map(|line| line.area.clamp(pos2(line.x_of(guess), 0.0)));
    let Some(centre) = stage.plan.place_of(guess).map(|tile| tile.center()).or_else(on_line) else {
        return;
    };
    let (paint, _) = direction_style(direction, stage.theme.colours);
    stage.scene.add(bubble_id(stage.turns.len() - 1), Shape::disc(centre, 10.0, paint.face));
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
