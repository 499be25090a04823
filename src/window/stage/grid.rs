//! Cells of one size, in rows.

use bevy_egui::egui::{Rect, Vec2, vec2};

/// A cell is at most this many times as high as it is wide.
const TALLEST: f32 = 1.34;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub area: Rect,
    pub columns: usize,
    pub cell: Vec2,
    pub gap: f32,
}

impl Grid {
    /// The best way to lay out `count` cells at the top of `room`, if none need be under `least`.
    pub fn fit(count: usize, room: Rect, [least, most]: [Vec2; 2], gap: f32) -> Option<Self> {
        let with_columns = |columns: usize| {
            let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
            let gaps = vec2(gap, gap);
            let mut cell = ((room.size() + gaps) / cells - gaps).min(most.max(least));
            cell.y = cell.y.min(least.y.max(cell.x * TALLEST));
            let size = (cell + gaps) * cells - gaps;
            let area = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
            (cell.x >= least.x && cell.y >= least.y).then_some(Self { area, columns, cell, gap })
        };
        // Large cells are good, one row is better, and rows of five or ten are easy to read.
        let merit = |grid: &Self| {
            let tidiness = match grid.columns {
                columns if columns == count => 1.5,
                columns if columns % 5 == 0 && least != most => 1.3,
                _ => 1.0,
            };
            let rows = count.div_ceil(grid.columns);
            let holes = count.next_multiple_of(grid.columns) - count;
            grid.cell.min_elem() * tidiness - holes as f32 * 0.5 - rows as f32 * 3.0
        };
        (1..=count).filter_map(with_columns).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    pub fn lowered(self, by: f32) -> Self {
        Self { area: self.area.translate(vec2(0.0, by)), ..self }
    }

    pub fn is_one_row(&self) -> bool {
        self.area.height() < self.cell.y * 1.5
    }

    pub fn place(&self, index: usize) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.area.min + cell * (self.cell + Vec2::splat(self.gap)), self.cell)
    }
}
