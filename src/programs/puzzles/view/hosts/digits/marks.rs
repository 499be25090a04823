//! The player's own crosses and ticks. They have a grid where there is room. Elsewhere they are
//! shown small on the keys, and are changed one place at a time.

use bevy_egui::egui::{Id, Pos2, Rect, vec2};

use super::keys::{MARKS_SHARE, draw_button, draw_key, has_marks_on_keys};
use super::layout::{DigitsLayout, GAP, MarksGrid};
use crate::common::words::t;
use crate::programs::puzzles::flow::marking::Marking;
use crate::programs::puzzles::rules::marks::{Mark, Spot};
use crate::programs::puzzles::view::overlay::{Hotspot, Press};
use crate::programs::puzzles::view::stage::Stage;
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::Paint;
use crate::window::widgets::{self, Icon};

fn spots(layout: &DigitsLayout) -> impl Iterator<Item = Spot> {
    let places = 1..=layout.shape.length;
    layout
        .shape
        .digits
        .clone()
        .flat_map(move |digit| places.clone().map(move |place| Spot { place, digit }))
}

/// Makes `area` a button that changes the mark at `spot`. Its name says what the mark is now.
fn add_hotspot(stage: &mut Stage, area: Rect, spot: Spot) {
    let Spot { place, digit } = spot;
    let name = match stage.notepad.marks.on(spot) {
        None => t!("digits-unmarked", digit, place),
        Some(Mark::Cross) => t!("digits-crossed", digit, place),
        Some(Mark::Tick) => t!("digits-ticked", digit, place),
    };
    stage.hotspot(Hotspot { area, name, press: Press::Mark(Marking::Change(spot)) });
}

fn draw_sign(stage: &mut Stage, spot: Spot, centre: Pos2, size: f32) {
    let colours = stage.theme.colours;
    let (strokes, colour) = match stage.notepad.marks.on(spot) {
        None => return,
        Some(Mark::Cross) => ([[-1.0, -1.0, 1.0, 1.0], [-1.0, 1.0, 1.0, -1.0]], colours.too_high),
        Some(Mark::Tick) => ([[-1.1, 0.1, -0.3, 0.9], [-0.3, 0.9, 1.1, -0.9]], colours.right),
    };
    let at = |x, y| centre + vec2(x, y) * size / 2.0;
    for (index, [x, y, to_x, to_y]) in strokes.into_iter().enumerate() {
        let stroke = Shape::rod(at(x, y), at(to_x, to_y), (size * 0.22).max(1.8), colour.face);
        stage.scene.add(Id::new(("mark", spot, index)), stroke);
    }
}

pub fn draw_grid(stage: &mut Stage, layout: &DigitsLayout, grid: MarksGrid) {
    let colours = stage.theme.colours;
    stage.scene.add(Id::new("marks"), Shape::rounded(grid.panel, 14.0, colours.glass));
    draw_headings(stage, layout, grid);
    for spot in spots(layout) {
        let digit = spot.digit - layout.shape.digits.start();
        let area = grid.cell(usize::from(spot.place - 1), digit.into());
        let face = area.shrink((GAP - grid.cells.gap) / 2.0);
        stage.scene.add(Id::new(("cell", spot)), Shape::rounded(face, 8.0, colours.glass_lit));
        draw_sign(stage, spot, area.center(), area.height() * 0.34);
        add_hotspot(stage, area, spot);
    }
}

fn ordinal(place: u8) -> String {
    t!("digits-ordinal", place)
}

fn draw_headings(stage: &mut Stage, layout: &DigitsLayout, grid: MarksGrid) {
    let theme = stage.theme;
    let colours = theme.colours;
    let id = Id::new("heading");
    let cells = grid.cells.area;
    let top_line = cells.with_min_y(cells.top() - theme.small().size * 1.5).with_max_y(cells.top());
    let over = |cell: Rect| Rect::from_x_y_ranges(cell.x_range(), top_line.y_range());
    let left_of = |cell: Rect| cell.with_min_x(grid.panel.left()).with_max_x(cells.left());
    for (index, place) in (1..=layout.shape.length).enumerate() {
        let first = grid.cell(index, 0);
        let area = if grid.is_under_keys { left_of(first) } else { over(first) };
        let heading = Caption::new(ordinal(place), theme.small().size, colours.on_night);
        stage.scene.add_text(id.with(("place", place)), area, heading);
    }
    if grid.is_under_keys {
        let pencil = Caption::icon(Icon::Pencil, theme.small().size, colours.on_night);
        stage.scene.add_text(id, left_of(layout.keys.area), pencil);
        return;
    }
    let title = Caption::new(t!("digits-notes"), theme.button().size, colours.card.face);
    let line = grid.panel.with_min_y(grid.panel.top() + GAP).with_max_y(top_line.top());
    stage.scene.add_text(id, line, title);
    for (index, digit) in layout.shape.digits.clone().enumerate() {
        let heading = Caption::new(digit, theme.button().size, colours.card.face);
        stage.scene.add_text(id.with(("digit", digit)), left_of(grid.cell(0, index)), heading);
    }
}

/// Draws the marks on the keys, and the button that starts and ends marking.
pub fn draw_on_keys(stage: &mut Stage, layout: &DigitsLayout) {
    let colours = stage.theme.colours;
    let open_place = stage.notepad.open_place;
    if has_marks_on_keys(stage, layout) {
        draw_strips(stage, layout);
    }
    let marking = if open_place.is_some() { Marking::Close } else { Marking::Open(1) };
    let name = if open_place.is_some() { t!("digits-close-notes") } else { t!("digits-notes") };
    let hotspot = Hotspot { area: layout.entry_button(0), name, press: Press::Mark(marking) };
    draw_button(stage, hotspot, Icon::Pencil, open_place.and(Some(colours.amber)));
}

/// Draws a small cell for each place along the bottom of each key.
fn draw_strips(stage: &mut Stage, layout: &DigitsLayout) {
    let colours = stage.theme.colours;
    let open_place = stage.notepad.open_place;
    for digit in layout.shape.digits.clone() {
        let key = layout.key(digit);
        let strip = key.with_min_y(key.bottom() - key.height() * MARKS_SHARE - 2.0).shrink(2.5);
        for (place, cell) in (1..).zip(widgets::columns(strip, layout.shape.length.into(), 1.0)) {
            let spot = Spot { place, digit };
            let is_dim = open_place.is_some_and(|open| open != place);
            let fill = if is_dim { colours.glass_lit } else { colours.night_edge };
            stage.scene.add(Id::new(("cell", spot)), Shape::rounded(cell, 3.0, fill));
            draw_sign(stage, spot, cell.center(), cell.size().min_elem() * 0.55);
        }
    }
}

/// The entry becomes a tab for each place, and each key changes its digit's mark in `open_place`.
pub fn draw_one_place(stage: &mut Stage, layout: &DigitsLayout, open_place: u8) {
    let colours = stage.theme.colours;
    let tabs = layout.entry.with_max_x(layout.entry_button(0).left() - GAP);
    for (place, area) in (1..).zip(widgets::columns(tabs, layout.shape.length.into(), GAP)) {
        let flat = Paint { face: colours.glass, lip: colours.glass, text: colours.on_night };
        let paint = if place == open_place { colours.card } else { flat };
        let caption = Caption::new(ordinal(place), stage.theme.button().size, paint.text);
        stage.scene.add(Id::new(("tab", place)), Shape::tile(area, paint)).caption(caption);
        let name = t!("digits-mark-place", place);
        stage.hotspot(Hotspot { area, name, press: Press::Mark(Marking::Open(place)) });
    }
    for digit in layout.shape.digits.clone() {
        draw_key(stage, layout, digit, Some(colours.card));
        add_hotspot(stage, layout.key(digit), Spot { place: open_place, digit });
    }
    draw_on_keys(stage, layout);
}
