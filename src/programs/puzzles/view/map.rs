//! The map: a panel for each host, with its levels and their stars.

use bevy_egui::egui::{self, Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use super::hosts::view_of;
use super::stars;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Go;
use crate::programs::puzzles::flow::phrases;
use crate::programs::puzzles::flow::screens::map::Map;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Host, Level};
use crate::shell::dialog::Rank;
use crate::window::dialog::card;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button, Chip};

const WIDEST: f32 = 1160.0;
const NARROWEST_PANEL: f32 = 290.0;
const LEVELS_A_ROW: usize = 4;

pub fn draw(ui: &mut Ui, view: &mut View, map: &Map) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let mut page = screen.shrink(theme.roomy_or_compact(20.0, 12.0));
    page = page.shrink2(vec2((page.width() - theme.scaled(WIDEST)).max(0.0) / 2.0, 0.0));
    card::scroll(ui, view.id("map"), page, |ui| {
        let gap = theme.roomy_or_compact(14.0, 10.0);
        ui.spacing_mut().item_spacing.y = theme.gap();
        top_bar(ui, view, map);
        widgets::text(ui, &view.dialog.lines.join(" "), theme.body(), theme.colours.on_night);
        ui.spacing_mut().item_spacing.y = gap;
        let columns = ((page.width() / theme.scaled(NARROWEST_PANEL + gap)) as usize).clamp(1, 3);
        for hosts in HOSTS.chunks(columns) {
            let cells = widgets::columns(ui.available_rect_before_wrap(), columns, gap);
            let heights =
                hosts.iter().zip(cells).map(|(host, cell)| panel(ui, view, map, host, cell));
            let height = heights.fold(0.0, f32::max);
            widgets::row(ui, height);
        }
    });
}

/// Back, the title, the total and the two ways to start. They wrap as the room runs out.
fn top_bar(ui: &mut Ui, view: &mut View, map: &Map) {
    let theme = Theme::of(ui);
    let dialog = view.dialog;
    let colours = theme.colours;
    let room = ui.available_width();
    let font = theme.subheading();
    let back = [Chip::new(view.id("back"), t!("puzzle-back"))];
    let total = format!("{} / {}", map.progress.total_stars(), Map::most_stars());
    let mut widths = vec![
        widgets::chips_width(ui, &back) + 1.0,
        widgets::text_width(ui, &dialog.title, &theme.heading()) + 1.0,
        widgets::text_width(ui, &total, &font) + font.size * 1.4,
    ];
    widths.extend(dialog.choices.iter().map(|choice| Button::width(ui, &choice.label).min(room)));
    let height = theme.control_height().max(theme.heading().size * 1.25);
    for items in widgets::wrap(&widths, room, theme.gap()) {
        let line = widgets::row(ui, height);
        let spare = room + theme.gap()
            - widths[items.clone()].iter().map(|width| width + theme.gap()).sum::<f32>();
        let mut left = line.left();
        for item in items.clone() {
            // The title (item 1) takes its line's spare width. On a line of start buttons (items 3
            // and up), they share it.
            let stretch = match item {
                1 => spare,
                3.. if items.start >= 3 => spare / items.len() as f32,
                _ => 0.0,
            };
            let area = Rect::from_x_y_ranges(left..=left + widths[item] + stretch, line.y_range());
            left = area.right() + theme.gap();
            match item {
                0 => {
                    if widgets::chips(&mut widgets::inside(ui, area), &back, true).is_some() {
                        view.chosen = Some(dialog.escape.clone());
                    }
                }
                1 => {
                    ui.painter().text(
                        area.left_center(),
                        Align2::LEFT_CENTER,
                        &dialog.title,
                        theme.heading(),
                        colours.card.face,
                    );
                    widgets::name(ui, area, &dialog.title);
                }
                2 => {
                    let centre = area.left_center() + vec2(font.size / 2.0, 0.0);
                    widgets::star(ui.painter(), centre, font.size, colours.amber.face, true);
                    let start = area.left_center() + vec2(font.size * 1.2, 0.0);
                    ui.painter().text(
                        start,
                        Align2::LEFT_CENTER,
                        &total,
                        font.clone(),
                        colours.amber.face,
                    );
                    widgets::name(ui, area, &map.stars_in_words());
                }
                _ => start_button(ui, view, item - 3, area),
            }
        }
    }
}

fn start_button(ui: &Ui, view: &mut View, index: usize, area: Rect) {
    let colours = Theme::of(ui).colours;
    let choice = &view.dialog.choices[index];
    let id = view.choice_id(index);
    let paint = if choice.rank == Rank::Main { colours.amber } else { colours.card };
    if Button::new(id, &choice.label).painted(Some(paint)).show(ui, area) {
        view.press(index);
    }
    // A button's usual focus ring is too dark to see on the night sky.
    if let Some(response) = ui.ctx().read_response(id) {
        widgets::focus_ring(ui, &response, Theme::CORNER.into(), colours.card.face);
    }
}

/// Draws a host's panel at the top of `cell`, and returns its height.
fn panel(ui: &mut Ui, view: &mut View, map: &Map, host: &'static Host, cell: Rect) -> f32 {
    let theme = Theme::of(ui);
    let host_view = view_of(host);
    let padding = theme.roomy_or_compact(16.0, 10.0);
    let side = theme.roomy_or_compact(108.0, 76.0);
    let background = ui.painter().add(egui::Shape::Noop);
    let inner = cell.with_max_y(f32::INFINITY).shrink(padding);
    let portrait =
        Rect::from_min_size(inner.min - vec2(padding * 0.6, 4.0), vec2(side * 1.3, side));
    widgets::picture(ui, portrait.translate(vec2(-side * 0.15, 0.0)), 1.0, host_view.portrait);
    let beside = inner.with_min_x(portrait.right()).with_min_y(inner.top() + side * 0.2);
    let words = &mut widgets::inside(ui, beside);
    words.spacing_mut().item_spacing.y = 2.0;
    widgets::text(
        words,
        &phrases::host(host),
        theme.subheading(),
        theme.colours.of_ink(host_view.ink),
    );
    widgets::text(words, &phrases::motto(host), theme.small(), theme.colours.on_night);
    let mut top = words.min_rect().bottom().max(portrait.bottom()) + 8.0;
    let height = theme.subheading().size * 1.2 + theme.roomy_or_compact(32.0, 28.0);
    for levels in Level::all_of(host).collect::<Vec<_>>().chunks(LEVELS_A_ROW) {
        let line = Rect::from_x_y_ranges(inner.x_range(), top..=top + height);
        for (level, area) in levels.iter().zip(widgets::columns(line, LEVELS_A_ROW, 8.0)) {
            if level_button(ui, view.id("level").with(level.to_string()), map, level, area) {
                view.choose(Go::to(level));
            }
        }
        top += height + 8.0;
    }
    let area = cell.with_max_y(top - 8.0 + padding);
    ui.painter().set(background, egui::Shape::rect_filled(area, 18, theme.colours.glass));
    area.height()
}

fn level_button(ui: &Ui, id: Id, map: &Map, level: &Level, area: Rect) -> bool {
    let theme = Theme::of(ui);
    let painter = ui.painter();
    let earned = map.progress.stars(level);
    let colours = theme.colours;
    let name = map.level_in_words(level);
    let response = widgets::pressable(ui, area, id, &name, Sense::click());
    let (fill, ink) = match earned {
        Some(_) => (colours.of_ink(view_of(level.host()).ink), colours.ink),
        None if map.next.as_ref() == Some(level) => (colours.card.face, colours.ink),
        None => (colours.glass_lit, colours.on_night),
    };
    let grown = Vec2::splat(if response.hovered() { 2.0 } else { 0.0 });
    painter.rect_filled(area.expand2(grown), Theme::CORNER, fill);
    let centre = area.center() - vec2(0.0, if earned.is_some() { 9.0 } else { 0.0 });
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        level.number().unwrap_or_default(),
        theme.subheading(),
        ink,
    );
    if earned.is_some() {
        stars::row(painter, area.center_bottom() - vec2(0.0, 14.0), 14.0, ink, earned);
    }
    widgets::focus_ring(ui, &response, Theme::CORNER.into(), colours.amber.face);
    response.clicked()
}
