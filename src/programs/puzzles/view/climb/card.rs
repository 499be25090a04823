//! The card by the mountain: the step, the latest results, the next host, and the buttons.

use bevy_egui::egui::{self, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::mountain;
use crate::programs::puzzles::flow::climb::mountain::{Mountain, Outlook};
use crate::programs::puzzles::view::hosts::view_of;
use crate::shell::dialog::Rank;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::{Layout, Place};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

const WIDTH: f32 = 400.0;
const NARROWEST_MOUNTAIN: f32 = 200.0;
const RESULTS_A_ROW: usize = 10;

pub fn draw(ui: &mut Ui, view: &mut View, body: &Mountain) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let column = theme.scaled(WIDTH) + theme.roomy_or_compact(80.0, 16.0);
    let is_beside = screen.width() > screen.height().max(column + NARROWEST_MOUNTAIN);
    let mut card = if is_beside {
        let (left, right) = screen.split_left_right_at_x(screen.right() - column);
        mountain::draw(ui, left, screen, body);
        let layout = &mut Layout { screen: right, ..*view.layout };
        Card::begin(ui, view.id("card"), layout, Place::Centre, WIDTH)
    } else {
        mountain::draw(ui, view.layout.stage, screen, body);
        Card::begin(ui, view.id("card"), view.layout, Place::WithStage, WIDTH)
    };
    // The mascot is on the mountain.
    view.layout.host_spot = None;
    card.content(ui, |ui| {
        standard::heading(ui, view);
        choices::asides(ui, view);
        if let Some(outlook) = &body.outlook {
            draw_results(ui, outlook);
            draw_next(ui, outlook);
        }
    });
    card.footer(ui, |ui| match body.outlook {
        Some(_) => draw_buttons(ui, view),
        None => choices::buttons(ui, view),
    });
    card.end(ui);
}

/// A disc for each target that was met, and a diamond for each miss.
fn draw_results(ui: &mut Ui, outlook: &Outlook) {
    if outlook.changes.is_empty() {
        return;
    }
    let theme = Theme::of(ui);
    let row = widgets::row(ui, theme.roomy_or_compact(44.0, 30.0));
    for (change, cell) in outlook.changes.iter().zip(widgets::columns(row, RESULTS_A_ROW, 0.0)) {
        let radius = cell.size().min_elem() * 0.38;
        if change.met_target() {
            ui.painter().circle_filled(cell.center(), radius, theme.colours.right.face);
        } else {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
            let corners = corners.map(|way| cell.center() + way * radius * 1.15).into();
            let colour = theme.colours.too_high.face;
            ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
    widgets::name(ui, row, &outlook.changes_in_words());
}

fn draw_next(ui: &mut Ui, outlook: &Outlook) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let [kind, name, motto] = &outlook.about_next;
    let portrait = theme.by_screen(112.0, 76.0, 60.0);
    ui.add_space(theme.gap());
    let padding = theme.roomy_or_compact(16.0, 8.0);
    let panel = egui::Frame::new().fill(colours.soft).corner_radius(Theme::CORNER);
    panel.inner_margin(padding).show(ui, |ui| {
        let whole = ui.available_rect_before_wrap();
        // Large text needs the whole width. Some hosts hold something out to their right.
        let has_portrait = whole.width() - portrait * 1.25 > theme.scaled(150.0);
        let indent = if has_portrait { portrait * 1.25 } else { 0.0 };
        let beside = whole.with_min_x(whole.left() + indent).with_max_y(f32::INFINITY);
        let words = &mut widgets::inside(ui, beside);
        words.spacing_mut().item_spacing.y = 0.0;
        widgets::text(words, kind, theme.small(), colours.quiet_ink);
        widgets::text(words, name, theme.subheading(), colours.ink);
        if !motto.is_empty() {
            widgets::text(words, motto, theme.small(), colours.quiet_ink);
        }
        let row = widgets::row(ui, words.min_rect().height().max(portrait));
        if has_portrait && let Some(host) = outlook.host {
            let centre = row.left_center() + vec2(portrait / 2.0, 0.0);
            let area = Rect::from_center_size(centre, Vec2::splat(portrait));
            widgets::picture(ui, area, 1.0, view_of(host).portrait);
        }
    });
}

/// Play has a line to itself, and the others share one if they fit.
fn draw_buttons(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let choices = &view.dialog.choices;
    let room = ui.available_width();
    let half = (room - theme.gap()) / 2.0;
    let fits_half = choices.iter().all(|choice| Button::width(ui, &choice.label) <= half);
    let indices: Vec<_> = (0..choices.len()).collect();
    ui.spacing_mut().item_spacing.y = theme.gap();
    for line in indices.chunk_by(|&left, _| fits_half && choices[left].rank != Rank::Main) {
        let row = widgets::row(ui, Button::height(ui, &choices[line[0]].label, room));
        for (&index, area) in line.iter().zip(widgets::columns(row, line.len(), theme.gap())) {
            let choice = &choices[index];
            let paint = (choice.rank == Rank::Main).then_some(theme.colours.amber);
            if Button::new(view.choice_id(index), &choice.label).painted(paint).show(ui, area) {
                view.press(index);
            }
        }
    }
}
