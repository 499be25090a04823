//! A tile for each number. It lifts while its number is typed, takes the colour of its answer once
//! it is guessed, and falls back when it is ruled out.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, vec2};

use super::marks::answer_style;
use super::plan::{DrawStage, Plan, SMALLEST_NUMERAL};
use super::typing::{HighlightedNumber, Piles};
use crate::common::parsing::digits::grouped;
use crate::common::words::t;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::rules::{Answer, Match};
use crate::window::stage::{AnimationClock, Caption, ProgramScene, Shape};
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

/// Tiles fall one after another, outward from the guess. The farthest waits this long.
const WAVE_SECONDS: f32 = 0.18;
/// A new tile starts as thin as the number line that it replaces.
const NEW_TILE_HEIGHT: f32 = 8.0;
/// How far the typed number's tile rises, as a share of its height.
const LIFT: f32 = 0.08;
const RING_MARGIN: f32 = 6.0;
const RING_WIDTH: f32 = 3.5;
const NOTE_WIDTH: f32 = 76.0;
const NOTE_TEXT_SIZE: f32 = 17.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_tiles, draw_last_answer).chain().in_set(DrawStage));
}

fn draw_tiles(
    mut clock: AnimationClock,
    plan: Res<Plan>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    typed: Res<HighlightedNumber>,
    piles: Res<Piles>,
    mut scene: ProgramScene,
) {
    let Some(tiles) = plan.tiles else { return };
    let current = game.current();
    let colours = theme.colours;
    let mut ringed_tile = None;
    for number in tiles.numbers.numbers() {
        let id = Id::new(("tile", number));
        let mut area = tiles.tile_area(number);
        let thin = Rect::from_center_size(area.center(), vec2(area.width(), NEW_TILE_HEIGHT));
        let start = Shape::tile(thin, colours.card);
        if typed.0 == Some(number) {
            area = area.translate(vec2(0.0, -area.height() * LIFT));
        }
        let (mut shape, mut caption) = appearance(number, area, current, &theme);
        if let Some(split) = piles.split_at
            && split != number
            && current.still_possible().contains(number)
        {
            shape =
                Shape::tile(area, if number < split { colours.too_low } else { colours.too_high });
        }

        let on_screen = scene.on_screen(id, &mut clock).unwrap_or(start);
        let is_waiting_to_fall =
            shape.fill == colours.ruled_out && on_screen.fill == colours.card.face;
        let mut delay = 0.0;
        if is_waiting_to_fall {
            let from_guess = current.turns().last().map_or(0, |turn| turn.guess.abs_diff(number));
            delay = WAVE_SECONDS * (from_guess as f32 / tiles.numbers.count() as f32).min(1.0);
            caption.colour = colours.ink;
        }
        scene.add(id, shape).caption(caption).grow_from(start).delay(delay);
        if typed.0.or(current.revealed()) == Some(number) {
            ringed_tile = Some(on_screen);
        }
    }
    if let Some(tile) = ringed_tile {
        let area = tile.area().expand(RING_MARGIN);
        let ring = Shape::rounded(area, tile.corner + RING_MARGIN, colours.amber.face);
        scene.add(Id::new("ring"), Shape { outline: RING_WIDTH, ..ring }).instant();
    }
}

fn appearance(number: i64, place: Rect, current: &Match, theme: &Theme) -> (Shape, Caption) {
    let colours = theme.colours;
    let size = (place.height() * 0.42).clamp(theme.scaled(SMALLEST_NUMERAL), theme.scaled(40.0));
    let caption = Caption::new(grouped(number), size, colours.ink);
    let answer = current.turns().iter().find(|turn| turn.guess == number).map(|turn| turn.answer);
    match answer {
        Some(answer) => {
            let (paint, arrow) = answer_style(answer, colours);
            (Shape::tile(place, paint), Caption { arrow, ..caption })
        }
        None if current.revealed() == Some(number) => {
            (Shape::tile(place.expand(3.0), colours.amber), caption)
        }
        None if current.still_possible().contains(number) => {
            (Shape::tile(place, colours.card), caption)
        }
        None => {
            let fallen = Rect::from_center_size(
                place.center() + vec2(0.0, place.height() * 0.06),
                place.size() * 0.86,
            );
            let shape = Shape::rounded(fallen, place.size().min_elem() * 0.17, colours.ruled_out);
            (shape, Caption::new(grouped(number), size * 0.86, colours.on_ruled_out))
        }
    }
}

/// Writes "too high" or "too low" under the tile that was guessed last.
fn draw_last_answer(
    plan: Res<Plan>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    layout: Res<Layout>,
    mut scene: ProgramScene,
) {
    let Some(turn) = game.current().turns().last() else { return };
    let Some(tiles) = plan.tiles.filter(|tiles| tiles.numbers.contains(turn.guess)) else { return };
    let Some(height) = tiles.note_height else { return };
    let words = match turn.answer {
        Answer::TooHigh => t!("tile-too-high"),
        Answer::TooLow => t!("tile-too-low"),
        Answer::Correct => return,
    };
    let size = vec2(theme.scaled(NOTE_WIDTH), height);
    let mut centre = tiles.tile_area(turn.guess).center_bottom() + vec2(0.0, size.y * 0.6);
    centre.x = centre.x.max(size.x / 2.0).min(layout.stage.right() - size.x / 2.0);
    let colour = answer_style(turn.answer, theme.colours).0.face;
    let caption = Caption::new(words, theme.scaled(NOTE_TEXT_SIZE), colour);
    scene.add_text(Id::new("last answer"), Rect::from_center_size(centre, size), caption).instant();
}
