//! A tile for each number: open, lifted, guessed or fallen.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::marks::look_of;
use super::plan::{Grid, Plan, SMALLEST_NUMERAL, Staging};
use super::typing::{Piles, Typed};
use crate::common::digits::grouped;
use crate::common::words::t;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::rules::{Answer, Match};
use crate::window::stage::{Caption, Clock, Depth, Eased, Shape};
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

/// How long the falling wave takes to cross all the tiles.
const WAVE_SECONDS: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_trimmings);
    app.add_systems(Update, ((lay_tiles, dress_tiles).chain(), place_trimmings).in_set(Staging));
}

#[derive(Component)]
pub struct Tile(pub i64);

#[derive(Component, Clone, Copy)]
enum Trimming {
    /// Around the tile that is being typed.
    Ring,
    /// The last answer, under its tile.
    Note,
}

fn spawn_trimmings(mut commands: Commands) {
    for trimming in [Trimming::Ring, Trimming::Note] {
        let looks = (Shape::default(), Caption::default(), Depth(2.0));
        commands.spawn((trimming, looks, DespawnOnExit(GameState::Playing)));
    }
}

/// Makes the tiles on stage those that the plan asks for.
fn lay_tiles(
    mut commands: Commands,
    plan: Res<Plan>,
    theme: Res<Theme>,
    tiles: Query<(Entity, &Tile)>,
) {
    let mut laid = HashSet::new();
    for (entity, Tile(number)) in &tiles {
        if plan.grid.is_some_and(|grid| grid.numbers.contains(*number)) {
            laid.insert(*number);
        } else {
            commands.entity(entity).despawn();
        }
    }
    let Some(grid) = plan.grid else { return };
    for number in grid.numbers.numbers().filter(|number| !laid.contains(number)) {
        // As thin as the number line, which tiles grow out of when it has zoomed in.
        let place = grid.place(number);
        let seed = Rect::from_center_size(place.center(), vec2(place.width(), 8.0));
        let shape = Shape::tile(seed, theme.colours.card);
        let looks = (shape, Eased::fading(shape), Caption::default(), Depth(1.0));
        commands.spawn((Tile(number), looks, DespawnOnExit(GameState::Playing)));
    }
}

fn dress_tiles(
    mut clock: Clock,
    plan: Res<Plan>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    typed: Res<Typed>,
    piles: Res<Piles>,
    mut tiles: Query<(&Tile, &mut Eased<Shape>, &mut Caption)>,
) {
    let (Some(grid), current) = (plan.grid, game.current()) else { return };
    for (&Tile(number), mut eased, mut caption) in &mut tiles {
        let place = lifted(&grid, number, typed.0 == Some(number));
        let (mut shape, mut wanted) = look(number, place, current, &theme);
        if let Some(split) = piles
            .split_at
            .filter(|split| *split != number && current.still_possible().contains(number))
        {
            shape = Shape::tile(
                place,
                if number < split { theme.colours.too_low } else { theme.colours.too_high },
            );
        }
        let shown = eased.value(&mut clock);
        let is_falling =
            shape.fill == theme.colours.ruled_out && shown.fill == theme.colours.card.face;
        let from_guess = current.turns().last().map_or(0, |turn| turn.guess.abs_diff(number));
        let delay = WAVE_SECONDS * (from_guess as f32 / grid.numbers.count() as f32).min(1.0);
        eased.send_after(if is_falling { delay } else { 0.0 }, shape, &mut clock);
        if is_falling {
            wanted.colour = theme.colours.ink;
        }
        caption.set_if_neq(wanted);
    }
}

fn lifted(grid: &Grid, number: i64, is_typed: bool) -> Rect {
    let place = grid.place(number);
    place.translate(vec2(0.0, if is_typed { -place.height() * 0.08 } else { 0.0 }))
}

fn look(number: i64, place: Rect, current: &Match, theme: &Theme) -> (Shape, Caption) {
    let colours = theme.colours;
    let size = (place.height() * 0.42).clamp(theme.scaled(SMALLEST_NUMERAL), theme.scaled(40.0));
    let caption = Caption::new(grouped(number), size, colours.ink);
    let answer = current.turns().iter().find(|turn| turn.guess == number).map(|turn| turn.answer);
    match answer {
        Some(answer) => {
            let (paint, arrow) = look_of(answer, colours);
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

fn place_trimmings(
    mut clock: Clock,
    plan: Res<Plan>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    typed: Res<Typed>,
    layout: Res<Layout>,
    tiles: Query<(&Tile, &Eased<Shape>)>,
    mut trimmings: Query<(&Trimming, &mut Shape, &mut Caption)>,
) {
    let tile_of = |number| tiles.iter().find(|(tile, _)| tile.0 == number).map(|(_, shape)| shape);
    let mut ring = || {
        let tile = tile_of(typed.0.or(game.current().revealed())?)?.value(&mut clock);
        let ring =
            Shape::rounded(tile.area().expand(6.0), tile.corner + 6.0, theme.colours.amber.face);
        Some((Shape { outline: 3.5, ..ring }, Caption::default()))
    };
    let note = || {
        let turn = game.current().turns().last()?;
        let words = match turn.answer {
            Answer::TooHigh => t!("tile-too-high"),
            Answer::TooLow => t!("tile-too-low"),
            Answer::Correct => return None,
        };
        let grid = plan.grid.filter(|grid| grid.numbers.contains(turn.guess))?;
        let size = Vec2::new(theme.scaled(76.0), grid.note_height?);
        let mut centre = grid.place(turn.guess).center_bottom() + vec2(0.0, size.y * 0.6);
        centre.x = centre.x.max(size.x / 2.0).min(layout.stage.right() - size.x / 2.0);
        let colour = look_of(turn.answer, theme.colours).0.face;
        Some((
            Shape::pill(centre, size, Color32::TRANSPARENT),
            Caption::new(words, theme.scaled(17.0), colour),
        ))
    };
    for (trimming, mut shape, mut caption) in &mut trimmings {
        let wanted = match trimming {
            Trimming::Ring => ring(),
            Trimming::Note => note(),
        };
        let wanted = wanted.unwrap_or_default();
        shape.set_if_neq(wanted.0);
        caption.set_if_neq(wanted.1);
    }
}
