//! Decides what fits on the stage. The host gives way first, then the header, then the tiles.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::marks::numeral_width;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::rules::{Match, NumberRange};
use crate::window::schedule::StageSystems;
use crate::window::stage::Cue;
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::theme::Theme;

const MOST_TILES: u64 = 110;
const LARGEST_TILE: Vec2 = vec2(76.0, 102.0);
/// A number line with its markers and labels.
const LINE_HEIGHT: f32 = 104.0;
/// Room under a single row of tiles, for "too high".
const NOTE_HEIGHT: f32 = 34.0;
/// The size of the number on the smallest tile.
pub const SMALLEST_NUMERAL: f32 = 19.0;

pub fn plugin(app: &mut App) {
    let is_playing = || in_state(GameState::Playing);
    app.init_resource::<Plan>();
    place_cards(app, Place::WithStage, GameState::Playing);
    app.configure_sets(Update, Staging.in_set(StageSystems::Direct).run_if(is_playing()));
    app.add_systems(
        Update,
        plan_stage.in_set(StageSystems::Direct).before(Staging).run_if(is_playing()),
    );
}

/// The systems that set the stage, once its plan is made.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Staging;

#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Plan {
    pub header: Option<Rect>,
    pub host: Option<Rect>,
    pub grid: Option<Grid>,
    /// The number line's place, when there is no grid.
    pub line: Option<Rect>,
}

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub numbers: NumberRange,
    /// The height of a note under the tiles, if there is room for one.
    pub note_height: Option<f32>,
    area: Rect,
    columns: u64,
    tile: Vec2,
    gap: f32,
}

fn plan_stage(
    layout: Res<Layout>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    mut plan: ResMut<Plan>,
    mut cue: ResMut<Cue>,
) {
    *plan = Plan::new(game.current(), layout.stage, &theme);
    cue.spot = plan.host;
}

impl Plan {
    pub fn new(current: &Match, stage: Rect, theme: &Theme) -> Self {
        let stage = stage
            .shrink2(vec2(theme.roomy_or_compact(24.0, 10.0), theme.roomy_or_compact(16.0, 8.0)));
        let header =
            stage.with_max_y(stage.top() + theme.scaled(theme.roomy_or_compact(36.0, 30.0)));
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
            let grid = match numbers {
                Some(numbers) => Some(Grid::fit(numbers, free, theme)?),
                None if free.height() < line_height => return None,
                None => None,
            };
            let height = grid.map_or(line_height, |grid| grid.height());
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
                grid: grid.map(|grid| Grid {
                    area: grid.area.translate(vec2(0.0, top - free.top())),
                    ..grid
                }),
                line: grid.is_none().then(|| free.with_min_y(top).with_max_y(top + height)),
            })
        };
        // The widest view that fits, so that once there are tiles they stay where they are.
        let views = (0..=current.turns().len()).map(|turns| Some(with_neighbours(current, turns)));
        (views.chain([None]))
            .find_map(|numbers| choices.iter().find_map(|choice| arrange(*choice, numbers)))
            .unwrap_or(Self { line: Some(stage), ..Self::default() })
    }
}

/// What was possible after so many turns, and the guess on each side of it.
fn with_neighbours(current: &Match, turns: usize) -> NumberRange {
    let range = current.range();
    let possible = current.possible_after(turns);
    let low = range.low().max(possible.low() - 1);
    let high = range.high().min(possible.high() + 1);
    NumberRange::counting_from(low, high - low + 1)
}

impl Grid {
    fn fit(numbers: NumberRange, area: Rect, theme: &Theme) -> Option<Self> {
        let count = Some(numbers.count()).filter(|count| *count <= MOST_TILES)?;
        let width = |number| numeral_width(number, theme.scaled(SMALLEST_NUMERAL));
        let narrowest = Theme::TARGET.max(width(numbers.low()).max(width(numbers.high())) + 8.0);
        let lowest = Theme::TARGET.max(theme.scaled(SMALLEST_NUMERAL) + 24.0);
        let usual = vec2(theme.scaled(LARGEST_TILE.x), theme.scaled(LARGEST_TILE.y));
        let largest = usual.max(vec2(narrowest * 1.3, 0.0)) * theme.roomy_or_compact(1.0, 0.8);
        let gap = if count <= 20 { theme.roomy_or_compact(14.0, 7.0) } else { 6.0 };
        let with_columns = |columns: u64| {
            let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
            let room = (area.size() + Vec2::splat(gap)) / cells - Vec2::splat(gap);
            let mut tile = room.min(largest.max(vec2(narrowest, 0.0)));
            tile.y = tile.y.min(tile.x * 1.34);
            let size = (tile + Vec2::splat(gap)) * cells - Vec2::splat(gap);
            let note_height = Some(theme.scaled(NOTE_HEIGHT))
                .filter(|note| cells.y == 1.0 && area.height() >= size.y + note);
            let area = Rect::from_min_size(area.center_top() - vec2(size.x / 2.0, 0.0), size);
            (tile.x >= narrowest && tile.y >= lowest).then_some(Self {
                numbers,
                note_height,
                area,
                columns,
                tile,
                gap,
            })
        };
        // Large tiles are good, one row is better, and rows of five or ten are easy to read.
        let merit = |grid: &Self| {
            let tidiness = match grid.columns {
                columns if columns == count => 1.5,
                columns if columns % 5 == 0 => 1.3,
                _ => 1.0,
            };
            grid.tile.min_elem() * tidiness
                - (count.next_multiple_of(grid.columns) - count) as f32 * 0.5
                - count.div_ceil(grid.columns) as f32
        };
        (1..=count).filter_map(with_columns).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    fn height(&self) -> f32 {
        self.area.height() + self.note_height.unwrap_or(0.0)
    }

    /// The place of a number's tile.
    pub fn place(&self, number: i64) -> Rect {
        let index = number.abs_diff(self.numbers.low());
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.area.min + cell * (self.tile + Vec2::splat(self.gap)), self.tile)
    }
}
