//! Decides what fits on the stage. As room runs out, the host shrinks and is dropped, then the
//! header, and then the numbers that are ruled out. If no tiles fit, a thin bar replaces them.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::programs::puzzles::rules::Board;
use crate::window::stage::{Grid, GridRules};
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

/// See [`GridRules::row_penalty`].
const ROW_PENALTY: f32 = 3.0;
/// With more codes than this, those that are ruled out leave the stage.
const MOST_CODES_KEPT: usize = 30;
const BAR: f32 = 12.0;
const GAP: f32 = 8.0;

/// Cells of one size that a host adds, such as a hand of cards.
#[derive(Debug, Clone, Copy)]
pub struct Panel {
    pub count: usize,
    pub cell: Vec2,
}

/// Where each part of the stage goes in this frame. A part that does not fit is `None`.
#[derive(Resource, Debug, Clone, Default)]
pub struct Plan {
    pub header: Option<Rect>,
    pub host: Option<Rect>,
    /// The numbers that have a tile, in rising order.
    pub numbers: Vec<i64>,
    pub tiles: Option<Grid>,
    /// The bar that replaces the tiles when they do not fit.
    pub bar: Option<Rect>,
    /// A line for words, under the tiles.
    pub notes: Option<Rect>,
    pub panel: Option<Grid>,
}

/// One way to share out the stage.
#[derive(Clone, Copy)]
struct Arrangement {
    /// Whether each tile is large enough to press.
    is_pressable: bool,
    /// The host's height, or 0 for no host.
    host: f32,
    has_header: bool,
    has_notes: bool,
}

struct StagePlanner<'a> {
    stage: Rect,
    theme: &'a Theme,
    digits: usize,
    panel: Option<Panel>,
}

impl Plan {
    pub fn new(board: Board, panel: Option<Panel>, layout: &Layout, theme: &Theme) -> Self {
        let margin = vec2(theme.roomy_or_compact(24.0, 10.0), theme.roomy_or_compact(14.0, 7.0));
        let stage = layout.stage.shrink2(margin);
        let number_lists = number_lists(board);
        let digits = board.secrets().range().end().to_string().len();
        let arrangements = arrangements(layout, theme);
        let spare_spot = spot_beside_card(layout, theme);
        let with = |panel| {
            let planner = StagePlanner { stage, theme, digits, panel };
            let fit = |numbers| {
                arrangements.iter().find_map(|&arrangement| planner.arrange(arrangement, numbers))
            };
            number_lists.iter().find_map(|numbers| fit(numbers.as_slice())).or_else(|| fit(&[]))
        };
        let thinnest = || {
            let bar = Rect::from_center_size(stage.center(), vec2(stage.width(), BAR));
            Self { bar: stage.is_positive().then_some(bar), ..Self::default() }
        };
        let plan = with(panel).or_else(|| with(None)).unwrap_or_else(thinnest);
        Self { host: plan.host.or(spare_spot), ..plan }
    }

    pub fn place_of(&self, number: i64) -> Option<Rect> {
        Some(self.tiles?.cell_area(self.numbers.binary_search(&number).ok()?))
    }
}

/// The lists of numbers to try to fit as tiles, longest first.
fn number_lists(board: Board) -> Vec<Vec<i64>> {
    let all: Vec<_> = board.tiles().map(|(number, _)| number).collect();
    let left = board.possible();
    if board.secrets().code_shape().is_some() {
        return [(all.len() <= MOST_CODES_KEPT).then_some(all), Some(left)]
            .into_iter()
            .flatten()
            .collect();
    }
    let is_near = |number: &i64| {
        left.first().is_some_and(|low| low - 1 <= *number)
            && left.last().is_some_and(|high| *number <= high + 1)
    };
    let span = all.iter().copied().filter(is_near).collect();
    vec![all, span, left]
}

/// On a wide screen, the host can stand at the left of the card.
fn spot_beside_card(layout: &Layout, theme: &Theme) -> Option<Rect> {
    let room = (layout.screen.width() - theme.scaled(520.0)) / 2.0;
    let centre = pos2(layout.screen.left() + room - 130.0, layout.screen.bottom() - 130.0);
    (room >= 230.0 && !layout.is_sideways())
        .then(|| Rect::from_center_size(centre, Vec2::splat(170.0)))
}

/// The arrangements to try, best first.
fn arrangements(layout: &Layout, theme: &Theme) -> Vec<Arrangement> {
    let arrangement =
        |is_pressable, host| Arrangement { is_pressable, host, has_header: true, has_notes: true };
    let large = theme.roomy_or_compact(160.0, 110.0);
    let small = theme.roomy_or_compact(116.0, 62.0);
    let mut choices = vec![
        arrangement(true, large),
        arrangement(true, (large + small) / 2.0),
        arrangement(true, small),
    ];
    choices.extend(spot_beside_card(layout, theme).is_none().then(|| arrangement(false, small)));
    choices.extend([arrangement(true, 0.0), arrangement(false, 0.0)]);
    let bare = Arrangement { has_header: false, ..arrangement(false, 0.0) };
    choices.extend([bare, Arrangement { has_notes: false, ..bare }]);
    choices
}

impl StagePlanner<'_> {
    /// The plan for this arrangement, if it fits. With no `numbers`, it plans the bar instead of
    /// tiles.
    fn arrange(&self, arrangement: Arrangement, numbers: &[i64]) -> Option<Plan> {
        let stage = self.stage;
        let theme = self.theme;
        let header = stage.with_max_y(stage.top() + theme.stage_header_height());
        // On a wide stage, the host's head fits between the header's two pills.
        let is_between = arrangement.host > 0.0 && stage.width() >= theme.scaled(800.0);
        let top =
            if arrangement.has_header && !is_between { header.bottom() + 4.0 } else { stage.top() };
        let host_room = if arrangement.host > 0.0 {
            arrangement.host + theme.roomy_or_compact(20.0, 8.0)
        } else {
            6.0
        };
        let free = stage.with_min_y(top + host_room);
        let panel = match self.panel {
            Some(Panel { count, cell }) => {
                let rules = GridRules {
                    smallest_cell: cell,
                    largest_cell: cell,
                    gap: theme.gap() - 1.0,
                    row_penalty: ROW_PENALTY,
                };
                Some(Grid::fit(count, free, rules)?)
            }
            None => None,
        };
        let notes = if arrangement.has_notes {
            theme.scaled(theme.roomy_or_compact(38.0, 30.0))
        } else {
            0.0
        };
        let under = notes + panel.map_or(0.0, |panel| panel.area.height() + GAP);
        let room = free.with_max_y(free.bottom() - under);
        let tiles = if numbers.is_empty() {
            None
        } else {
            Some(self.grid(numbers.len(), room, arrangement)?)
        };
        let bar = if arrangement.has_notes { theme.scaled(30.0) } else { BAR };
        let height = tiles.map_or(bar, |grid| grid.area.height());
        if height > room.height() {
            return None;
        }
        let drop = (room.height() - height) * 0.5;
        let top = free.top() + drop;
        let bottom = free.top() + drop + height;
        let head = pos2(stage.center().x, top - host_room + arrangement.host / 2.0);
        Some(Plan {
            header: arrangement.has_header.then_some(header),
            host: (arrangement.host > 0.0)
                .then(|| Rect::from_center_size(head, Vec2::splat(arrangement.host))),
            numbers: numbers.to_vec(),
            tiles: tiles.map(|grid| grid.moved_down(drop)),
            bar: tiles.is_none().then(|| free.with_min_y(top).with_max_y(bottom)),
            notes: arrangement
                .has_notes
                .then(|| free.with_min_y(bottom + 6.0).with_max_y(bottom + notes)),
            panel: panel.map(|panel| panel.moved_down(drop + height + notes + GAP)),
        })
    }

    fn grid(&self, count: usize, room: Rect, arrangement: Arrangement) -> Option<Grid> {
        let theme = self.theme;
        let readable =
            vec2(theme.scaled(10.0 * self.digits.max(2) as f32 + 6.0), theme.scaled(26.0));
        let (smallest_cell, gap) = match (arrangement.is_pressable, count) {
            (true, ..=20) => {
                (readable.max(Vec2::splat(Theme::TARGET)), theme.roomy_or_compact(14.0, 6.0))
            }
            (true, _) => (readable.max(Vec2::splat(Theme::TARGET)), 5.0),
            (false, _) => (readable, 3.0),
        };
        let largest_cell = Theme::LARGEST_TILE * theme.roomy_or_compact(1.0, 0.8);
        Grid::fit(
            count,
            room,
            GridRules { smallest_cell, largest_cell, gap, row_penalty: ROW_PENALTY },
        )
    }
}
