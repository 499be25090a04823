//! The hub: a card for every program.

use bevy_egui::egui::{self, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::theme::Theme;
use super::view::View;
use super::widgets::{self, Button};
use super::{card, choices, face};
use crate::common::words::t;
use crate::shell::catalogue::{Entry, Shelf};
use crate::shell::hub::{Menu, Open};

const WIDEST: f32 = 1060.0;
/// A page this wide has four columns, and the ways to guess stand beside the large card.
const FOUR_COLUMNS: f32 = 860.0;
const FLOOR: f32 = 30.0;
const HOST: Vec2 = vec2(72.0, 82.0);

/// A choice's index in the dialog, and its entry.
type Offer = (usize, Entry);

pub fn draw(ui: &mut Ui, view: &mut View, menu: &Menu) {
    let (theme, screen) = (Theme::of(ui), view.layout.screen);
    let margin = theme.roomy_or_compact(22.0, 14.0);
    let width = theme.scaled(WIDEST).min(screen.width() - margin * 2.0);
    let page = Rect::from_center_size(screen.center(), vec2(width, screen.height() - margin * 2.0));
    let height = card::scroll(ui, view.id("hub"), page, |ui| fill_page(ui, view, menu));
    let feet = pos2(page.left() + width * 0.2, screen.bottom() - FLOOR + 3.0);
    let spot = Rect::from_min_size(feet - vec2(0.0, HOST.y), HOST);
    view.layout.host_spot = (page.top() + height < spot.top()).then_some(spot);
    view.layout.floor =
        view.layout.host_spot.map(|_| screen.with_min_y(screen.bottom() - FLOOR).expand(1.0));
}

fn fill_page(ui: &mut Ui, view: &mut View, menu: &Menu) {
    let theme = Theme::of(ui);
    let gap = theme.roomy_or_compact(14.0, 10.0);
    let choices = view.dialog.choices.iter().enumerate();
    let offers: Vec<Offer> = choices
        .filter_map(|(index, choice)| Some((index, choice.answer.get::<Open>()?.0)))
        .collect();
    let on = |shelf| -> Vec<_> {
        offers.iter().copied().filter(|(_, entry)| entry.shelf == shelf).collect()
    };
    let (lead, guessing, more) = (offers[0], &on(Shelf::Guessing), &on(Shelf::More));
    masthead(ui, view, menu);
    ui.add_space(theme.roomy_or_compact(gap, 4.0));
    ui.spacing_mut().item_spacing.y = gap;
    let columns = match ui.available_width() {
        width if width >= theme.scaled(FOUR_COLUMNS) => 4,
        width if width >= theme.scaled(330.0) => 2,
        _ => 1,
    };
    if columns == 4 {
        let halves: Vec<_> = widgets::columns(ui.available_rect_before_wrap(), 2, gap).collect();
        let height = hero(&mut widgets::inside(ui, halves[0]), view, lead);
        let beside = &mut widgets::inside(ui, halves[1]);
        grid(beside, view, guessing, 2, (height - gap) / 2.0);
        widgets::row(ui, height.max(beside.min_rect().height()));
    } else {
        hero(ui, view, lead);
        grid(ui, view, guessing, columns, 0.0);
    }
    if !more.is_empty() {
        widgets::text(ui, &t!("hub-more"), theme.body(), theme.colours.on_night);
        grid(ui, view, more, columns, 0.0);
    }
}

/// The title, and a pill for each choice that is not a card: beside it, or all but one below.
fn masthead(ui: &mut Ui, view: &mut View, menu: &Menu) {
    let theme = Theme::of(ui);
    let font = theme.display(theme.roomy_or_compact(46.0, 36.0));
    let title = widgets::text(ui, &view.dialog.title, font, theme.colours.amber.face).rect;
    let face = Rect::from_center_size(title.right_center() + vec2(30.0, 0.0), Vec2::splat(36.0));
    menu.look.inspect(|look| face::paint(ui, face.center(), face.width(), *look));
    let title = if menu.look.is_some() { title.union(face) } else { title };
    let chips = choices::aside_chips(view);
    let left_of = |ui: &Ui, chips| ui.max_rect().right() - widgets::chips_width(ui, chips) - 1.0;
    let fits = |first: &usize| left_of(ui, &chips[*first..]) > title.right() + 16.0;
    let first_beside = [0, chips.len() - 1].into_iter().find(fits).unwrap_or(chips.len());
    let (below, beside) = chips.split_at(first_beside);
    let corner = pos2(left_of(ui, beside), title.center().y - Theme::TARGET / 2.0);
    let by_title = &mut widgets::inside(ui, Rect::from_min_max(corner, ui.max_rect().max));
    let pressed = widgets::chips(by_title, beside, true);
    let pressed = widgets::chips(ui, below, true).or(pressed);
    choices::press_chip(view, pressed);
}

/// The large card, for the lead. Returns its height.
fn hero(ui: &mut Ui, view: &mut View, (index, entry): Offer) -> f32 {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let padding = theme.roomy_or_compact(28.0, 14.0);
    let background = ui.painter().add(egui::Shape::Noop);
    let content = &mut padded(ui, ui.available_rect_before_wrap(), padding);
    let font = theme.display(theme.roomy_or_compact(38.0, 28.0));
    widgets::text(content, &t!("hub-lead"), font, colours.ink);
    widgets::text(content, &(entry.blurb)(), theme.body(), colours.quiet_ink);
    content.add_space(padding - 4.0);
    let strip = widgets::row(content, theme.roomy_or_compact(54.0, 38.0));
    widgets::picture(content, strip, 1.0, entry.picture);
    content.add_space(padding - 2.0);
    let mut line = widgets::row(content, theme.control_height());
    if !theme.is_compact {
        line.set_width(theme.scaled(200.0).min(line.width()));
    }
    let area = widgets::row(ui, content.min_rect().height() + padding * 2.0);
    ui.painter().set(background, egui::Shape::rect_filled(area, 20, colours.card.face));
    let label = t!("hub-play", title = (entry.title)());
    if Button::new(view.choice_id(index), &label).painted(Some(colours.amber)).show(ui, line) {
        view.press(index);
    }
    area.height()
}

fn padded(ui: &mut Ui, area: Rect, padding: f32) -> Ui {
    let inner = Rect::from_min_max(
        area.min + Vec2::splat(padding),
        pos2(area.right() - padding, f32::INFINITY),
    );
    let mut content = widgets::inside(ui, inner);
    content.spacing_mut().item_spacing.y = 2.0;
    content
}

fn grid(ui: &mut Ui, view: &mut View, offers: &[Offer], columns: usize, least_height: f32) {
    let theme = Theme::of(ui);
    let (colours, gap, padding) =
        (theme.colours, ui.spacing().item_spacing.y, theme.roomy_or_compact(19.0, 12.0));
    for offers in offers.chunks(columns) {
        let mut height = least_height;
        let mut cards = Vec::new();
        for (&(index, entry), cell) in
            offers.iter().zip(widgets::columns(ui.available_rect_before_wrap(), columns, gap))
        {
            let background = ui.painter().add(egui::Shape::Noop);
            let content = &mut padded(ui, cell, padding);
            widgets::text(content, &(entry.title)(), theme.subheading(), colours.card.face);
            widgets::text(content, &(entry.blurb)(), theme.small(), colours.on_night);
            height = height.max(content.min_rect().height() + padding * 2.0);
            cards.push((index, entry, background, cell.x_range()));
        }
        let line = widgets::row(ui, height);
        for (index, entry, background, across) in cards {
            let area = Rect::from_x_y_ranges(across, line.y_range());
            let response = widgets::pressable(
                ui,
                area,
                view.choice_id(index),
                &(entry.title)(),
                Sense::click(),
            );
            let fill = if response.hovered() { colours.glass_lit } else { colours.glass };
            ui.painter().set(background, egui::Shape::rect_filled(area, 18, fill));
            widgets::focus_ring(ui, &response, 18.0, colours.amber.face);
            if response.clicked() {
                view.press(index);
            }
        }
    }
}
