//! Decides what fits on the stage. As room runs out, the host shrinks and goes, the tiles shrink,
//! and the header goes. Then a number line turns through pages of tiles, and at last stands alone.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::shown_numbers::{self, FEW};
use crate::programs::puzzles::view::plan::{NumberLine, Panel, Plan};
use crate::window::stage::{Grid, GridRules};
use crate::window::style::theme::Theme;

/// See [`GridRules::row_penalty`].
const ROW_PENALTY: f32 = 3.0;
/// The least side of a small tile, while the stage still has its header.
const SMALL_TILE: f32 = 31.0;
const NARROW_GAP: f32 = 3.0;
/// A stage this wide has room for the host between the header's labels, or beside a board.
const WIDE_STAGE: f32 = 800.0;
/// The width that one of the header's labels may take.
const HEADER_LABEL: f32 = 270.0;
/// On a stage narrower than this, notes may need a second line.
const ONE_LINE_OF_NOTES: f32 = 640.0;
const LONGEST_LINE: f32 = 1100.0;

/// What a host wants on the stage.
pub struct Planner<'a> {
    pub stage: Rect,
    pub theme: &'a Theme,
    /// The numbers in view, in rising order.
    pub numbers: &'a [i64],
    /// Every number that may be guessed. `None` for codes, which have no tiles and no number line.
    pub range: Option<RangeInclusive<i64>>,
    /// The number whose page of tiles is shown, if the tiles need pages.
    pub turned_to: i64,
    pub panel: Option<Panel>,
    /// The least and the most that a host's own board can use.
    pub board: Option<[Vec2; 2]>,
    pub has_jumps: bool,
}

/// What fills the middle of the stage.
#[derive(Clone, Copy, PartialEq)]
enum Middle {
    Board,
    /// A tile for each number, large enough for a finger.
    Tiles,
    SmallTiles,
    SmallestTiles,
    /// A number line, and at least this many rows of tiles from it.
    Pages(usize),
    Line,
}

/// What stands round the middle.
#[derive(Clone, Copy)]
struct Trimmings {
    /// The host's least height, or 0 for no host.
    host: f32,
    has_jumps: bool,
    has_header: bool,
    lines_of_notes: u8,
    has_budget: bool,
}

impl Planner<'_> {
    pub fn plan(&self) -> Plan {
        let theme = self.theme;
        let large_host = theme.roomy_or_compact(150.0, 110.0);
        let small_host = theme.roomy_or_compact(100.0, 62.0);
        let is_narrow = self.stage.width() < theme.scaled(ONE_LINE_OF_NOTES);
        let all = Trimmings {
            host: large_host,
            has_jumps: self.has_jumps,
            has_header: true,
            lines_of_notes: if is_narrow && self.panel.is_none() { 2 } else { 1 },
            has_budget: true,
        };
        let short_host = Trimmings { host: small_host, ..all };
        let no_host = Trimmings { host: 0.0, ..all };
        let no_jumps = Trimmings { has_jumps: false, ..no_host };
        let no_header = Trimmings { has_header: false, ..no_jumps };
        let short_notes = Trimmings { lines_of_notes: 1, ..no_header };
        let no_notes = Trimmings { lines_of_notes: 0, ..no_header };
        let bare = Trimmings { has_budget: false, ..no_notes };

        let mut choices = Vec::new();
        let mut add = |middle: Middle, trimmings: &[Trimmings]| {
            choices.extend(trimmings.iter().map(|trimmings| (middle, *trimmings)));
        };
        if self.board.is_some() {
            add(Middle::Board, &[short_host, no_host, no_header, short_notes, no_notes]);
        }
        if self.range.is_some() {
            add(Middle::Tiles, &[all, short_host, no_host]);
            add(Middle::SmallTiles, &[no_host, no_jumps]);
            if self.numbers.len() <= FEW {
                add(Middle::SmallestTiles, &[no_header, short_notes, no_notes]);
            }
            add(Middle::Pages(4), &[short_host]);
            add(Middle::Pages(3), &[no_host]);
            add(Middle::Pages(1), &[no_jumps, no_header, no_notes]);
            add(Middle::Line, &[no_header, no_notes, bare]);
        }
        let fit = |&(middle, trimmings): &_, panel| self.arrange(middle, trimmings, panel);
        // A panel can be reached from the menu, so it goes before any tile does.
        let mut with_every_tile =
            choices.iter().filter(|(middle, _)| !matches!(middle, Middle::Pages(_) | Middle::Line));
        (with_every_tile.find_map(|choice| fit(choice, self.panel)))
            .or_else(|| choices.iter().find_map(|choice| fit(choice, None)))
            .unwrap_or_default()
    }

    /// The plan for this middle and these trimmings, if they fit.
    fn arrange(&self, middle: Middle, trimmings: Trimmings, panel: Option<Panel>) -> Option<Plan> {
        let theme = self.theme;
        let gap = theme.roomy_or_compact(10.0, 5.0);
        let mut plan = Plan::default();
        let mut free = self.stage;
        if trimmings.has_budget {
            let height = theme.roomy_or_compact(22.0, 16.0);
            plan.budget = Some(free.with_min_y(free.bottom() - height));
            free.max.y -= height + gap / 2.0;
        }
        if trimmings.has_header {
            let header = free.with_max_y(free.top() + theme.stage_header_height());
            plan.header = Some(header);
            // On a wide stage, the host's head fits between the header's labels.
            if !self.is_wide() || trimmings.host == 0.0 || middle == Middle::Board {
                free.min.y = header.bottom() + gap;
            }
        }
        let panel = match panel {
            Some(panel) => Some(self.panel_grid(panel, free)?),
            None => None,
        };
        let notes = self.notes_height(trimmings.lines_of_notes);
        let room =
            free.with_max_y(free.bottom() - notes - panel.map_or(0.0, |it| it.area.height() + gap));
        let bottom = match middle {
            Middle::Board => self.place_board(&mut plan, room, trimmings.host)?,
            _ => self.place_numbers(&mut plan, room, middle, trimmings)?,
        };
        plan.notes = (notes > 0.0).then(|| free.with_min_y(bottom).with_max_y(bottom + notes));
        plan.panel = panel.map(|panel| panel.moved_down(bottom + notes + gap * 0.6 - free.top()));
        Some(plan)
    }

    fn is_wide(&self) -> bool {
        self.stage.width() >= self.theme.scaled(WIDE_STAGE)
    }

    fn notes_height(&self, lines: u8) -> f32 {
        let theme = self.theme;
        let margins = if lines > 0 { theme.roomy_or_compact(40.0, 8.0) } else { 0.0 };
        margins + (theme.button().size * 1.25).ceil() * f32::from(lines)
    }

    /// Stands the host on top of something `height` high, and centres both in `room`. The host
    /// grows into room that is spare. Returns the top of what it stands on.
    fn place_host(&self, plan: &mut Plan, room: Rect, height: f32, least: f32) -> Option<f32> {
        let theme = self.theme;
        let gap = if least > 0.0 { theme.roomy_or_compact(14.0, 8.0) } else { 0.0 };
        let spare = room.height() - height - gap;
        if spare < least {
            return None;
        }
        let size = if least > 0.0 { spare.min(theme.roomy_or_compact(200.0, 150.0)) } else { 0.0 };
        let top = room.top() + (spare - size) * 0.55;
        let centre = pos2(room.center().x, top + size / 2.0);
        plan.host = (size > 0.0).then(|| Rect::from_center_size(centre, Vec2::splat(size)));
        Some(top + size + gap)
    }

    /// Returns the bottom of the board.
    fn place_board(&self, plan: &mut Plan, mut room: Rect, host: f32) -> Option<f32> {
        let [least, most] = self.board?;
        let most = most.max(least);
        let side = host * 2.2;
        let has_host_beside = host > 0.0 && self.is_wide() && room.width() - side >= least.x;
        let width = most.x.min(room.width() - if has_host_beside { side } else { 0.0 });
        if room.width() - width >= self.theme.scaled(HEADER_LABEL) * 2.0 {
            room.min.y = self.stage.top();
        }
        let mut height = most.y.min(room.height());
        if host > 0.0 && !has_host_beside {
            // The board gives up half of what it can spare, to keep the host.
            height = height.min(room.height() - host - 14.0).max(least.y.midpoint(most.y));
        }
        if width < least.x || height < least.y {
            return None;
        }
        let top = self.place_host(plan, room, height, if has_host_beside { 0.0 } else { host })?;
        let mut left = room.center().x - width / 2.0;
        if has_host_beside {
            left = left.max(room.left() + side);
            let size = (side - 40.0).min(room.height());
            let centre = pos2(room.left().midpoint(left).max(left - side * 0.8), room.center().y);
            plan.host = Some(Rect::from_center_size(centre, Vec2::splat(size)));
        }
        plan.board = Some(Rect::from_min_size(pos2(left, top), vec2(width, height)));
        Some(top + height)
    }

    /// Places the jumps, the number line and the tiles, and returns their bottom.
    fn place_numbers(
        &self,
        plan: &mut Plan,
        room: Rect,
        middle: Middle,
        trimmings: Trimmings,
    ) -> Option<f32> {
        let theme = self.theme;
        let is_pressable = matches!(middle, Middle::Pages(_) | Middle::Line);
        let one_row = if middle == Middle::Tiles { self.one_row(room) } else { None };
        let has_line = is_pressable || (trimmings.has_jumps && one_row.is_none());
        let jumps = match (trimmings.has_jumps, has_line) {
            (false, _) => 0.0,
            (true, true) => theme.button().size + theme.roomy_or_compact(26.0, 18.0),
            (true, false) => theme.button().size + theme.roomy_or_compact(60.0, 26.0),
        };
        let line = match (has_line, is_pressable) {
            (false, _) => 0.0,
            (true, false) => theme.small().size + 20.0,
            (true, true) => (theme.small().size + 20.0).max(Theme::TARGET),
        };
        let host = if trimmings.host > 0.0 { trimmings.host + 14.0 } else { 0.0 };
        // A tile that is picked rises, and wears a ring.
        let lift = if middle == Middle::Line { 0.0 } else { 4.0 };
        let for_tiles = room.with_min_y(room.top() + host + jumps + line + lift);
        let (tiles, numbers) = match middle {
            Middle::Board | Middle::Line => (None, Vec::new()),
            Middle::Pages(rows) => {
                let (grid, size) = self.page_grid(for_tiles, rows)?;
                (Some(grid), shown_numbers::page(self.range.as_ref()?, size, self.turned_to))
            }
            _ if one_row.is_some() => (Some(self.one_row(for_tiles)?), self.numbers.to_vec()),
            _ => (Some(self.grid(for_tiles, middle)?), self.numbers.to_vec()),
        };
        let height = jumps + line + lift + tiles.map_or(0.0, |grid| grid.area.height());
        let top = self.place_host(plan, room, height, trimmings.host)?;
        let width = match tiles {
            Some(grid) if !is_pressable => grid.area.width(),
            _ => room.width().min(LONGEST_LINE),
        };
        let band = |top: f32, height: f32| {
            Rect::from_min_size(pos2(room.center().x - width / 2.0, top), vec2(width, height))
        };
        plan.jumps = trimmings.has_jumps.then(|| band(top, jumps));
        if has_line {
            // The line zooms in last, so that the jumps across a wide range stay in sight.
            let (low, high) = match self.numbers {
                [low, .., high] if self.numbers.len() <= FEW && !is_pressable => (*low, *high),
                _ => self.range.clone()?.into_inner(),
            };
            plan.line = Some(NumberLine { area: band(top + jumps, line), low, high, is_pressable });
        }
        plan.numbers = numbers;
        plan.tiles = tiles.map(|grid| grid.moved_down(top + jumps + line + lift - grid.area.top()));
        Some(top + height)
    }

    /// The least tile on which the longest number can be read.
    fn readable_tile(&self) -> Vec2 {
        let digits = self.numbers.last().map_or(0, |last| last.to_string().len()).max(2);
        vec2(self.theme.scaled(10.0 * digits as f32 + 4.0), self.theme.scaled(24.0))
    }

    /// A tile whose share of the gaps makes it a full target.
    fn full_tile(&self, gap: f32) -> Vec2 {
        self.readable_tile().max(Vec2::splat(Theme::TARGET - gap))
    }

    fn largest_tile(&self) -> Vec2 {
        Theme::LARGEST_TILE * self.theme.roomy_or_compact(1.0, 0.8)
    }

    /// In several rows, tiles are no higher than the widest is wide.
    fn rules(&self, smallest_cell: Vec2, gap: f32) -> GridRules {
        let largest_cell = Vec2::splat(self.largest_tile().x);
        GridRules { smallest_cell, largest_cell, gap, row_penalty: ROW_PENALTY }
    }

    /// One row is how a range is best seen, so it is used whenever its tiles are full targets.
    fn one_row(&self, room: Rect) -> Option<Grid> {
        let count = self.numbers.len();
        let gap = (room.width() / count as f32 * 0.1).clamp(NARROW_GAP + 1.0, 14.0);
        let smallest_cell = self.full_tile(gap);
        let largest_cell = self.largest_tile().max(smallest_cell);
        let width = ((room.width() + gap) / count as f32 - gap).min(largest_cell.x);
        let height = (width * Grid::TALLEST_CELL).max(self.theme.roomy_or_compact(70.0, 0.0));
        let cell = vec2(width, height.min(largest_cell.y).min(room.height()));
        let size = vec2((width + gap) * count as f32 - gap, cell.y);
        let area = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
        let fits = cell.x >= smallest_cell.x && cell.y >= smallest_cell.y;
        fits.then_some(Grid { area, columns: count, cell, gap })
    }

    fn grid(&self, room: Rect, middle: Middle) -> Option<Grid> {
        let count = self.numbers.len();
        let fit = |smallest, gap| {
            let grid = Grid::fit(count, room, self.rules(smallest, gap))?;
            Some(if grid.columns > 10 { evened(grid, count) } else { grid })
        };
        let full = |gap| fit(self.full_tile(gap), gap);
        match middle {
            Middle::Tiles => {
                full(self.theme.roomy_or_compact(7.0, 5.0)).or_else(|| full(NARROW_GAP))
            }
            Middle::SmallTiles => {
                fit(self.readable_tile().max(Vec2::splat(SMALL_TILE)), NARROW_GAP)
            }
            _ => fit(self.readable_tile(), NARROW_GAP - 1.0),
        }
    }

    /// A grid of full tiles for one page, and how many it holds. Rows of five or ten are easy to
    /// search.
    fn page_grid(&self, room: Rect, least_rows: usize) -> Option<(Grid, usize)> {
        let gap = NARROW_GAP + 1.0;
        let least = self.full_tile(gap);
        let most = ((room.size() + Vec2::splat(gap)) / (least + Vec2::splat(gap))).floor();
        let columns = [10, 5, 4, 3, 2].into_iter().find(|columns| *columns as f32 <= most.x)?;
        let rows = (most.y as usize).min(FEW / columns);
        if rows == 0 || rows < least_rows.min(FEW / columns) {
            return None;
        }
        let cells = vec2(columns as f32, rows as f32);
        let largest = vec2(Theme::LARGEST_TILE.x, 52.0).max(least);
        let cell = ((room.size() + Vec2::splat(gap)) / cells - Vec2::splat(gap)).min(largest);
        let size = (cell + Vec2::splat(gap)) * cells - Vec2::splat(gap);
        let area = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
        Some((Grid { area, columns, cell, gap }, columns * rows))
    }

    /// The cells may grow wider than they need to be, where the stage has the width.
    fn panel_grid(&self, Panel { count, cell }: Panel, room: Rect) -> Option<Grid> {
        let gap = self.theme.gap() - 1.0;
        let most_columns = ((room.width() + gap) / (cell.x + gap)) as usize;
        if most_columns == 0 {
            return None;
        }
        let rows = count.div_ceil(most_columns).max(1);
        let columns = count.div_ceil(rows).max(1);
        let width = ((room.width() + gap) / columns as f32 - gap).min(cell.x * 1.4);
        let size =
            vec2((width + gap) * columns as f32, (cell.y + gap) * rows as f32) - Vec2::splat(gap);
        let area = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
        Some(Grid { area, columns, cell: vec2(width, cell.y), gap })
    }
}

/// The same cells in the same number of rows, as near as they can be to one length.
fn evened(grid: Grid, count: usize) -> Grid {
    let columns = count.div_ceil(count.div_ceil(grid.columns));
    let freed = (grid.columns - columns) as f32 * (grid.cell.x + grid.gap);
    Grid { area: grid.area.shrink2(vec2(freed / 2.0, 0.0)), columns, ..grid }
}
