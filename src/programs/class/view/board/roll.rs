//! The panel of names, as a grid of tiles that fills its height.

use bevy_egui::egui::{self, Color32, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::frame;
use crate::programs::class::flow::board::roll::{Roll, Tile, TileState};
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

const GAP: f32 = 6.0;
const CORNER: u8 = 10;
const BAR_HEIGHT: f32 = 7.0;
/// A longer name wraps, so that one pupil does not widen every tile.
const WIDEST_NAME: f32 = 190.0;
const NARROWEST_TILE: f32 = 96.0;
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

/// The measures that all the tiles of a roll share.
struct TileStyle {
    padding: Vec2,
    /// The room at the right of a name, for the skill or a tick.
    badge_width: f32,
    bar_height: f32,
}

impl TileStyle {
    fn of(ui: &Ui, roll: &Roll) -> Self {
        let theme = Theme::of(ui);
        let has_skills = roll.tiles.iter().any(|tile| tile.skill.is_some());
        let badge = if has_skills {
            widgets::text_width(ui, "-100", &theme.small())
        } else {
            theme.scaled(18.0)
        };
        Self {
            padding: vec2(theme.scaled(9.0), theme.scaled(3.0)),
            badge_width: badge,
            bar_height: if has_skills { theme.scaled(BAR_HEIGHT + 4.0) } else { 0.0 },
        }
    }

    /// The height that the tile needs at this width.
    fn height(&self, ui: &Ui, tile: &Tile, width: f32) -> f32 {
        let theme = Theme::of(ui);
        let inner = width - self.padding.x * 2.0;
        let height_of = |words: &str, font: FontId, width| {
            ui.painter().layout(words.into(), font, Color32::PLACEHOLDER, width).size().y
        };
        let name = height_of(&tile.name, theme.body(), inner - self.badge_width(tile));
        let note = tile.note.as_ref().map_or(0.0, |note| height_of(note, theme.small(), inner));
        let bar = if tile.skill.is_some() { self.bar_height } else { 0.0 };
        name + note + bar + self.padding.y * 2.0
    }

    fn badge_width(&self, tile: &Tile) -> f32 {
        if tile.state == TileState::HandedIn { self.badge_width } else { 0.0 }
    }
}

struct Grid {
    columns: usize,
    /// From the top of one row to the top of the next.
    pitch: f32,
    fits: bool,
}

/// The fewest columns with which the tiles fit `height`, or else those with which they come nearest.
fn fit(ui: &Ui, roll: &Roll, height: f32) -> Grid {
    let theme = Theme::of(ui);
    let style = TileStyle::of(ui, roll);
    let width = ui.available_width();
    let count = roll.tiles.len();
    let longest = || roll.longest.iter().map(|&index| &roll.tiles[index]);
    let least_width = longest().map(|tile| {
        let name =
            widgets::text_width(ui, &tile.name, &theme.body()).min(theme.scaled(WIDEST_NAME));
        let name = name.max(widgets::widest_word(ui, &tile.name, &theme.body()));
        let note =
            widgets::widest_word(ui, tile.note.as_deref().unwrap_or_default(), &theme.small());
        (name + style.badge_width(tile)).max(note) + style.padding.x * 2.0 + 1.0
    });
    let least_width = least_width.fold(theme.scaled(NARROWEST_TILE), f32::max);
    let columns_of = |tile_width: f32| (((width + GAP) / (tile_width + GAP)) as usize).max(1);
    let most_columns = columns_of(least_width);
    let fewest_columns = columns_of(theme.scaled(LARGEST_TILE.x)).min(most_columns);
    let pitch_with = |columns: usize| {
        let tile_width = (width + GAP) / columns as f32 - GAP;
        let needed = longest().map(|tile| style.height(ui, tile, tile_width));
        needed.fold(Theme::TARGET, f32::max).ceil() + GAP
    };
    let height_with = |columns: usize| count.div_ceil(columns) as f32 * pitch_with(columns) - GAP;
    let choices = fewest_columns..=most_columns;
    let fitting = choices.clone().find(|&columns| height_with(columns) <= height);
    let lowest = || choices.min_by_key(|&columns| height_with(columns) as usize);
    let columns = fitting.or_else(lowest).unwrap_or(1);
    let rows = count.div_ceil(columns);
    let to_fill = ((height + GAP) / rows as f32).floor().min(theme.scaled(LARGEST_TILE.y));
    Grid { columns, pitch: pitch_with(columns).max(to_fill), fits: fitting.is_some() }
}

/// On a projector, long names give up some of their zoom so that the whole class is in view.
pub fn tiles(ui: &mut Ui, view: &mut View, roll: &Roll, height: f32) {
    let zoom = frame::zoom(view);
    let mut shrinking = [1.0, 0.8, 0.67].into_iter().filter(|share| zoom * share >= 1.0);
    let fitting =
        shrinking.find(|&share| Theme::zoomed(ui, share, |ui| fit(ui, roll, height).fits));
    Theme::zoomed(ui, fitting.unwrap_or(1.0), |ui| {
        draw_grid(ui, view, roll, fit(ui, roll, height))
    });
}

fn draw_grid(ui: &mut Ui, view: &mut View, roll: &Roll, Grid { columns, pitch, .. }: Grid) {
    let style = TileStyle::of(ui, roll);
    let width = ui.available_width();
    let count = roll.tiles.len();
    let rows = count.div_ceil(columns);
    let area = widgets::row(ui, (rows as f32 * pitch - GAP).max(0.0));
    let near = ui.clip_rect().expand(pitch * 2.0);
    for (row, tiles) in roll.tiles.chunks(columns).enumerate() {
        let line =
            Rect::from_min_size(area.min + vec2(0.0, pitch * row as f32), vec2(width, pitch - GAP));
        if count > MOST_DRAWN_WHOLE && !near.intersects(line) {
            continue;
        }
        for ((tile, cell), column) in
            tiles.iter().zip(widgets::columns(line, columns, GAP)).zip(0..)
        {
            let id = view.id("tile").with(row * columns + column);
            if show(ui, tile, &style, cell, id)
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
fn show(ui: &Ui, tile: &Tile, style: &TileStyle, area: Rect, id: egui::Id) -> bool {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let painter = ui.painter();
    if tile.state == TileState::Missing {
        dashed(ui, area);
        widgets::name(ui, area, &tile.spoken);
        paint_words(ui, tile, style, area, colours.quiet_ink);
        return false;
    }
    let response = widgets::pressable(ui, area, id, &tile.spoken, Sense::click());
    let fill = match tile.state {
        TileState::InDoubt => colours.amber.face,
        _ if response.hovered() => colours.selected,
        _ => colours.soft,
    };
    painter.rect_filled(area, CORNER, fill);
    paint_words(ui, tile, style, area, colours.ink);
    widgets::focus_ring(ui, &response.clone().with_new_rect(area.shrink(3.0)), 7.0, colours.focus);
    response.clicked()
}

fn paint_words(ui: &Ui, tile: &Tile, style: &TileStyle, area: Rect, ink: Color32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let painter = ui.painter();
    let inner = area.shrink2(style.padding);
    let spare = area.height() - style.height(ui, tile, area.width());
    let mut corner = inner.min + vec2(0.0, (spare / 2.0).max(0.0));
    let name = painter.layout(
        tile.name.clone(),
        theme.body(),
        ink,
        inner.width() - style.badge_width(tile),
    );
    let badge = egui::pos2(inner.right(), corner.y + theme.body().size * 0.7);
    let name_height = name.size().y;
    painter.galley(corner, name, ink);
    corner.y += name_height;
    if let Some(skill) = tile.skill {
        painter.text(badge, egui::Align2::RIGHT_CENTER, skill, theme.small(), colours.ink);
        let track = Rect::from_min_size(corner, vec2(inner.width(), theme.scaled(BAR_HEIGHT)));
        let filled = track.with_max_x(track.left() + track.width() * skill.max(0) as f32 / 100.0);
        painter.rect_filled(track, 4, colours.card.face);
        painter.rect_filled(filled, 4, colours.right.lip);
        corner.y += style.bar_height;
    } else if tile.state == TileState::HandedIn && style.bar_height == 0.0 {
        let centre = badge - vec2(style.badge_width / 2.0, 0.0);
        Icon::Tick.paint(painter, centre, style.badge_width * 0.9, colours.right.text);
    }
    if let Some(note) = &tile.note {
        let ink = if tile.state == TileState::InDoubt { colours.ink } else { colours.quiet_ink };
        painter.galley(
            corner,
            painter.layout(note.clone(), theme.small(), ink, inner.width()),
            ink,
        );
    }
}
