//! Lays out and draws any row of prices: a tile for each number, over a coin with its price. It
//! knows nothing of play.

use bevy_egui::egui::{Id, Rect, Vec2, vec2};

use crate::window::stage::{Caption, Grid, Scene, Shape};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;
use crate::window::widgets::Icon;

const LARGEST_CELL: Vec2 = vec2(92.0, 180.0);
const NARROW_GAP: f32 = 5.0;
const WIDE_GAP: f32 = 14.0;
/// As many tiles as fit across the smallest phone.
const COLUMNS_ON_A_PHONE: usize = 6;
const MOST_ROWS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coin {
    /// What a wrong guess would pay.
    Due,
    /// Its number is ruled out.
    Dull,
    /// It has gone, and leaves its outline.
    Paid,
}

/// Where the tiles and their coins lie. Each is known by its index, from 0.
#[derive(Debug, Clone, Copy)]
pub struct PriceRow {
    grid: Grid,
    theme: Theme,
}

fn smallest_coin(theme: &Theme) -> f32 {
    theme.small().size * 1.65
}

fn smallest_cell(theme: &Theme) -> Vec2 {
    let coin = smallest_coin(theme);
    vec2(Theme::TARGET.max(coin), theme.small().size + 18.0 + coin)
}

fn size_of(count: usize, columns: usize, cell: Vec2, gap: f32) -> Vec2 {
    let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
    (cell + Vec2::splat(gap)) * cells - Vec2::splat(gap)
}

impl PriceRow {
    /// The least room for `count` prices in any number of rows: as full targets, and then narrower.
    pub fn least_room(count: usize, theme: &Theme) -> Vec<Vec2> {
        let full = smallest_cell(theme);
        let narrow = vec2(smallest_coin(theme), full.y);
        let in_rows = |cell| {
            (1..=MOST_ROWS).map(move |rows| size_of(count, count.div_ceil(rows), cell, NARROW_GAP))
        };
        [full, narrow].into_iter().flat_map(in_rows).collect()
    }

    pub fn most_room(count: usize, theme: &Theme) -> Vec2 {
        let rows_on_a_phone = count.div_ceil(COLUMNS_ON_A_PHONE) as f32;
        let height = LARGEST_CELL.y.max(smallest_cell(theme).y * 1.35 * rows_on_a_phone);
        vec2(size_of(count, count, LARGEST_CELL, WIDE_GAP).x, height)
    }

    /// Centres `count` prices in `area`, in as few rows as can be pressed.
    pub fn fit(count: usize, area: Rect, theme: &Theme) -> Self {
        let smallest = smallest_cell(theme);
        let narrow_gaps = Vec2::splat(NARROW_GAP);
        let most = (area.size() + narrow_gaps * 1.1) / (smallest + narrow_gaps);
        let rows = count.div_ceil((most.x as usize).max(1)).min(most.y as usize).max(1);
        let columns = count.div_ceil(rows);
        let share = area.size() / vec2(columns as f32, rows as f32);
        let gap = ((share - smallest).min_elem() * 0.4).clamp(NARROW_GAP, WIDE_GAP);
        let gaps = Vec2::splat(gap);
        let room = (area.size() + gaps) / vec2(columns as f32, rows as f32) - gaps;
        let mut cell = room.min(LARGEST_CELL);
        cell.y = cell.y.min((cell.x * 1.95).max(smallest.y));
        cell.x = cell.x.min(cell.y.max(smallest.x));
        let area = Rect::from_center_size(area.center(), size_of(count, columns, cell, gap));
        Self { grid: Grid { area, columns, cell, gap }, theme: *theme }
    }

    pub fn is_one_row(&self) -> bool {
        self.grid.is_one_row()
    }

    /// A tile with its coin, which are pressed as one.
    pub fn area(&self, index: usize) -> Rect {
        self.grid.cell_area(index)
    }

    pub fn coin_area(&self, index: usize) -> Rect {
        let width = (self.grid.cell.y * 0.31).max(smallest_coin(&self.theme));
        let centre = self.area(index).center_bottom() - vec2(0.0, width / 2.0);
        Rect::from_center_size(centre, Vec2::splat(width))
    }

    /// In a grid a coin tucks under its tile, so that it is not read with the tile below.
    pub fn tile_area(&self, index: usize) -> Rect {
        let coin = self.coin_area(index);
        let gap = if self.is_one_row() { coin.height() * 0.2 } else { -4.0 };
        self.area(index).with_max_y(coin.top() - gap)
    }

    /// Draws a number's tile, with a sign under the number if there is room. With no `paint`, it is
    /// ruled out.
    pub fn draw_tile(
        &self,
        scene: &mut Scene,
        index: usize,
        paint: Option<Paint>,
        sign: Option<Icon>,
    ) {
        let colours = self.theme.colours;
        let area = self.tile_area(index);
        let size = (area.height() * 0.42).max(self.theme.small().size);
        let raised = Shape::tile(area, paint.unwrap_or(colours.card));
        let (shape, ink) = match paint {
            Some(_) => (raised, colours.ink),
            None => {
                let sunk = area.shrink(area.width() * 0.05);
                (Shape::rounded(sunk, raised.corner, colours.ruled_out), colours.on_ruled_out)
            }
        };
        let caption = Caption { arrow: sign, ..Caption::new(index + 1, size, ink) };
        scene.add(Id::new(("priced tile", index)), shape).caption(caption);
    }

    pub fn draw_coin(&self, scene: &mut Scene, index: usize, price: u8, coin: Coin) {
        let colours = self.theme.colours;
        let area = self.coin_area(index);
        let disc = |fill| Shape::disc(area.center(), area.width(), fill);
        let (shape, ink) = match coin {
            Coin::Due => {
                let edge = area.width() * 0.07;
                (
                    Shape { lip: edge, lip_fill: colours.amber.lip, ..disc(colours.amber.face) },
                    colours.ink,
                )
            }
            Coin::Dull => (disc(colours.ruled_out), colours.on_ruled_out),
            Coin::Paid => (Shape { outline: 2.5, ..disc(colours.amber.face) }, colours.amber.face),
        };
        let caption = Caption::new(price, (area.width() * 0.52).max(self.theme.small().size), ink);
        scene.add(Id::new(("price", index)), shape).caption(caption);
    }
}
