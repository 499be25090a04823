//! Draws the teacher's picker: a card for each puzzle, and those that are chosen.

use std::sync::Arc;

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Align2, Rect, Sense, Shape, StrokeKind, Ui, Vec2, vec2};

use super::hosts::view_of;
use super::maker::my_puzzles::paint_picture;
use super::maker::verdict::paint_bars;
use crate::common::words::t;
use crate::programs::puzzles::editors::editor::Part;
use crate::programs::puzzles::flow::picker::candidate::Candidate;
use crate::programs::puzzles::flow::picker::dialog::{Pick, Picker};
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip};

const NARROWEST_CARD: f32 = 260.0;
const PADDING: f32 = 11.0;
const PICTURE: f32 = 56.0;
const TILES_HEIGHT: f32 = 14.0;
const METER: Vec2 = vec2(76.0, 9.0);

pub fn draw(ui: &mut Ui, view: &mut View, picker: &Picker) {
    let theme = Theme::of(ui);
    // With room to spare, what is chosen stays in view. It never moves the shelf.
    let pins_chosen = view.layout.has_two_columns(&theme) && !view.layout.is_cramped(&theme);
    let mut card = Card::filling(ui, view.id("card"), view.layout);
    card.content(ui, |ui| {
        standard::heading(ui, view);
        choices::asides(ui, view);
        widgets::aside(ui, &picker.remark());
        shelf(ui, view, picker);
        if !pins_chosen {
            ui.add_space(theme.gap());
            chosen(ui, view, picker);
        }
    });
    card.footer(ui, |ui| {
        if pins_chosen {
            chosen(ui, view, picker);
        } else if !view.layout.is_cramped(&theme) {
            widgets::aside(ui, &picker.count_in_words());
        }
        choices::buttons(ui, view);
    });
    card.end(ui);
}

fn chosen(ui: &mut Ui, view: &mut View, picker: &Picker) {
    widgets::subheading(ui, &picker.count_in_words());
    let chip = |(number, candidate): (usize, &Arc<Candidate>)| Chip {
        is_on: Some(true),
        ..Chip::new(
            view.id("chosen").with(&candidate.name),
            t!("puzzle-picker-chosen", number, title = candidate.title),
        )
    };
    let chips: Vec<_> = (1..).zip(&picker.chosen).map(chip).collect();
    if chips.is_empty() {
        let line = widgets::aside(ui, &t!("puzzle-picker-none-chosen")).rect;
        ui.add_space((Theme::TARGET - line.height()).max(0.0));
    }
    let pressed = widgets::chips(ui, &chips, false);
    if let Some(place) = chips.iter().position(|chip| Some(chip.id) == pressed) {
        view.choose(Pick::Toggle(picker.chosen[place].clone()));
    }
}

fn shelf(ui: &mut Ui, view: &mut View, picker: &Picker) {
    let theme = Theme::of(ui);
    let columns = ((ui.available_width() / theme.scaled(NARROWEST_CARD)) as usize).clamp(1, 4);
    for line in picker.shelf.chunks(columns) {
        ui.add_space(theme.gap());
        let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
        let mut height = 0.0;
        let mut drawn = Vec::new();
        for (candidate, cell) in line.iter().zip(widgets::columns(free, columns, theme.gap())) {
            let background = ui.painter().add(Shape::Noop);
            let inner = &mut widgets::inside(ui, cell.shrink(PADDING));
            contents(inner, candidate);
            height = (inner.min_rect().height() + PADDING * 2.0).max(height);
            drawn.push((candidate, background, cell));
        }
        widgets::row(ui, height);
        for (candidate, background, cell) in drawn {
            let area = cell.with_max_y(cell.top() + height);
            let place = picker.place_of(candidate);
            let id = view.id("puzzle").with(&candidate.name);
            let response = widgets::pressable(ui, area, id, &candidate.label(), Sense::click());
            ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(place.is_some().into()));
            ui.painter().set(background, face(&theme, area, place.is_some() || response.hovered()));
            if let Some(place) = place {
                paint_number(ui, area, place + 1);
            }
            widgets::focus_ring(ui, &response, Theme::CORNER.into(), theme.colours.focus);
            if response.clicked() {
                view.choose(Pick::Toggle(candidate.clone()));
            }
        }
    }
}

fn face(theme: &Theme, area: Rect, is_lit: bool) -> RectShape {
    let colours = theme.colours;
    let edge = (2.0, if is_lit { colours.focus } else { colours.card.lip });
    RectShape::new(area, Theme::CORNER, colours.field, edge, StrokeKind::Inside)
}

/// A chosen puzzle's place in the order of play.
fn paint_number(ui: &Ui, card: Rect, number: usize) {
    let theme = Theme::of(ui);
    let radius = theme.scaled(14.0);
    let centre = card.right_top() + vec2(-1.0, 1.0) * (radius + 6.0);
    ui.painter().circle_filled(centre, radius, theme.colours.focus);
    ui.painter().text(centre, Align2::CENTER_CENTER, number, theme.button(), theme.colours.field);
}

fn contents(ui: &mut Ui, candidate: &Candidate) {
    let theme = Theme::of(ui);
    let whole = ui.max_rect();
    // Large text needs the whole width.
    let has_picture = whole.width() >= theme.scaled(PICTURE * 4.0);
    let mut beside = whole;
    if has_picture {
        let square = Rect::from_min_size(whole.min, Vec2::splat(PICTURE));
        paint_picture(ui, square, candidate.host, &candidate.parts);
        beside.min.x = square.right() + theme.gap();
    }
    let words = &mut widgets::inside(ui, beside);
    widgets::text(words, &candidate.title, theme.button(), theme.colours.ink);
    meter(words, candidate);
    // An empty line holds the target's place, so that no card moves when it is known.
    widgets::aside(words, candidate.rating().map_or(" ", |rating| &rating.target));
    widgets::row(ui, words.min_rect().height().max(PICTURE));
    tiles(ui, candidate);
    widgets::aside(ui, &candidate.summary);
}

/// The bars of hardness, with its name beside them if there is room.
fn meter(ui: &mut Ui, candidate: &Candidate) {
    let theme = Theme::of(ui);
    let verdict = candidate.verdict();
    let hardness = candidate.rating().map(|rating| rating.hardness);
    let indent = METER.x + theme.gap();
    let fits = indent + widgets::text_width(ui, &verdict, &theme.small()) < ui.available_width();
    let line = if fits {
        let beside = ui.available_rect_before_wrap().with_min_x(ui.cursor().left() + indent);
        let words = widgets::aside(&mut widgets::inside(ui, beside), &verdict).rect;
        widgets::row(ui, words.height())
    } else {
        widgets::aside(ui, &verdict);
        widgets::row(ui, METER.y + 4.0)
    };
    paint_bars(
        ui,
        Align2::LEFT_CENTER.align_size_within_rect(METER, line),
        candidate.host,
        hardness,
    );
}

/// The puzzle's numbers as a row of small tiles. One that is knocked out is low, and a price is a bar.
fn tiles(ui: &mut Ui, candidate: &Candidate) {
    let Some(heights) = candidate.parts.iter().find_map(tile_heights) else { return };
    let colour = Theme::of(ui).colours.of_ink(view_of(candidate.host).ink);
    let line = widgets::row(ui, TILES_HEIGHT);
    let step = (line.width() / heights.len() as f32).min(TILES_HEIGHT);
    let line = line.with_max_x(line.left() + step * heights.len() as f32);
    for (height, tile) in heights.iter().zip(widgets::columns(line, heights.len(), step * 0.2)) {
        ui.painter().rect_filled(tile.with_min_y(tile.bottom() - height * TILES_HEIGHT), 2, colour);
    }
}

/// Each is a share of the row's height.
fn tile_heights(part: &Part) -> Option<Vec<f32>> {
    match part {
        Part::Range(count) => Some(vec![1.0; usize::from(*count)]),
        Part::Numbers(numbers) => {
            Some(numbers.iter().map(|number| if number.is_on { 1.0 } else { 0.2 }).collect())
        }
        Part::Prices(prices) => {
            let highest = f32::from(prices.iter().map(|price| price.value).max()?);
            Some(prices.iter().map(|price| f32::from(price.value) / highest).collect())
        }
        _ => None,
    }
}
