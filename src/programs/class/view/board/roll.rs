//! The panel of names, as a grid of tiles that fills its height.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Color32, Galley, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::programs::class::flow::board::roll::{Badge, Roll, Tile, TileState};
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

const GAP: f32 = 6.0;
const CORNER: u8 = 10;
const BAR_HEIGHT: f32 = 7.0;
/// A longer name is cut short, so that one pupil does not widen every tile.
const WIDEST_NAME: f32 = 190.0;
const NARROWEST_NAME: f32 = 78.0;
/// A few results do not grow to fill the screen.
const LARGEST_TILE: Vec2 = vec2(330.0, 74.0);
/// With more tiles, only those near the screen are drawn.
const MOST_DRAWN_WHOLE: usize = 80;

/// The heading, and the tiles in the rest of `height`. With a height of 0 they take what they need.
pub fn draw(ui: &mut Ui, view: &mut View, roll: &Roll, height: f32) {
    let top = ui.cursor().top();
    heading(ui, view, roll, false);
    tiles(ui, view, roll, height - (ui.cursor().top() - top));
}

/// The heading, with the dialog's lesser choices beside or under it if `has_chips`.
pub fn heading(ui: &mut Ui, view: &mut View, roll: &Roll, has_chips: bool) {
    let theme = Theme::of(ui);
    let chips = if has_chips { choices::aside_chips(view) } else { Vec::new() };
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let split = free.right() - widgets::chips_width(ui, &chips) - 1.0;
    let needed =
        widgets::text_width(ui, &roll.heading, &theme.subheading()).min(free.width() / 2.0);
    let pressed = if chips.is_empty() || split - theme.gap() - free.left() < needed {
        widgets::subheading(ui, &roll.heading);
        ui.add_space(theme.gap() / 2.0);
        widgets::chips(ui, &chips, false)
    } else {
        let words = free.with_max_x(split - theme.gap()).with_min_y(free.top() + theme.gap() / 2.0);
        let words = widgets::subheading(&mut widgets::inside(ui, words), &roll.heading).rect;
        let buttons = &mut widgets::inside(ui, free.with_min_x(split));
        let pressed = widgets::chips(buttons, &chips, false);
        widgets::row(ui, buttons.min_rect().bottom().max(words.bottom()) - free.top());
        pressed
    };
    choices::press_chip(view, pressed);
}

/// What a tile has at the right of its name: the skill in figures, or a tick, or nothing.
fn badge_width(ui: &Ui, tile: &Tile) -> f32 {
    let theme = Theme::of(ui);
    match tile.badge {
        Badge::Skill => widgets::text_width(ui, "-100", &theme.small()),
        Badge::Tick => theme.scaled(18.0),
        Badge::None => 0.0,
    }
}

fn padding(ui: &Ui) -> Vec2 {
    let theme = Theme::of(ui);
    vec2(theme.scaled(9.0), theme.scaled(3.0))
}

fn bar_room(ui: &Ui, tile: &Tile) -> f32 {
    tile.skill.map_or(0.0, |_| Theme::of(ui).scaled(BAR_HEIGHT + 4.0))
}

/// The tile's name on one line, and its note, for a tile of this width.
fn words(ui: &Ui, tile: &Tile, width: f32) -> (Arc<Galley>, Option<Arc<Galley>>) {
    let theme = Theme::of(ui);
    let inner = width - padding(ui).x * 2.0;
    let room = inner - badge_width(ui, tile);
    let font = widgets::shrink_to_fit(ui, &tile.name, theme.body(), room);
    let mut name = LayoutJob::simple_singleline(tile.name.clone(), font, Color32::PLACEHOLDER);
    name.wrap = TextWrapping::truncate_at_width(room);
    let note = |note| ui.painter().layout(note, theme.small(), Color32::PLACEHOLDER, inner);
    (ui.painter().layout_job(name), tile.note.clone().map(note))
}

fn content_height(ui: &Ui, tile: &Tile, width: f32) -> f32 {
    let (name, note) = words(ui, tile, width);
    name.size().y + bar_room(ui, tile) + note.map_or(0.0, |note| note.size().y)
}

/// The number of columns, and the height from one row to the next. It takes the fewest columns that
/// fit `height`, and cuts names short only if that makes them fit.
fn fit(ui: &Ui, roll: &Roll, height: f32) -> (usize, f32) {
    let theme = Theme::of(ui);
    let width = ui.available_width();
    let count = roll.tiles.len();
    let longest = || roll.longest.iter().map(|&index| &roll.tiles[index]);
    let columns_with = |widest_name: f32| {
        let needed = longest().map(|tile| {
            let name = widgets::text_width(ui, &tile.name, &theme.body()).min(widest_name);
            let note = tile.note.as_deref().unwrap_or_default();
            (name + badge_width(ui, tile)).max(widgets::widest_word(ui, note, &theme.small()))
        });
        let tile_width = needed.fold(theme.scaled(NARROWEST_NAME), f32::max) + padding(ui).x * 2.0;
        (((width + GAP) / (tile_width + 1.0 + GAP)) as usize).max(1)
    };
    let with_whole_names = columns_with(theme.scaled(WIDEST_NAME));
    let fewest = ((width / theme.scaled(LARGEST_TILE.x)) as usize).clamp(1, with_whole_names);
    let pitch_with = |columns: usize| {
        let tile_width = (width + GAP) / columns as f32 - GAP;
        let needed =
            longest().map(|tile| content_height(ui, tile, tile_width) + padding(ui).y * 2.0);
        needed.fold(Theme::TARGET, f32::max).ceil() + GAP
    };
    let height_with = |columns: usize| count.div_ceil(columns) as f32 * pitch_with(columns) - GAP;
    let most = columns_with(theme.scaled(NARROWEST_NAME));
    let fitting = (fewest..=most).find(|&columns| height_with(columns) <= height);
    let lowest = || (fewest..=with_whole_names).min_by_key(|&it| height_with(it) as usize);
    let columns = fitting.or_else(lowest).unwrap_or(1);
    let to_fill = ((height + GAP) / count.div_ceil(columns) as f32).floor();
    (columns, pitch_with(columns).max(to_fill.min(theme.scaled(LARGEST_TILE.y))))
}

pub fn tiles(ui: &mut Ui, view: &mut View, roll: &Roll, height: f32) {
    let (columns, pitch) = fit(ui, roll, height);
    let count = roll.tiles.len();
    let area = widgets::row(ui, (count.div_ceil(columns) as f32 * pitch - GAP).max(0.0));
    let near = ui.clip_rect().expand(pitch * 2.0);
    for (row, tiles) in roll.tiles.chunks(columns).enumerate() {
        let top = area.top() + pitch * row as f32;
        let line = area.with_min_y(top).with_max_y(top + pitch - GAP);
        if count > MOST_DRAWN_WHOLE && !near.intersects(line) {
            continue;
        }
        let cells = widgets::columns(line, columns, GAP);
        for ((tile, cell), index) in tiles.iter().zip(cells).zip(row * columns..) {
            if show(ui, tile, cell, view.id("tile").with(index))
                && let Some(action) = tile.action
            {
                view.choose(action);
            }
        }
    }
}

/// A dashed outline, for a place that has nothing in it yet.
pub fn dashed(ui: &Ui, area: Rect) {
    let area = area.shrink(1.0);
    let corners = [
        area.left_top(),
        area.right_top(),
        area.right_bottom(),
        area.left_bottom(),
        area.left_top(),
    ];
    let stroke = Stroke::new(1.5, Theme::of(ui).colours.card.lip);
    ui.painter().extend(egui::Shape::dashed_line(&corners, stroke, 5.0, 4.0));
}

/// Draws a tile, and says whether it was pressed.
fn show(ui: &Ui, tile: &Tile, area: Rect, id: egui::Id) -> bool {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let painter = ui.painter();
    if tile.state == TileState::Missing {
        dashed(ui, area);
        widgets::name(ui, area, &tile.spoken);
        paint_words(ui, tile, area, colours.quiet_ink);
        return false;
    }
    let response = widgets::pressable(ui, area, id, &tile.spoken, Sense::click());
    let fill = match tile.state {
        TileState::InDoubt => colours.amber.face,
        _ if tile.is_marked => colours.amber.face,
        _ if response.hovered() => colours.selected,
        _ => colours.soft,
    };
    painter.rect_filled(area, CORNER, fill);
    paint_words(ui, tile, area, colours.ink);
    widgets::focus_ring(ui, &response.clone().with_new_rect(area.shrink(3.0)), 7.0, colours.focus);
    response.clicked()
}

fn paint_words(ui: &Ui, tile: &Tile, area: Rect, ink: Color32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let painter = ui.painter();
    let inner = area.shrink2(padding(ui));
    let mut corner = inner.left_center() - vec2(0.0, content_height(ui, tile, area.width()) / 2.0);
    let (name, note) = words(ui, tile, area.width());
    let end = egui::pos2(inner.right(), corner.y + name.size().y / 2.0);
    match (tile.badge, tile.skill) {
        (Badge::Skill, Some(skill)) => {
            painter.text(end, egui::Align2::RIGHT_CENTER, skill, theme.small(), ink);
        }
        (Badge::Tick, _) => {
            let size = badge_width(ui, tile);
            Icon::Tick.paint(painter, end - vec2(size / 2.0, 0.0), size * 0.9, colours.right.text);
        }
        (Badge::Skill | Badge::None, _) => {}
    }
    painter.galley(corner, name.clone(), ink);
    corner.y += name.size().y;
    if let Some(skill) = tile.skill {
        let track = Rect::from_min_size(corner, vec2(inner.width(), theme.scaled(BAR_HEIGHT)));
        let filled = track.with_max_x(track.left() + track.width() * skill.max(0) as f32 / 100.0);
        painter.rect_filled(track, 4, colours.card.face);
        painter.rect_filled(filled, 4, colours.right.lip);
    }
    corner.y += bar_room(ui, tile);
    if let Some(note) = note {
        let is_on_amber = tile.state == TileState::InDoubt;
        painter.galley(corner, note, if is_on_amber { ink } else { colours.quiet_ink });
    }
}
