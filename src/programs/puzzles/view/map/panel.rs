//! A host's panel on the map: its portrait, its name, its motto and its levels.

use bevy_egui::egui::{Align2, Rect, Sense, Shape, Ui, Vec2, vec2};

use super::bookmark;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Go;
use crate::programs::puzzles::flow::screens::map::Map;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Host, Level};
use crate::programs::puzzles::view::hosts::view_of;
use crate::programs::puzzles::view::stars;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const LEVELS_A_ROW: usize = 4;
const PADDING: f32 = 12.0;
const GAP: f32 = 6.0;
const PORTRAIT_HEIGHT: f32 = 78.0;

/// Draws each host's panel at the top of its cell, all of one height, and returns that height.
pub fn draw_row(ui: &mut Ui, view: &mut View, map: &Map, cells: Vec<(&'static Host, Rect)>) -> f32 {
    let theme = Theme::of(ui);
    let motto_height = |(host, cell): &(&Host, Rect)| {
        let width = cell.width() - PADDING * 2.0;
        widgets::centred(ui, &phrases::motto(host), theme.small(), theme.colours.ink, width)
            .size()
            .y
    };
    let motto_height = cells.iter().map(motto_height).fold(0.0, f32::max);
    let mut height = 0.0;
    for (host, cell) in cells {
        let background = ui.painter().add(Shape::Noop);
        let inner = cell.with_max_y(f32::INFINITY).shrink(PADDING);
        let panel = &mut widgets::inside(ui, inner);
        panel.spacing_mut().item_spacing.y = GAP;
        heading(panel, view, map, host);
        let motto = widgets::row(panel, motto_height);
        let motto = &mut widgets::inside(panel, motto);
        widgets::text(motto, &phrases::motto(host), theme.small(), theme.colours.on_night);
        levels(panel, view, map, host);
        let area = cell.with_max_y(panel.min_rect().bottom() + PADDING);
        ui.painter().set(background, Shape::rect_filled(area, 18, theme.colours.glass));
        height = area.height();
    }
    height
}

fn heading(ui: &mut Ui, view: &mut View, map: &Map, host: &'static Host) {
    let theme = Theme::of(ui);
    let host_view = view_of(host);
    let name_height = theme.subheading().size * 1.25;
    let area = widgets::row(ui, PORTRAIT_HEIGHT.max(name_height + Theme::TARGET));
    // Some hosts hold something out to their right.
    let portrait = Rect::from_min_size(area.min - vec2(8.0, 0.0), Vec2::splat(PORTRAIT_HEIGHT));
    widgets::picture(ui, portrait, 1.0, host_view.portrait);
    let beside = area.with_min_x(portrait.right() + PORTRAIT_HEIGHT * 0.3);
    let mut name = Rect::from_center_size(beside.center(), vec2(beside.width(), name_height));
    if map.seen_ideas.contains(&host) {
        let (top, under) = beside.split_top_bottom_at_y(beside.bottom() - Theme::TARGET);
        name = top.with_min_y(top.bottom() - name_height);
        idea_link(ui, view, host, under);
    }
    // The darkest of the hosts' colours is too dim to read on glass as it is.
    let colour = theme.colours.of_ink(host_view.ink).lerp_to_gamma(theme.colours.card.face, 0.25);
    widgets::text(&mut widgets::inside(ui, name), &phrases::host(host), theme.subheading(), colour);
}

fn idea_link(ui: &Ui, view: &mut View, host: &'static Host, room: Rect) {
    let theme = Theme::of(ui);
    let amber = theme.colours.amber.face;
    let mut label = t!("puzzle-see-idea");
    if widgets::text_width(ui, &label, &theme.small()) > room.width() {
        label = t!("map-idea-short");
    }
    let words = ui.painter().layout_no_wrap(label, theme.small(), amber);
    let area = room.with_max_x(room.left() + words.size().x.max(Theme::TARGET));
    let name = t!("labelled", name = phrases::host(host), value = t!("puzzle-see-idea"));
    let response =
        widgets::pressable(ui, area, view.id("idea").with(host.name), &name, Sense::click());
    let text = Align2::LEFT_CENTER.align_size_within_rect(words.size(), area);
    ui.painter().galley(text.min, words, amber);
    ui.painter().hline(
        text.x_range(),
        text.bottom(),
        (if response.hovered() { 2.0 } else { 1.0 }, amber),
    );
    widgets::focus_ring(ui, &response, Theme::CORNER.into(), amber);
    if response.clicked() {
        view.choose(Go::Idea(host));
    }
}

fn levels(ui: &mut Ui, view: &mut View, map: &Map, host: &'static Host) {
    let height = Theme::of(ui).subheading().size * 1.2 + 28.0;
    for levels in Level::all_of(host).collect::<Vec<_>>().chunks(LEVELS_A_ROW) {
        let areas = widgets::columns(widgets::row(ui, height), LEVELS_A_ROW, GAP);
        for (level, area) in levels.iter().zip(areas) {
            if level_button(ui, view, map, level, area) {
                bookmark::leave_at(ui, view, level, area);
                view.choose(Go::to(level));
            }
        }
    }
}

fn level_button(ui: &Ui, view: &View, map: &Map, level: &Level, area: Rect) -> bool {
    let theme = Theme::of(ui);
    let painter = ui.painter();
    let earned = map.progress.stars(level);
    let colours = theme.colours;
    let name = map.level_in_words(level);
    let id = bookmark::button_id(view, level);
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
