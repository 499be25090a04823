//! The review's screen: two panels on the night sky, and a card with the buttons.

use bevy_egui::egui::{Align, Frame, Layout, Margin, Rect, Sense, Ui, Vec2, vec2};

use super::pile;
use crate::common::words::t;
use crate::programs::puzzles::flow::help::panels::{Comparison, Panel, Row};
use crate::programs::puzzles::view::hosts::view_of;
use crate::shell::dialog::Rank;
use crate::window::dialog::card::{self, Card};
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

const WIDEST_PAGE: f32 = 1200.0;
/// It leaves the corner free for the Home button.
const WIDEST_CARD: f32 = 1100.0;
const PANEL_CORNER: u8 = 18;

/// On a wide screen the panels stand side by side, and the card under them explains. On a narrow
/// one they make a column, with the explanation between them.
pub fn draw(ui: &mut Ui, view: &mut View, comparison: &Comparison) {
    let theme = Theme::of(ui);
    let is_wide = view.layout.has_two_columns(&theme) && !view.layout.is_sideways();
    let has_words_on_card = is_wide || view.layout.has_stage_beside(Place::WithBoard, &theme);
    let mut dialog = view.dialog.clone();
    if is_wide {
        // One row holds every button, which leaves more height for the piles.
        let asides = dialog.choices.iter_mut().filter(|choice| choice.rank == Rank::Aside);
        asides.for_each(|choice| choice.rank = Rank::Plain);
    }
    view.draw_as(&dialog, |view| button_card(ui, view, has_words_on_card));

    let page = view.layout.stage.shrink(theme.roomy_or_compact(16.0, 10.0));
    let page = page.shrink2(vec2((page.width() - theme.scaled(WIDEST_PAGE)).max(0.0) / 2.0, 0.0));
    card::scroll(ui, view.id("piles"), page, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(theme.gap());
        title(ui, view);
        if is_wide {
            ui.columns_const(|[left, right]| {
                panel(left, comparison, &comparison.slip);
                key(left, comparison);
                panel(right, comparison, &comparison.better);
            });
            return;
        }
        panel(ui, comparison, &comparison.slip);
        key(ui, comparison);
        if !has_words_on_card {
            frame(&theme).fill(theme.colours.card.face).show(ui, |ui| explanation(ui, view));
        }
        panel(ui, comparison, &comparison.better);
    });
}

fn button_card(ui: &mut Ui, view: &mut View, has_words: bool) {
    let width = if has_words { WIDEST_CARD } else { Card::width(false) };
    let mut card = Card::begin(ui, view.id("card"), view.layout, Place::WithBoard, width);
    if has_words {
        card.content(ui, |ui| explanation(ui, view));
        card.footer(ui, |ui| choices::buttons(ui, view));
    } else {
        card.content(ui, |ui| choices::buttons(ui, view));
    }
    card.end(ui);
}

fn explanation(ui: &mut Ui, view: &mut View) {
    ui.set_width(ui.available_width());
    for words in &view.dialog.lines {
        widgets::paragraph(ui, words);
    }
    // A lesser choice is the same button here as it is in a wide screen's row.
    let mut lesser = view.dialog.clone();
    for choice in &mut lesser.choices {
        choice.rank = if choice.rank == Rank::Aside { Rank::Plain } else { Rank::Staged };
    }
    view.draw_as(&lesser, |view| choices::buttons(ui, view));
}

/// The title, with × at the right.
fn title(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), Theme::TARGET));
    let close = line.with_min_x(line.right() - Theme::TARGET);
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(line.size() - vec2(Theme::TARGET, 0.0), layout, |ui| {
        widgets::text(ui, &view.dialog.title, theme.heading(), colours.card.face);
    });
    let response = widgets::pressable(ui, close, view.id("close"), &t!("close"), Sense::click());
    let fill = if response.hovered() { colours.glass_lit } else { colours.glass };
    ui.painter().circle_filled(close.center(), 18.0, fill);
    Icon::Cross.paint(ui.painter(), close.center(), 18.0, colours.on_night);
    widgets::focus_ring(ui, &response, Theme::TARGET / 2.0, colours.card.face);
    if response.clicked() {
        view.chosen = Some(view.dialog.escape.clone());
    }
}

fn frame(theme: &Theme) -> Frame {
    Frame::new().corner_radius(PANEL_CORNER).inner_margin(theme.roomy_or_compact(12.0, 8.0))
}

fn panel(ui: &mut Ui, comparison: &Comparison, panel: &Panel) {
    let theme = Theme::of(ui);
    frame(&theme).fill(theme.colours.glass).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            panel_heading(ui, comparison, panel);
            // All piles are laid out alike, so that they are easy to compare.
            let room = ui.available_width();
            let is_one_line = comparison.piles().all(|row| pile::one_line_width(ui, row) <= room);
            for (index, row) in panel.rows.iter().enumerate() {
                ui.push_id((&panel.heading, index), |ui| match row {
                    Row::Pile(row) => {
                        pile::draw(ui, &*comparison.puzzle, panel.played, row, is_one_line)
                    }
                    Row::Remark(words) => remark(ui, words),
                });
            }
        });
    });
}

fn key(ui: &mut Ui, comparison: &Comparison) {
    if comparison.piles().any(|pile| pile.last_guess.is_some()) {
        remark(ui, &t!("review-last-guess"));
    }
}

fn remark(ui: &mut Ui, words: &str) {
    let theme = Theme::of(ui);
    widgets::text(ui, words, theme.small(), theme.colours.on_night);
}

/// Whose move it is, and the move on a plate in the host's colour. They share a line if they fit.
fn panel_heading(ui: &mut Ui, comparison: &Comparison, panel: &Panel) {
    let theme = Theme::of(ui);
    let font = theme.subheading();
    let margin = Margin::symmetric(14, 3);
    let plate = Frame::new()
        .fill(theme.colours.of_ink(view_of(comparison.host).ink))
        .corner_radius(Theme::CORNER)
        .inner_margin(margin);
    let words = [&panel.heading, &panel.label].map(|words| widgets::text_width(ui, words, &font));
    let spare = ui.available_width() - words.iter().sum::<f32>() - margin.sum().x - theme.gap();
    let has_room_for = |words| widgets::text_width(ui, words, &theme.small()) + theme.gap() < spare;
    let (beside, under) = match panel.alternatives.as_deref() {
        Some(words) if has_room_for(words) => (Some(words), None),
        other => (None, other),
    };
    let parts = |ui: &mut Ui| {
        widgets::text(ui, &panel.heading, font.clone(), theme.colours.card.face);
        plate.show(ui, |ui| widgets::text(ui, &panel.label, font.clone(), theme.colours.ink));
        if let Some(words) = beside {
            remark(ui, words);
        }
    };
    if spare > 1.0 {
        let height = ui.fonts_mut(|fonts| fonts.row_height(&font)) + margin.sum().y;
        let line = vec2(ui.available_width(), height);
        ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), parts);
    } else {
        parts(ui);
    }
    if let Some(words) = under {
        remark(ui, words);
    }
}
