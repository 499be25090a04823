//! Draws the hosts to pick from: as tabs on a large screen, and else as one button and a list.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::controls::{CORNER, grid, lit};
use crate::common::words::t;
use crate::programs::puzzles::editors::EDITORS;
use crate::programs::puzzles::flow::maker::screen::{Edit, HostList};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::Host;
use crate::programs::puzzles::view::hosts::view_of;
use crate::window::dialog::standard::{self, Extras};
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const PORTRAIT: f32 = 62.0;
const MARGIN: f32 = 8.0;

fn tab_height(theme: &Theme) -> f32 {
    PORTRAIT + theme.button().size * 1.2 + MARGIN * 1.5
}

pub fn narrowest_tab(ui: &Ui) -> f32 {
    let font = Theme::of(ui).button();
    let names =
        EDITORS.iter().map(|editor| widgets::text_width(ui, &phrases::host(editor.host), &font));
    names.fold(PORTRAIT, f32::max) + MARGIN
}

fn tab(ui: &Ui, view: &mut View, area: Rect, host: &'static Host, is_chosen: bool) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let name = phrases::host(host);
    let id = view.id("host").with(host.name);
    let response = widgets::pressable(ui, area, id, &name, Sense::click());
    ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(is_chosen.into()));
    let (fill, ink) = match is_chosen {
        true => (colours.selected, colours.ink),
        false => (colours.glass, colours.on_night),
    };
    ui.painter().rect_filled(area, CORNER, lit(ui, fill, response.hovered()));
    let inner = area.shrink(MARGIN * 0.75);
    widgets::picture(ui, inner.with_max_y(inner.top() + PORTRAIT), 1.0, view_of(host).portrait);
    ui.painter().text(inner.center_bottom(), Align2::CENTER_BOTTOM, name, theme.button(), ink);
    widgets::focus_ring(ui, &response, CORNER, colours.amber.lip);
    if response.clicked() {
        view.choose(Edit::Host(host));
    }
}

pub fn draw_tabs(ui: &mut Ui, view: &mut View, chosen: &Host) {
    let line = widgets::row(ui, tab_height(&Theme::of(ui)));
    for (editor, area) in EDITORS.iter().zip(widgets::columns(line, EDITORS.len(), MARGIN)) {
        tab(ui, view, area, editor.host, editor.host == chosen);
    }
}

pub fn draw_list(ui: &mut Ui, view: &mut View, &HostList(chosen): &HostList) {
    let tabs = |ui: &mut Ui, view: &mut View| {
        let width = narrowest_tab(ui).max(ui.available_width() / 4.0 - MARGIN);
        let cell = vec2(width.min(ui.available_width()), tab_height(&Theme::of(ui)));
        for (editor, area) in EDITORS.iter().zip(grid(ui, EDITORS.len(), cell)) {
            tab(ui, view, area, editor.host, editor.host == chosen);
        }
    };
    standard::draw(ui, view, Extras { under_heading: &tabs, ..Extras::NONE });
}

/// The portrait and the arrow. The name is shown too if there is room.
pub const NARROWEST_BUTTON: f32 = Theme::TARGET + MARGIN * 3.0;

/// The chosen host, with an arrow that promises the others.
pub fn draw_button(ui: &Ui, view: &mut View, area: Rect, host: &Host) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let name = phrases::host(host);
    let spoken = t!("maker-other-host", host = name.as_str());
    let response = widgets::pressable(ui, area, view.id("hosts"), &spoken, Sense::click());
    ui.painter().rect_filled(
        area.shrink2(vec2(0.0, 2.0)),
        CORNER,
        lit(ui, colours.card.face, response.hovered()),
    );
    let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(Theme::TARGET), area);
    widgets::picture(ui, portrait.shrink(4.0), 1.0, view_of(host).portrait);
    if NARROWEST_BUTTON + widgets::text_width(ui, &name, &theme.button()) <= area.width() {
        let start = portrait.right_center() + vec2(MARGIN / 2.0, 0.0);
        ui.painter().text(start, Align2::LEFT_CENTER, name, theme.button(), colours.ink);
    }
    // A negative size turns the icon upside down.
    widgets::Icon::Up.paint(
        ui.painter(),
        area.right_center() - vec2(MARGIN * 1.3, 0.0),
        -11.0,
        colours.ink,
    );
    widgets::focus_ring(ui, &response, CORNER, colours.amber.face);
    if response.clicked() {
        view.choose(Edit::ListHosts);
    }
}
