//! Decides what fits on the stage. The host shrinks and then gives way, then the header, and then
//! the numbers that are ruled out. When no tiles fit, a thin bar stands for them.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::programs::puzzles::rules::Board;
use crate::window::stage::Grid;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const LARGEST_TILE: Vec2 = vec2(76.0, 102.0);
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

#[derive(Resource, Debug, Clone, Default)]
pub struct Plan {
    pub header: Option<Rect>,
    pub host: Option<Rect>,
    /// Those that have a tile, in rising order.
    pub numbers: Vec<i64>,
    pub tiles: Option<Grid>,
    /// In place of the tiles.
    pub bar: Option<Rect>,
    /// A line for words, under the tiles.
    pub notes: Option<Rect>,
    pub panel: Option<Grid>,
}

/// One way to share out the stage.
#[derive(Clone, Copy)]
struct Fitting {
    /// Whether each tile is large enough to press.
    is_pressable: bool,
    host: f32,
    has_header: bool,
    has_notes: bool,
}

struct Planner<'a> {
    stage: Rect,
    theme: &'a Theme,
    digits: usize,
    panel: Option<Panel>,
}

impl Plan {
    pub fn new(board: Board, panel: Option<Panel>, layout: &Layout, theme: &Theme) -> Self {
        let margin = vec2(theme.roomy_or_compact(24.0, 10.0), theme.roomy_or_compact(14.0, 7.0));
        let stage = layout.stage.shrink2(margin);
        let views = views(board);
        let digits = board.secrets().range().end().to_string().len();
        let fittings = fittings(layout, theme);
        let spare_spot = spot_beside_card(layout, theme);
        let with = |panel| {
            let planner = Planner { stage, theme, digits, panel };
            let fit = |numbers| fittings.iter().find_map(|&way| planner.arrange(way, numbers));
            views.iter().find_map(|numbers| fit(numbers.as_slice())).or_else(|| fit(&[]))
        };
        let thinnest = || {
            let bar = Rect::from_center_size(stage.center(), vec2(stage.width(), BAR));
            Self { bar: stage.is_positive().then_some(bar), ..Self::default() }
        };
        let plan = with(panel).or_else(|| with(None)).unwrap_or_else(thinnest);
        Self { host: plan.host.or(spare_spot), ..plan }
    }

    pub fn place_of(&self, number: i64) -> Option<Rect> {
        Some(self.tiles?.place(self.numbers.binary_search(&number).ok()?))
    }
}

/// The numbers that could have tiles, from the most to the fewest.
fn views(board: Board) -> Vec<Vec<i64>> {
    let (all, left): (Vec<_>, _) = (board.tiles().map(|(n, _)| n).collect(), board.possible());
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

/// From the best to the last resort.
fn fittings(layout: &Layout, theme: &Theme) -> Vec<Fitting> {
    let way =
        |is_pressable, host| Fitting { is_pressable, host, has_header: true, has_notes: true };
    let large = theme.roomy_or_compact(160.0, 110.0);
    let small = theme.roomy_or_compact(116.0, 62.0);
    let mut ways = vec![way(true, large), way(true, (large + small) / 2.0), way(true, small)];
    ways.extend(spot_beside_card(layout, theme).is_none().then(|| way(false, small)));
    ways.extend([way(true, 0.0), way(false, 0.0)]);
    let bare = Fitting { has_header: false, ..way(false, 0.0) };
    ways.extend([bare, Fitting { has_notes: false, ..bare }]);
    ways
}

impl Planner<'_> {
    /// With no `numbers`, it makes room for the bar.
    fn arrange(&self, way: Fitting, numbers: &[i64]) -> Option<Plan> {
        let stage = self.stage;
        let theme = self.theme;
        let header =
            stage.with_max_y(stage.top() + theme.scaled(theme.roomy_or_compact(36.0, 30.0)));
        // On a wide stage, the host's head fits between the header's two pills.
        let is_between = way.host > 0.0 && stage.width() >= theme.scaled(800.0);
        let top = if way.has_header && !is_between { header.bottom() + 4.0 } else { stage.top() };
        let host_room =
            if way.host > 0.0 { way.host + theme.roomy_or_compact(20.0, 8.0) } else { 6.0 };
        let free = stage.with_min_y(top + host_room);
        let panel = match self.panel {
            Some(Panel { count, cell }) => {
                Some(Grid::fit(count, free, [cell; 2], theme.gap() - 1.0)?)
            }
            None => None,
        };
        let notes =
            if way.has_notes { theme.scaled(theme.roomy_or_compact(38.0, 30.0)) } else { 0.0 };
        let under = notes + panel.map_or(0.0, |panel| panel.area.height() + GAP);
        let room = free.with_max_y(free.bottom() - under);
        let tiles =
            if numbers.is_empty() { None } else { Some(self.grid(numbers.len(), room, way)?) };
        let bar = if way.has_notes { theme.scaled(30.0) } else { BAR };
        let height = tiles.map_or(bar, |grid| grid.area.height());
        let drop = Some((room.height() - height) * 0.5).filter(|spare| *spare >= 0.0)?;
        let top = free.top() + drop;
        let bottom = free.top() + drop + height;
        let head = pos2(stage.center().x, top - host_room + way.host / 2.0);
        Some(Plan {
            header: way.has_header.then_some(header),
            host: (way.host > 0.0).then(|| Rect::from_center_size(head, Vec2::splat(way.host))),
            numbers: numbers.to_vec(),
            tiles: tiles.map(|grid| grid.lowered(drop)),
            bar: tiles.is_none().then(|| free.with_min_y(top).with_max_y(bottom)),
            notes: way.has_notes.then(|| free.with_min_y(bottom + 6.0).with_max_y(bottom + notes)),
            panel: panel.map(|panel| panel.lowered(drop + height + notes + GAP)),
        })
    }

    fn grid(&self, count: usize, room: Rect, way: Fitting) -> Option<Grid> {
        let theme = self.theme;
        let readable =
            vec2(theme.scaled(10.0 * self.digits.max(2) as f32 + 6.0), theme.scaled(26.0));
        let (least, gap) = match (way.is_pressable, count) {
            (true, ..=20) => {
                (readable.max(Vec2::splat(Theme::TARGET)), theme.roomy_or_compact(14.0, 6.0))
            }
            (true, _) => (readable.max(Vec2::splat(Theme::TARGET)), 5.0),
            (false, _) => (readable, 3.0),
        };
        Grid::fit(count, room, [least, LARGEST_TILE * theme.roomy_or_compact(1.0, 0.8)], gap)
    }
}
