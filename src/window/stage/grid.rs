//! Lays out cells of one size in rows, for tiles, cards and boards.

use bevy_egui::egui::{Rect, Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub area: Rect,
    pub columns: usize,
    pub cell: Vec2,
    pub gap: f32,
}

/// What [`Grid::fit`] may choose from.
#[derive(Debug, Clone, Copy)]
pub struct GridRules {
    pub smallest_cell: Vec2,
    pub largest_cell: Vec2,
    pub gap: f32,
    /// An extra row is used only if it makes the cells this many points larger.
    pub row_penalty: f32,
}

impl GridRules {
    /// A grid's merit is the shorter side of its cells, times a bonus, less the penalties.
    const ONE_ROW_BONUS: f32 = 1.5;
    /// Numbers are easy to find in rows of five or ten.
    const ROWS_OF_FIVE_BONUS: f32 = 1.3;
    const EMPTY_CELL_PENALTY: f32 = 0.5;

    fn merit(&self, grid: &Grid, count: usize) -> f32 {
        let has_fixed_cells = self.smallest_cell == self.largest_cell;
        let bonus = if grid.columns == count {
            Self::ONE_ROW_BONUS
        } else if grid.columns.is_multiple_of(5) && !has_fixed_cells {
            Self::ROWS_OF_FIVE_BONUS
        } else {
            1.0
        };
        let rows = count.div_ceil(grid.columns);
        let empty_cells = rows * grid.columns - count;
        grid.cell.min_elem() * bonus
            - empty_cells as f32 * Self::EMPTY_CELL_PENALTY
            - rows as f32 * self.row_penalty
    }
}

impl Grid {
    /// A cell is at most this many times as high as it is wide, unless its smallest size is.
    pub const TALLEST_CELL: f32 = 1.34;

    /// The best grid of `count` cells, centred at the top of `room`, or `None` if none fits.
    pub fn fit(count: usize, room: Rect, rules: GridRules) -> Option<Self> {
        let GridRules { smallest_cell, largest_cell, gap, .. } = rules;
        let gaps = Vec2::splat(gap);
        let with_columns = |columns: usize| {
            let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
            let mut cell =
                ((room.size() + gaps) / cells - gaps).min(largest_cell.max(smallest_cell));
            cell.y = cell.y.min(smallest_cell.y.max(cell.x * Self::TALLEST_CELL));
            let size = (cell + gaps) * cells - gaps;
            let area = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
            let fits = cell.x >= smallest_cell.x && cell.y >= smallest_cell.y;
            fits.then_some(Self { area, columns, cell, gap })
        };
        (1..=count)
            .filter_map(with_columns)
            .max_by(|a, b| rules.merit(a, count).total_cmp(&rules.merit(b, count)))
    }

    /// Fills the square `area` with as many rows as columns.
    pub fn square(area: Rect, columns: usize, gap: f32) -> Self {
        let side = (area.width() + gap) / columns as f32 - gap;
        Self { area, columns, cell: Vec2::splat(side), gap }
    }

    pub fn moved_down(self, by: f32) -> Self {
        Self { area: self.area.translate(vec2(0.0, by)), ..self }
    }

    pub fn is_one_row(&self) -> bool {
        self.area.height() < self.cell.y * 1.5
    }

    /// Cells are counted from 0, row by row.
    pub fn cell_area(&self, index: usize) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.area.min + cell * (self.cell + Vec2::splat(self.gap)), self.cell)
    }
}
