//! Balloons is pink and jumpy. Its balloons bob at each answer, and burst at too high. Its stage
//! draws each guess as a jump from the last safe number.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Vec2, pos2, vec2};

use crate::common::picture::Figure::{self, Block, Disc, Rod};
use crate::common::picture::Ink::{
    self, Amber, Aqua, Coral, Cream, DeepPink, Green, Mist, Pink, Violet,
};
use crate::common::words::t;
use crate::programs::puzzles::hosts::balloons::{MOST_BALLOONS, balloons_left};
use crate::programs::puzzles::rules::{Answer, Direction, Move};
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::stage::{Stage, estimated_width};
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Mood, Pose, SHADOW, foot};
use crate::window::stage::{Caption, Shape};

pub const VIEW: HostView = HostView {
    host: "balloons",
    ink: Pink,
    sky: Pink,
    timbre: Timbre { pitch: 7.0, slide: 3.0, ..Timbre::BELL },
    portrait: &[
        Figure::Inset([0.0, 0.0, 100.0], &balloon(BUNCH[1], 1.0)),
        Figure::Inset([0.0, 0.0, 100.0], &balloon(BUNCH[0], 1.0)),
        Figure::Inset([0.0, 0.0, 100.0], &body(Pose::CALM)),
    ],
    character,
    panel: |_, _| None,
    board: None,
    has_jumps: true,
    draw,
    idea_picture,
};

/// The middle of each balloon, and its colour. The last one pops first.
const BUNCH: [(f32, f32, Ink); MOST_BALLOONS as usize] = [
    (36.0, -34.0, Amber),
    (58.0, -20.0, Aqua),
    (74.0, 4.0, Green),
    (84.0, -30.0, Violet),
    (100.0, -6.0, Coral),
];
const HAND: (f32, f32) = (33.0, 19.0);
const SPARKS: u8 = 7;
/// A jump is drawn in this many straight pieces, one after another.
const PIECES: u8 = 16;
const JUMP_SECONDS: f32 = 0.18;

const fn body(pose: Pose) -> [Figure; 10] {
    [
        SHADOW,
        foot(-1.0, DeepPink),
        foot(1.0, DeepPink),
        Disc([0.0, 10.0 - 4.0 * pose.bounce, 32.0], Pink),
        Disc([HAND.0, HAND.1, 6.0], Pink),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
    ]
}

/// One that has popped has a `size` of 0.
const fn balloon((x, y, ink): (f32, f32, Ink), size: f32) -> [Figure; 3] {
    let across = 13.0 * size;
    let down = 16.0 * size;
    [
        Rod([HAND.0, HAND.1, x, y + down], 1.2 * size, Mist),
        Block([x - across, y - down, x + across, y + down], across, ink),
        Disc([x - 5.0, y - 7.0, 3.0 * size], Cream),
    ]
}

fn character(pose: Pose, stage: &Stage) -> Vec<Figure> {
    let dealt = balloons_left(stage.attempt.board_before(0)).unwrap_or_default();
    let left = balloons_left(stage.board).unwrap_or_default();
    let mut figures = Vec::new();
    for (place, &(x, y, ink)) in (0..dealt).zip(&BUNCH).rev() {
        figures.extend(balloon((x, y - 9.0 * pose.bounce, ink), f32::from(place < left)));
        let is_bursting = place == left && matches!(pose.mood, Mood::Startled | Mood::Sad);
        let burst = f32::from(is_bursting);
        figures.extend((0..SPARKS).map(|spark| {
            let direction =
                Vec2::angled(f32::from(spark) * std::f32::consts::TAU / f32::from(SPARKS)) * burst;
            let from = direction * (8.0 + 8.0 * pose.bounce);
            let to = direction * (14.0 + 12.0 * pose.bounce);
            Rod([x + from.x, y + from.y, x + to.x, y + to.y], 2.6 * burst, ink)
        }));
    }
    figures.extend(body(pose));
    figures
}

fn draw(stage: &mut Stage) {
    let pop = (t!("puzzle-if-it-pops"), stage.colour(Coral));
    let piles = stage
        .piles(|answer| (answer == Answer::Direction(Direction::TooHigh)).then(|| pop.clone()));
    stage.tiles_in_piles(&piles, |_| None);
    if stage.pointed.is_none() {
        stage.note_direction(t!("puzzle-pop"));
    }
    jumps(stage);
    if stage.plan.host.is_none() {
        small_balloons(stage);
    }
}

/// Draws the jumps that landed safely. After them comes the jump that the player points at, or else
/// the last one, if it popped a balloon or won.
fn jumps(stage: &mut Stage) {
    let mut safe = stage.board.secrets().range().start() - 1;
    for (index, turn) in stage.turns.iter().enumerate() {
        let Some(guess) = turn.played.guess().filter(|guess| *guess > safe) else { continue };
        let is_news = index + 1 == stage.turns.len() && stage.pointed.is_none();
        let id = Id::new(("jump", index));
        match turn.answer {
            Answer::Direction(Direction::TooLow) => {
                jump(stage, id, [safe, guess], Aqua);
                safe = guess;
            }
            Answer::Correct => jump(stage, id, [safe, guess], Green),
            _ if is_news => jump(stage, id, [safe, guess], Coral),
            _ => {}
        }
    }
    if let Some(Move::Guess(next)) = stage.pointed
        && next > safe
        && let Some(path) = Path::between(stage, [safe, next])
    {
        let id = Id::new("next jump");
        let dots = (((path.to.x - path.from.x) / 11.0) as u8).clamp(6, 60);
        for dot in 0..=dots {
            let centre = path.at(f32::from(dot) / f32::from(dots));
            stage.scene.add(id.with(dot), Shape::disc(centre, 4.5, stage.colour(Amber))).instant();
        }
        label(stage, id, &path, next - safe, stage.colour(Amber));
    }
}

/// The curve of a jump.
struct Path {
    from: Pos2,
    to: Pos2,
    height: f32,
}

impl Path {
    /// `None` if the jump starts before the numbers in view, or ends after them.
    fn between(stage: &Stage, [from, to]: [i64; 2]) -> Option<Self> {
        let plan = stage.plan;
        let room = plan.jumps?;
        let (low, high) = match plan.line {
            Some(line) => (line.low, line.high),
            None => (*plan.numbers.first()?, *plan.numbers.last()?),
        };
        if from < low - 1 || to > high {
            return None;
        }
        let point = |number: i64| {
            let on_tile = || Some(plan.place_of(number)?.center().x);
            let x = plan.line.map(|line| line.x_of(number)).or_else(on_tile);
            pos2(x.unwrap_or(room.left() - 6.0).max(room.left() - 6.0), room.bottom() - 2.0)
        };
        let highest = room.height() - stage.theme.button().size - 8.0;
        let height = ((point(to).x - point(from).x) * 0.4).min(highest);
        Some(Self { from: point(from), to: point(to), height })
    }

    fn at(&self, share: f32) -> Pos2 {
        self.from.lerp(self.to, share) - vec2(0.0, self.height * 4.0 * share * (1.0 - share))
    }
}

fn jump(stage: &mut Stage, id: Id, ends: [i64; 2], ink: Ink) {
    let Some(path) = Path::between(stage, ends) else { return };
    let width = stage.theme.roomy_or_compact(4.0, 3.0);
    for piece in 0..PIECES {
        let share = f32::from(piece) / f32::from(PIECES);
        let from = path.at(share);
        let along = path.at(f32::from(piece + 1) / f32::from(PIECES)) - from;
        let rod =
            Shape::pill(from + along / 2.0, vec2(along.length() + width, width), stage.colour(ink));
        let rod = Shape { rotation: along.angle(), ..rod };
        let unseen = Shape { size: Vec2::ZERO, centre: from, ..rod };
        stage
            .scene
            .add(id.with(piece), rod)
            .grow_from(unseen)
            .seconds(0.12)
            .delay(JUMP_SECONDS * share);
    }
    // The labels of short jumps would run into each other.
    let length = ends[1] - ends[0];
    if path.to.x - path.from.x >= estimated_width(&format!("+{length}"), stage.theme.button().size)
    {
        label(stage, id, &path, length, stage.colour(ink));
    }
}

fn label(stage: &mut Stage, id: Id, path: &Path, length: i64, colour: Color32) {
    let Some(room) = stage.plan.jumps else { return };
    let words = format!("+{length}");
    let size = stage.theme.button().size;
    let area = vec2(estimated_width(&words, size), size);
    let centre =
        room.shrink2(vec2(area.x / 2.0, 0.0)).clamp(path.at(0.5) - vec2(0.0, size / 2.0 + 6.0));
    let caption = Caption::new(words, size, colour);
    stage.scene.add_text(id.with("label"), Rect::from_center_size(centre, area), caption).instant();
}

/// With no room for the host, its balloons stand beside the dots. One that has popped is hollow.
fn small_balloons(stage: &mut Stage) {
    let Some(line) = stage.plan.budget else { return };
    let dealt = balloons_left(stage.attempt.board_before(0)).unwrap_or_default();
    let left = balloons_left(stage.board).unwrap_or_default();
    let size = vec2(line.height() * 0.8, line.height());
    let dots = stage.attempt.allowed() as f32 * (line.height() + 2.0);
    let step = (size.x + 2.0).min((line.width() - dots - size.x * 2.0) / 2.0 / f32::from(dealt));
    if step < 4.0 {
        return;
    }
    for (place, &(_, _, ink)) in (0..dealt).zip(&BUNCH) {
        let centre = line.left_center() + vec2(size.x / 2.0 + step * f32::from(place), -2.0);
        let outline = if place < left { 0.0 } else { 1.5 };
        let id = Id::new(("small balloon", place));
        let string = Shape::pill(
            centre + vec2(0.0, size.y * 0.65),
            vec2(1.5, size.y * 0.4),
            stage.colour(Mist),
        );
        stage.scene.add(id.with("string"), string);
        stage.scene.add(id, Shape { outline, ..Shape::pill(centre, size, stage.colour(ink)) });
    }
}

/// Jumps of 5, 4, 3, 2 and 1, stacked into a triangle.
fn idea_picture() -> Vec<Figure> {
    let row = |count: u8| {
        (1..=count).map(move |place| {
            let x = (f32::from(place) - f32::from(count + 1) / 2.0) * 23.0;
            let y = f32::from(count) * 20.0 - 60.0;
            Disc([x, y, 9.5], if place == count { Amber } else { Pink })
        })
    };
    (1..=5).flat_map(row).collect()
}
