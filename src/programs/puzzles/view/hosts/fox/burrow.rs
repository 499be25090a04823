//! Lays out and draws any burrow. It knows nothing of play.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Vec2, pos2};

use crate::common::picture::Ink;
use crate::programs::puzzles::hosts::burrow::{Burrow, Cell, Way};
use crate::window::stage::{Caption, Scene, Shape};
use crate::window::style::theme::Theme;

/// From one hole to the next, in widths of a hole.
const SHORTEST_STEP: f32 = 1.45;
const LONGEST_STEP: f32 = 2.0;
/// The room on each side for a hole's ring and its paw print, in widths of a hole.
const MARGIN: f32 = 0.12;
const LARGEST_HOLE: f32 = 104.0;

/// Where the cells of a burrow lie on the stage.
#[derive(Debug, Clone, Copy)]
pub struct BurrowLayout {
    /// The centre of the grid's first cell, whether or not it is shown.
    origin: Pos2,
    step: Vec2,
    /// The width of a hole.
    pub hole: f32,
    theme: Theme,
}

fn grid_point(cell: Cell) -> Pos2 {
    pos2(cell.column().into(), cell.row().into())
}

/// The part of the grid that `cells` take, counted in steps.
fn span(cells: &[Cell]) -> Rect {
    Rect::from_points(&cells.iter().copied().map(grid_point).collect::<Vec<_>>())
}

/// The room that `cells` take, in widths of a hole.
fn size_in_holes(cells: &[Cell], step: f32) -> Vec2 {
    span(cells).size() * step + Vec2::splat(1.0 + MARGIN * 2.0)
}

/// The two strokes of an arrow's head. `reach` points from its back to its tip.
pub fn chevron(tip: Pos2, reach: Vec2, width: f32, colour: Color32) -> [Shape; 2] {
    [reach.rot90(), -reach.rot90()].map(|aside| Shape::rod(tip - reach + aside, tip, width, colour))
}

impl BurrowLayout {
    /// The least room for holes that are full targets, and then for holes that can just be read.
    pub fn least_room(cells: &[Cell], theme: &Theme) -> Vec<Vec2> {
        let readable = theme.small().size * 1.3;
        let holes = [Theme::TARGET.max(readable), readable];
        holes.map(|hole| size_in_holes(cells, SHORTEST_STEP) * hole).into()
    }

    pub fn most_room(cells: &[Cell], theme: &Theme) -> Vec2 {
        size_in_holes(cells, LONGEST_STEP) * theme.roomy_or_compact(LARGEST_HOLE, 60.0)
    }

    /// Centres `cells`, of which there is at least one, in `area`.
    pub fn fit(cells: &[Cell], area: Rect, theme: &Theme) -> Self {
        let span = span(cells);
        let largest = (area.size() / size_in_holes(cells, SHORTEST_STEP)).min_elem();
        // Holes that are large enough to press give up some of their room to the tunnels.
        let hole = (largest * 0.85).max(Theme::TARGET).min(largest).min(LARGEST_HOLE);
        let between_ends = area.size() - Vec2::splat(hole * (1.0 + MARGIN * 2.0));
        let step = between_ends / span.size().max(Vec2::splat(1.0));
        let step = step.min(Vec2::splat(hole * LONGEST_STEP));
        Self { origin: area.center() - span.center().to_vec2() * step, step, hole, theme: *theme }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.origin + grid_point(cell).to_vec2() * self.step
    }

    /// The part of the stage that a press on `cell` may hit.
    pub fn area(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.hole * 1.3))
    }

    /// Draws the earth: the tunnels, an arrow in each that is one-way, and a rim for each hole.
    pub fn draw_tunnels(&self, scene: &mut Scene, burrow: &Burrow) {
        let colours = self.theme.colours;
        let earth = colours.glass_lit.lerp_to_gamma(colours.of_ink(Ink::DeepViolet), 0.25);
        for (&pair, &way) in &burrow.tunnels {
            let id = Id::new(("tunnel", pair));
            let first = self.centre(pair.0);
            let second = self.centre(pair.1);
            scene.add(id, Shape::rod(first, second, self.hole * 0.42, earth));
            match way {
                Way::Both => {}
                Way::Forward => self.draw_arrow(scene, id, first, second),
                Way::Backward => self.draw_arrow(scene, id, second, first),
            }
        }
        for cell in burrow.holes() {
            let rim = Shape::disc(self.centre(cell), self.hole * 1.12, earth);
            scene.add(Id::new(("rim", cell)), rim);
        }
    }

    fn draw_arrow(&self, scene: &mut Scene, id: Id, from: Pos2, to: Pos2) {
        let reach = (to - from).normalized() * self.hole * 0.11;
        let width = (self.hole * 0.05).max(2.0);
        let tips = [-0.1, 1.1].map(|along| from.lerp(to, 0.5) + reach * along);
        let head = |tip| chevron(tip, reach, width, self.theme.colours.amber.face);
        for (index, stroke) in tips.into_iter().flat_map(head).enumerate() {
            scene.add(id.with(index), stroke);
        }
    }

    /// Draws a hole in the colour `fill`, with its number in `ink`.
    pub fn draw_hole(
        &self,
        scene: &mut Scene,
        cell: Cell,
        number: i64,
        fill: Color32,
        ink: Color32,
    ) {
        let size = (self.hole * 0.46).max(self.theme.small().size);
        let hole = Shape::disc(self.centre(cell), self.hole, fill);
        scene.add(Id::new(("hole", cell)), hole).caption(Caption::new(number, size, ink));
    }
}
