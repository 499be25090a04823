//! Fox's stage in play: where it could be, where it could run, and at the end a path that fits.

use bevy_egui::egui::{Id, Pos2, Rect, Vec2, vec2};

use super::burrow::{BurrowLayout, chevron};
use super::pictures::PAW;
use crate::common::picture::Ink::{Cream, Rust};
use crate::common::words::t;
use crate::programs::puzzles::hosts::burrow::Cell;
use crate::programs::puzzles::hosts::fox::Fox;
use crate::programs::puzzles::rules::{Answer, Attempt, Move};
use crate::programs::puzzles::view::overlay::{Hotspot, Note, Press};
use crate::programs::puzzles::view::stage::Stage;
use crate::programs::puzzles::view::tiles::ring;
use crate::window::stage::Shape;
use crate::window::style::theme::Theme;

const RUN_SECONDS: f32 = 0.4;
/// The last step of a path starts this long after its first.
const PATH_SECONDS: f32 = 0.9;

fn fox(attempt: &Attempt) -> &Fox {
    attempt.board().puzzle().expect("this view is given only Fox's puzzles")
}

pub fn least_room(attempt: &Attempt, theme: &Theme) -> Vec<Vec2> {
    BurrowLayout::least_room(&fox(attempt).burrow().holes(), theme)
}

pub fn most_room(attempt: &Attempt, theme: &Theme) -> Vec2 {
    BurrowLayout::most_room(&fox(attempt).burrow().holes(), theme)
}

pub fn draw(stage: &mut Stage) {
    let Some(area) = stage.plan.board else {
        return stage.tiles_in_piles(&stage.piles(|_| None), |_| None);
    };
    let burrow = fox(stage.attempt).burrow();
    let holes = burrow.holes();
    let layout = BurrowLayout::fit(&holes, area, stage.theme);
    layout.draw_tunnels(stage.scene, burrow);
    match stage.ending() {
        Some(ending) => {
            let path = &ending.reveal.path;
            let centre = |&number: &i64| layout.centre(holes[number as usize - 1]);
            draw_path(stage, &path.iter().map(centre).collect::<Vec<_>>(), layout.hole);
            draw_holes(stage, &layout, &holes, &[ending.reveal.secret]);
        }
        None => {
            draw_runs(stage, &layout);
            let miss = stage.piles(|_| None).pop();
            let next = miss.as_ref().map_or(&[][..], |pile| &pile.forecast.left);
            draw_holes(stage, &layout, &holes, next);
            write_key(stage, miss.map(|pile| pile.words));
        }
    }
}

/// Draws the holes as buttons, with a paw print on those in `printed`.
fn draw_holes(stage: &mut Stage, layout: &BurrowLayout, holes: &[Cell], printed: &[i64]) {
    let colours = stage.theme.colours;
    let possible = stage.board.possible();
    for (number, &cell) in (1..).zip(holes) {
        let guess = Move::Guess(number);
        let (fill, ink) = match stage.verdict(guess) {
            Some((paint, _)) => (paint.face, colours.ink),
            None if possible.contains(&number) => (colours.card.face, colours.ink),
            None => (colours.night_edge, colours.on_ruled_out),
        };
        layout.draw_hole(stage.scene, cell, number, fill, ink);
        let centre = layout.centre(cell);
        if stage.pointed == Some(guess) {
            let rim = Shape::disc(centre, layout.hole * 1.04, fill);
            stage.scene.add(Id::new(("ring", cell)), ring(rim, colours.amber.face));
        }
        if printed.contains(&number) {
            let corner = centre + vec2(0.42, -0.42) * layout.hole;
            let print = Rect::from_center_size(corner, Vec2::splat((layout.hole * 0.45).min(36.0)));
            stage.scene.add_picture(Id::new(("paw", cell)), print, PAW, colours);
        }
        let name = t!("tile", number);
        stage.hotspot(Hotspot { area: layout.area(cell), name, press: Press::Move(guess) });
    }
}

/// After a miss, a streak of fur runs down every tunnel that the fox could have taken. Each ends
/// out of sight, under a hole.
fn draw_runs(stage: &mut Stage, layout: &BurrowLayout) {
    let Some(miss) = stage.turns.last().filter(|turn| turn.answer == Answer::NotIt) else { return };
    let fox = fox(stage.attempt);
    let mut starts = stage.attempt.board_before(stage.turns.len() - 1).possible();
    starts.retain(|&hole| Move::Guess(hole) != miss.played);
    let fur = stage.colour(Rust);
    let runner = |cell| Shape::disc(layout.centre(cell), layout.hole * 0.5, fur);
    for (from, to) in fox.burrow().runs().filter(|&(from, _)| starts.contains(&fox.number_of(from)))
    {
        let id = Id::new(("run", stage.turns.len(), from, to));
        stage.scene.add(id, runner(to)).grow_from(runner(from)).seconds(RUN_SECONDS);
    }
}

/// Draws an arrow for each step in turn. Each keeps to its own side of its tunnel, so that a step
/// back does not hide it.
fn draw_path(stage: &mut Stage, path: &[Pos2], hole: f32) {
    let fur = stage.colour(Rust);
    let width = hole * 0.065;
    for (step, ends) in path.windows(2).enumerate() {
        let forward = (ends[1] - ends[0]).normalized();
        let aside = forward.rot90() * hole * 0.34;
        let tail = ends[0] + aside + forward * hole * 0.52;
        let tip = ends[1] + aside - forward * hole * 0.52;
        let head = chevron(tip, forward * width * 1.6, width, fur);
        for (part, shape) in [Shape::rod(tail, tip, width, fur)].into_iter().chain(head).enumerate()
        {
            let item = stage.scene.add(Id::new(("path", step, part)), shape);
            item.grow_from(Shape { centre: tail, size: Vec2::ZERO, ..shape });
            item.delay(PATH_SECONDS * step as f32 / path.len() as f32);
        }
    }
}

/// Says what a light hole means, or else what a miss at the hole that is pointed at would leave.
fn write_key(stage: &mut Stage, after_miss: Option<String>) {
    let theme = stage.theme;
    let key = |words, ink| Note {
        sample: Some(Shape::disc(Pos2::ZERO, theme.small().size, theme.colours.of_ink(ink))),
        ..Note::new(words, theme.colours.on_night)
    };
    if stage.pointed.is_none() {
        return stage.notes([key(t!("fox-could-be-here"), Cream)]);
    }
    let has_room = stage.plan.notes.is_some_and(|room| room.height() > theme.button().size * 2.5);
    let paws = (has_room && after_miss.is_some()).then(|| key(t!("fox-could-be-next"), Rust));
    let count = after_miss.map(|words| Note::new(words, theme.colours.card.face));
    stage.forecast_notes(paws.into_iter().chain(count));
}
