//! Shares the screen out between the hosts, the workbench and the verdict.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::bar::{self, Item};
use super::controls::sentence;
use super::{hosts, verdict, workbench};
use crate::programs::puzzles::editors::EDITORS;
use crate::programs::puzzles::flow::maker::screen::MakerBody;
use crate::window::dialog::card::{self, Card, RING_ROOM};
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// These three are at the usual text size.
const WIDEST: f32 = 1200.0;
const CARD_WIDTH: f32 = 370.0;
/// On a lower screen, nothing is kept in view while the workbench scrolls.
const ROOMY_HEIGHT: f32 = 520.0;
/// Seven targets, which a burrow needs.
const NARROWEST_WORKBENCH: f32 = Theme::TARGET * 7.0;
const NARROWEST_CARD: f32 = 220.0;
const PANEL_CORNER: u8 = 20;

pub fn draw(ui: &mut Ui, view: &mut View, body: &MakerBody) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let mut page = screen.shrink(theme.roomy_or_compact(20.0, RING_ROOM));
    page = page.shrink2(vec2((page.width() - theme.scaled(WIDEST)).max(0.0) / 2.0, 0.0));
    let is_tall = screen.height() >= theme.scaled(ROOMY_HEIGHT);
    let tabs_fit = (hosts::narrowest_tab(ui) + theme.gap()) * EDITORS.len() as f32 <= page.width();
    let card_fits_beside =
        page.width() >= NARROWEST_WORKBENCH + theme.scaled(NARROWEST_CARD) + 20.0;
    if is_tall && tabs_fit && view.layout.has_two_columns(&theme) {
        draw_large(ui, view, body, page);
    } else if card_fits_beside && screen.width() > screen.height() {
        let width = (page.width() * 0.4).max(theme.scaled(NARROWEST_CARD));
        let (left, right) = page.split_left_right_at_x(page.right() - width);
        draw_small(ui, view, body, left.with_max_x(left.right() - RING_ROOM * 1.5), false);
        side_card(ui, view, body, right, true);
    } else if is_tall {
        let mut card = Card::strip(ui, view.id("card"), view.layout, Card::width(false));
        card.content(ui, |ui| verdict::draw(ui, body, true));
        card.footer(ui, |ui| choices::buttons(ui, view));
        card.end(ui);
        draw_small(ui, view, body, page.with_max_y(view.layout.stage.bottom() - RING_ROOM), false);
    } else {
        draw_small(ui, view, body, page, true);
    }
    view.layout.host_spot = None;
}

fn draw_large(ui: &mut Ui, view: &mut View, body: &MakerBody, page: Rect) {
    let theme = Theme::of(ui);
    let gap = theme.gap() * 1.5;
    let mut top = widgets::inside(ui, page);
    top.spacing_mut().item_spacing.y = theme.gap();
    let tools = [Item::Undo, Item::Surprise, Item::MyPuzzles];
    bar::draw(&mut top, view, body, &[&[Item::Back, Item::Title], &tools[..]].concat());
    hosts::draw_tabs(&mut top, view, body.editor.host);
    let below = page.with_min_y(top.min_rect().bottom() + gap);
    let width = theme.scaled(CARD_WIDTH).min(below.width() * 0.4);
    let panel = below.with_max_x(below.right() - width - gap);
    ui.painter().rect_filled(panel, PANEL_CORNER, theme.colours.glass.gamma_multiply(0.6));
    let inner = panel.shrink(gap);
    card::scroll(ui, view.id("workbench"), inner, |ui| {
        workbench::draw(ui, view, body, inner.height())
    });
    side_card(ui, view, body, below.with_min_x(below.right() - width), false);
}

/// One column that scrolls.
fn draw_small(ui: &mut Ui, view: &mut View, body: &MakerBody, area: Rect, holds_verdict: bool) {
    let theme = Theme::of(ui);
    card::scroll(ui, view.id("workbench"), area, |ui| {
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 0.0;
        bar::draw(ui, view, body, &[Item::BackArrow, Item::Title, Item::MyPuzzles]);
        bar::draw(ui, view, body, &[Item::Host, Item::Undo, Item::Surprise]);
        ui.add_space(theme.gap());
        let spare_height = area.height() - (ui.cursor().top() - top);
        workbench::draw(ui, view, body, spare_height);
        if holds_verdict {
            let frame =
                egui::Frame::new().fill(theme.colours.card.face).corner_radius(PANEL_CORNER);
            frame.inner_margin(Card::strip_padding(&theme)).show(ui, |ui| {
                verdict::draw(ui, body, true);
                let height = verdict::stacked_buttons_height(ui, view, ui.available_width());
                let buttons = widgets::row(ui, height);
                verdict::draw_stacked_buttons(ui, view, buttons, body);
            });
        }
        sentence(ui, &body.rule(), theme.small());
    });
}

fn side_card(ui: &mut Ui, view: &mut View, body: &MakerBody, area: Rect, is_brief: bool) {
    let theme = Theme::of(ui);
    card::paint(ui, area);
    let inner = area.shrink(Card::strip_padding(&theme) * 1.2);
    let height = verdict::stacked_buttons_height(ui, view, inner.width());
    let (words, buttons) = inner.split_top_bottom_at_y(inner.bottom() - height);
    card::scroll(ui, view.id("verdict"), words, |ui| {
        verdict::draw(ui, body, is_brief);
        if !is_brief {
            ui.add_space(theme.gap());
            widgets::aside(ui, &body.rule());
        }
    });
    verdict::draw_stacked_buttons(ui, view, buttons, body);
}
