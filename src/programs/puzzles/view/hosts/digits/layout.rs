//! Shares out Digits' stage. The rows are at the top, then the entry, where the next row is built,
//! and then the keys. The grid of marks goes beside them or under the keys, if there is room.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::programs::puzzles::rules::{Answer, Attempt, CodeShape};
use crate::window::stage::Grid;
use crate::window::style::theme::Theme;

pub const GAP: f32 = 5.0;
/// The room for a peg, as a share of that for a digit.
pub const PEG: f32 = 0.6;
/// As many keys as fit across the smallest phone.
const KEYS_ON_A_PHONE: usize = 6;
const LEAST_WIDTH: f32 = (Theme::TARGET + GAP) * KEYS_ON_A_PHONE as f32 - GAP;
const MOST_ROOM: Vec2 = vec2(760.0, 520.0);
const MOST_COLUMNS: usize = 4;
const LARGEST_KEY: f32 = 72.0;
const TALLEST_ROW: f32 = 76.0;
/// The least width for the rows and keys, when the marks are beside them.
const WIDTH_BESIDE_MARKS: f32 = 440.0;

pub struct DigitsLayout {
    pub shape: CodeShape,
    pub rows: RowsLayout,
    pub entry: Rect,
    pub keys: Grid,
    pub marks: Option<MarksGrid>,
}

pub struct RowsLayout {
    grid: Grid,
    pub count: usize,
}

/// A cell for each digit in each place of the code.
#[derive(Clone, Copy)]
pub struct MarksGrid {
    pub cells: Grid,
    /// The panel behind the cells, which holds their headings.
    pub panel: Rect,
    /// Under the keys, each key heads a column. Beside them, each digit has a row.
    pub is_under_keys: bool,
}

fn shape(attempt: &Attempt) -> CodeShape {
    attempt.board().secrets().code_shape().expect("Digits' secrets are codes").clone()
}

/// The given rows, and one for each wrong guess that has been made or that the target allows.
fn row_count(attempt: &Attempt) -> usize {
    let wrong = attempt.turns().iter().filter(|turn| turn.answer != Answer::Correct).count();
    attempt.board().facts().len() + wrong.max(attempt.target() - 1)
}

fn smallest_key(theme: &Theme) -> f32 {
    Theme::TARGET.max(theme.small().size * 1.5)
}

/// The height of a row and the width of its digits, for text that can just be read.
fn smallest_row(shape: &CodeShape, theme: &Theme) -> Vec2 {
    let text = theme.small().size;
    vec2(f32::from(shape.length) * text * (1.0 + PEG) + GAP * 2.0, text + 6.0)
}

fn stack_height(count: usize, height: f32) -> f32 {
    (count as f32 * (height + GAP) - GAP).max(0.0)
}

fn least_rows_height(attempt: &Attempt, width: f32, theme: &Theme) -> f32 {
    let row = smallest_row(&shape(attempt), theme);
    let columns = ((width + GAP) / (row.x + GAP)) as usize;
    stack_height(row_count(attempt).div_ceil(columns.max(1)), row.y)
}

fn least_room_with_keys(attempt: &Attempt, theme: &Theme) -> Vec2 {
    let key_rows = shape(attempt).digits.len().div_ceil(KEYS_ON_A_PHONE);
    let entry_and_keys = stack_height(1 + key_rows, smallest_key(theme));
    vec2(LEAST_WIDTH, least_rows_height(attempt, LEAST_WIDTH, theme) + GAP + entry_and_keys)
}

/// Where the keys do not fit, the rows stand alone, and the prompt's keypad takes the guesses.
pub fn least_room(attempt: &Attempt, theme: &Theme) -> Vec<Vec2> {
    let row = smallest_row(&shape(attempt), theme);
    let rows_alone = (1..=MOST_COLUMNS).map(|columns| {
        let lines = row_count(attempt).div_ceil(columns).max(1);
        vec2(stack_height(columns, row.x), stack_height(lines, row.y))
    });
    [least_room_with_keys(attempt, theme)].into_iter().chain(rows_alone).collect()
}

pub fn most_room(_: &Attempt, theme: &Theme) -> Vec2 {
    vec2(theme.scaled(MOST_ROOM.x), MOST_ROOM.y)
}

/// A grid of `count` cells of one size, which stands on the middle of the bottom of `room`.
fn standing_in(room: Rect, count: usize, columns: usize, cell: Vec2) -> Grid {
    let size = vec2(stack_height(columns, cell.x), stack_height(count.div_ceil(columns), cell.y));
    let area = Rect::from_center_size(room.center_bottom() - vec2(0.0, size.y / 2.0), size);
    Grid { area, columns, cell, gap: GAP }
}

impl DigitsLayout {
    /// `None` if `area` has no room for the keys.
    pub fn fit(attempt: &Attempt, area: Rect, theme: &Theme) -> Option<Self> {
        if (area.size() - least_room_with_keys(attempt, theme)).min_elem() < -0.1 {
            return None;
        }
        let shape = shape(attempt);
        let marks = marks_beside(&shape, area, theme).or_else(|| marks_under(attempt, area, theme));
        let room = match marks {
            Some(grid) if grid.is_under_keys => area.with_max_y(grid.panel.top() - GAP),
            Some(grid) => area.with_max_x(grid.panel.left() - GAP * 4.0),
            None => area,
        };
        let digits = shape.digits.len();
        let keys = match marks {
            Some(grid) if grid.is_under_keys => {
                let over_cells = Rect::from_x_y_ranges(grid.cells.area.x_range(), room.y_range());
                standing_in(
                    over_cells,
                    digits,
                    digits,
                    vec2(grid.cells.cell.x, smallest_key(theme)),
                )
            }
            _ => fit_keys(attempt, room, theme),
        };
        let entry_bottom = keys.area.top() - GAP;
        let entry = room.with_min_y(entry_bottom - keys.cell.y).with_max_y(entry_bottom);
        let rows = RowsLayout::fit(attempt, room.with_max_y(entry.top() - GAP), theme);
        Some(Self { shape, rows, entry, keys, marks })
    }

    /// The area of the key for `digit`.
    pub fn key(&self, digit: u8) -> Rect {
        self.keys.cell_area(usize::from(digit - self.shape.digits.start()))
    }

    /// One of the square buttons at the end of the entry, counted from the right.
    pub fn entry_button(&self, from_right: u8) -> Rect {
        let width = if self.marks.is_some() { self.entry.height() } else { Theme::TARGET };
        let right = self.entry.right() - f32::from(from_right) * (width + GAP);
        self.entry.with_min_x(right - width).with_max_x(right)
    }
}

impl MarksGrid {
    /// `place` and `digit` are indices, from 0.
    pub fn cell(&self, place: usize, digit: usize) -> Rect {
        let (row, column) = if self.is_under_keys { (place, digit) } else { (digit, place) };
        self.cells.cell_area(row * self.cells.columns + column)
    }
}

/// The keys, in as few rows as can be pressed. They leave room for the entry and the rows.
fn fit_keys(attempt: &Attempt, room: Rect, theme: &Theme) -> Grid {
    let digits = shape(attempt).digits.len();
    let most_columns = ((room.width() + GAP + 0.5) / (Theme::TARGET + GAP)) as usize;
    let key_rows = digits.div_ceil(most_columns.max(1));
    let columns = digits.div_ceil(key_rows);
    let width = ((room.width() + GAP) / columns as f32 - GAP).min(LARGEST_KEY);
    let spare = room.height() - least_rows_height(attempt, room.width(), theme);
    let tallest = spare / (1 + key_rows) as f32 - GAP;
    let height = (room.height() * 0.16).min(width).min(tallest).max(smallest_key(theme));
    standing_in(room, digits, columns, vec2(width, height))
}

impl RowsLayout {
    /// Uses the number of columns that makes the digits largest.
    pub fn fit(attempt: &Attempt, room: Rect, theme: &Theme) -> Self {
        let count = row_count(attempt);
        let smallest = smallest_row(&shape(attempt), theme);
        let cell = |columns: usize| {
            let cells = vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
            let cell = (room.size() + Vec2::splat(GAP)) / cells - Vec2::splat(GAP);
            vec2(cell.x, cell.y.min(TALLEST_ROW).min(cell.x / smallest.x * smallest.y * 1.15))
        };
        // One list is easier to read than two, so a further column has to earn its place.
        let merit = |columns: usize| {
            let scale = (cell(columns) / smallest).min_elem();
            if scale < 0.99 { scale - 1.0 } else { scale * 0.55_f32.powi(columns as i32) }
        };
        let columns =
            (1..=count.max(1)).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
        Self { grid: standing_in(room, count, columns, cell(columns)), count }
    }

    /// Rows run down each column in turn.
    pub fn area(&self, index: usize) -> Rect {
        let lines = self.count.div_ceil(self.grid.columns);
        self.grid.cell_area(index % lines * self.grid.columns + index / lines)
    }
}

/// A panel at the right of `area`, with a column for each place and a row for each digit.
fn marks_beside(shape: &CodeShape, area: Rect, theme: &Theme) -> Option<MarksGrid> {
    let places = usize::from(shape.length);
    let digits = shape.digits.len();
    let text = theme.small().size;
    let headings = vec2(text * 2.4, text * 4.0);
    let padding = Vec2::splat(GAP * 2.0);
    let height = ((area.height() - headings.y - padding.y) / digits as f32).min(56.0);
    let cell = vec2((text * 3.2).max(height), height);
    let cells_size = cell * vec2(places as f32, digits as f32);
    let size = (cells_size + headings + padding).max(vec2(text * 10.0, 0.0));
    let panel = Rect::from_center_size(area.right_center() - vec2(size.x / 2.0, 0.0), size);
    let cells_area = Rect::from_min_size(panel.max - padding - cells_size, cells_size);
    let cells = Grid { area: cells_area, columns: places, cell, gap: 0.0 };
    let fits = height >= Theme::TARGET && area.width() - size.x >= theme.scaled(WIDTH_BESIDE_MARKS);
    fits.then_some(MarksGrid { cells, panel, is_under_keys: false })
}

/// A panel along the bottom of `area`, if the rows can stay well above their smallest size.
fn marks_under(attempt: &Attempt, area: Rect, theme: &Theme) -> Option<MarksGrid> {
    let shape = shape(attempt);
    let digits = shape.digits.len();
    let beside_headings = area.with_min_x(area.left() + theme.small().size * 2.6);
    let room = beside_headings.with_max_x(area.right() - GAP).with_max_y(area.bottom() - GAP);
    let cell = vec2((room.width() + GAP) / digits as f32 - GAP, Theme::TARGET);
    let cells = standing_in(room, digits * usize::from(shape.length), digits, cell);
    let panel = area.with_min_y(cells.area.top() - GAP);
    let rows = least_rows_height(attempt, area.width(), theme) * 1.2;
    let needed = rows + stack_height(2, smallest_key(theme)) + GAP * 2.0;
    let fits = cell.x >= Theme::TARGET && panel.top() - area.top() >= needed;
    fits.then_some(MarksGrid { cells, panel, is_under_keys: true })
}
