//! Decides what fits on the stage. As room runs out, the host is dropped, then the header, and then
//! a number line replaces the tiles.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::marks::numeral_width;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::rules::{Match, NumberRange};
use crate::window::schedule::StageSystems;
use crate::window::stage::{Grid, GridRules, Host, add_stage};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::theme::Theme;

const MOST_TILES: u64 = 110;
/// More tiles than this stand [`NARROW_GAP`] apart.
const FEW_TILES: u64 = 20;
const NARROW_GAP: f32 = 6.0;
/// What the smallest tile needs around its number, with both sides added up.
const NUMERAL_MARGINS: Vec2 = vec2(8.0, 24.0);
/// A number line with its markers and labels.
const LINE_HEIGHT: f32 = 104.0;
/// Room under a single row of tiles, for "too high".
const NOTE_HEIGHT: f32 = 34.0;
/// The size of the number on the smallest tile.
pub const SMALLEST_NUMERAL: f32 = 19.0;

pub fn plugin(app: &mut App) {
    let is_playing = || in_state(GameState::Playing);
    app.init_resource::<Plan>();
    add_stage(app, GameState::Playing);
    place_cards(app, Place::WithStage, GameState::Playing);
    app.configure_sets(Update, DrawStage.in_set(StageSystems::Direct).run_if(is_playing()));
    app.add_systems(
        Update,
        plan_stage.in_set(StageSystems::Direct).before(DrawStage).run_if(is_playing()),
    );
}

/// The systems that draw the stage. They run after its [`Plan`] is made.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct DrawStage;

/// Where each part of the stage goes in this frame. A part that does not fit is `None`.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Plan {
    pub header: Option<Rect>,
    pub host: Option<Rect>,
    pub tiles: Option<TilePlan>,
    /// The number line's place, when there are no tiles.
    pub line: Option<Rect>,
}

/// Which numbers have tiles, and where those are.
#[derive(Debug, Clone, Copy)]
pub struct TilePlan {
    pub numbers: NumberRange,
    /// The height of a note under the tiles, if there is room for one.
    pub note_height: Option<f32>,
    grid: Grid,
}

fn plan_stage(
    layout: Res<Layout>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    mut plan: ResMut<Plan>,
    mut host: ResMut<Host>,
) {
    *plan = Plan::new(game.current(), layout.stage, &theme);
    host.spot = plan.host;
}

impl Plan {
    pub fn new(current: &Match, stage: Rect, theme: &Theme) -> Self {
        let stage = stage
            .shrink2(vec2(theme.roomy_or_compact(24.0, 10.0), theme.roomy_or_compact(16.0, 8.0)));
        let header = stage.with_max_y(stage.top() + theme.stage_header_height());
        let under_header = stage.with_min_y(header.bottom() + 6.0);
        let host_height = theme.roomy_or_compact(122.0, 84.0);
        let host_room = host_height + theme.roomy_or_compact(22.0, 14.0);
        let line_height = theme.scaled(LINE_HEIGHT);
        let choices = [
            (Some(header), host_room, under_header),
            (Some(header), 0.0, under_header),
            (None, 0.0, stage),
        ];
        let arrange = |(header, host_room, area): (Option<Rect>, f32, Rect), numbers| {
            let free = area.with_min_y(area.top() + host_room);
            let tiles = match numbers {
                Some(numbers) => Some(TilePlan::fit(numbers, free, theme)?),
                None if free.height() < line_height => return None,
                None => None,
            };
            let height = tiles.map_or(line_height, |tiles| tiles.height());
            let top = free.top() + (free.height() - height) * 0.4;
            let feet = pos2(area.center().x, top - host_room + host_height);
            Some(Self {
                header,
                host: (host_room > 0.0).then(|| {
                    Rect::from_center_size(
                        feet - vec2(0.0, host_height / 2.0),
                        Vec2::splat(host_height),
                    )
                }),
                tiles: tiles.map(|tiles| TilePlan {
                    grid: tiles.grid.moved_down(top - free.top()),
                    ..tiles
                }),
                line: tiles.is_none().then(|| free.with_min_y(top).with_max_y(top + height)),
            })
        };
        // Prefer the earliest turn's range that fits, so that later guesses do not move the tiles.
        let views =
            (0..=current.turns().len()).map(|turns| Some(possible_with_neighbours(current, turns)));
        (views.chain([None]))
            .find_map(|numbers| choices.iter().find_map(|choice| arrange(*choice, numbers)))
            .unwrap_or(Self { line: Some(stage), ..Self::default() })
    }
}

/// What was possible after so many turns, and the guess on each side of it.
fn possible_with_neighbours(current: &Match, turns: usize) -> NumberRange {
    let range = current.range();
    let possible = current.possible_after(turns);
    let low = range.low().max(possible.low() - 1);
    let high = range.high().min(possible.high() + 1);
    NumberRange::counting_from(low, high - low + 1)
}

impl TilePlan {
    fn fit(numbers: NumberRange, area: Rect, theme: &Theme) -> Option<Self> {
        if numbers.count() > MOST_TILES {
            return None;
        }
        let numeral_size = theme.scaled(SMALLEST_NUMERAL);
        let widest_numeral = numeral_width(numbers.low(), numeral_size)
            .max(numeral_width(numbers.high(), numeral_size));
        let least =
            (vec2(widest_numeral, numeral_size) + NUMERAL_MARGINS).max(Vec2::splat(Theme::TARGET));
        let usual = vec2(theme.scaled(Theme::LARGEST_TILE.x), theme.scaled(Theme::LARGEST_TILE.y));
        let has_few_tiles = numbers.count() <= FEW_TILES;
        let rules = GridRules {
            smallest_cell: vec2(least.x.max(least.y / Grid::TALLEST_CELL), least.y),
            largest_cell: usual.max(vec2(least.x * 1.3, 0.0)) * theme.roomy_or_compact(1.0, 0.8),
            gap: if has_few_tiles { theme.roomy_or_compact(14.0, 7.0) } else { NARROW_GAP },
            row_penalty: 1.0,
        };
        let grid = Grid::fit(numbers.count() as usize, area, rules)?;
        let note_height = theme.scaled(NOTE_HEIGHT);
        let has_note = grid.is_one_row() && area.height() >= grid.area.height() + note_height;
        Some(Self { numbers, note_height: has_note.then_some(note_height), grid })
    }

    fn height(&self) -> f32 {
        self.grid.area.height() + self.note_height.unwrap_or(0.0)
    }

    pub fn tile_area(&self, number: i64) -> Rect {
        self.grid.cell_area(number.abs_diff(self.numbers.low()) as usize)
    }
}
