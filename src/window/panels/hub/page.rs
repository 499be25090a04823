//! The masthead, and the rows of cards under it.

use bevy_egui::egui::{self, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::{cards, today};
use crate::shell::catalogue::HubSection;
use crate::shell::hub::menu::Menu;
use crate::window::dialog::view::View;
use crate::window::dialog::{card, choices};
use crate::window::panels::avatar;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

const WIDEST: f32 = 1160.0;
const FLOOR: f32 = 20.0;
const HOST: Vec2 = vec2(52.0, 59.0);

#[derive(Clone, Copy)]
enum Panel {
    /// The card with this index in the menu.
    Card(usize, HubSection),
    Today,
}

impl Panel {
    /// The width that it needs. A row shares out the rest in the same proportions.
    fn least_width(self) -> f32 {
        match self {
            Self::Card(_, HubSection::Lead) => 370.0,
            Self::Card(_, HubSection::Featured) => 350.0,
            Self::Card(..) | Self::Today => 260.0,
        }
    }
}

pub fn draw(ui: &mut Ui, view: &mut View, menu: &Menu) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let margin = theme.roomy_or_compact(18.0, 12.0);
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
    let gap = theme.roomy_or_compact(16.0, 10.0);
    let on = |section| {
        let cards =
            menu.cards.iter().enumerate().filter(move |(_, (entry, _))| entry.section == section);
        cards.map(move |(index, _)| Panel::Card(index, section))
    };
    let below = masthead(ui, view, menu);
    ui.add_space(theme.roomy_or_compact(8.0, 2.0));
    ui.spacing_mut().item_spacing.y = gap;
    if let Some(game) = &menu.unfinished {
        continue_button(ui, view, &game.label);
    }
    let top = on(HubSection::Lead).chain(on(HubSection::Featured)).chain([Panel::Today]).collect();
    let mut below = Some(below);
    for section in
        [top, on(HubSection::Guessing).collect(), on(HubSection::More).collect::<Vec<_>>()]
    {
        let widths: Vec<_> =
            section.iter().map(|panel| theme.scaled(panel.least_width())).collect();
        for line in widgets::wrap(&widths, ui.available_width(), gap) {
            row(ui, view, menu, &section[line]);
            // The chips that did not fit the masthead follow the lead card, so that a new player
            // meets that card first at every size.
            if let Some(count) = below.take() {
                ui.spacing_mut().item_spacing.y = 2.0;
                let pressed = widgets::chips(ui, &choices::aside_chips(view)[..count], true);
                choices::press_chip(view, pressed);
                ui.add_space(if count > 0 { gap - 2.0 } else { 0.0 });
                ui.spacing_mut().item_spacing.y = gap;
            }
        }
    }
}

fn continue_button(ui: &mut Ui, view: &mut View, label: &str) {
    let last = view.dialog.choices.len() - 1;
    let area = widgets::row(ui, Button::height(ui, label, ui.available_width()));
    let paint = Theme::of(ui).colours.right;
    if Button::new(view.choice_id(last), label).painted(Some(paint)).show(ui, area) {
        view.press(last);
    }
}

/// The title, with as many of the lesser choices as fit beside it. Returns how many do not.
fn masthead(ui: &mut Ui, view: &mut View, menu: &Menu) -> usize {
    let theme = Theme::of(ui);
    let font = theme.display(theme.by_screen(46.0, 36.0, 30.0));
    let title = widgets::text(ui, &view.dialog.title, font, theme.colours.amber.face).rect;
    let chips = choices::aside_chips(view);
    let right = ui.max_rect().right() - if menu.avatar.is_some() { 44.0 } else { 0.0 };
    menu.avatar
        .inspect(|look| avatar::paint(ui, pos2(right + 25.0, title.center().y), 38.0, *look));
    let left_of = |ui: &Ui, chips| right - widgets::chips_width(ui, chips) - 1.0;
    let fits = |first: &usize| left_of(ui, &chips[*first..]) > title.right() + 12.0;
    let first_beside = [0, chips.len() - 1].into_iter().find(fits).unwrap_or(chips.len());
    let beside = &chips[first_beside..];
    let corner =
        pos2(left_of(ui, beside), title.center().y - Theme::TARGET.max(theme.scaled(32.0)) / 2.0);
    let pressed = widgets::chips(
        &mut widgets::inside(ui, Rect::from_min_max(corner, ui.max_rect().max)),
        beside,
        true,
    );
    choices::press_chip(view, pressed);
    first_beside
}

/// Panels side by side, all as high as the highest.
fn row(ui: &mut Ui, view: &mut View, menu: &Menu, panels: &[Panel]) {
    let theme = Theme::of(ui);
    let gap = ui.spacing().item_spacing.y;
    let mut free = ui.available_rect_before_wrap();
    let colours = theme.colours;
    let padding = theme.roomy_or_compact(18.0, 12.0);
    let room = free.width() - gap * (panels.len() - 1) as f32;
    let stretch = room / panels.iter().map(|panel| panel.least_width()).sum::<f32>();
    let mut height = 0.0;
    let mut drawn = Vec::new();
    for &panel in panels {
        let cell = free.with_max_x(free.left() + panel.least_width() * stretch);
        free.min.x = cell.right() + gap;
        let background = ui.painter().add(egui::Shape::Noop);
        let content = &mut widgets::inside(ui, cell.shrink(padding).with_max_y(f32::INFINITY));
        content.spacing_mut().item_spacing.y = 2.0;
        match panel {
            Panel::Card(index, HubSection::Lead) => cards::lead(content, view, menu, index),
            Panel::Card(index, HubSection::Featured) => cards::featured(content, view, menu, index),
            Panel::Card(index, _) => cards::small(content, &menu.cards[index]),
            Panel::Today => today::draw(content, view, menu),
        }
        height = (content.min_rect().height() + padding * 2.0).max(height);
        drawn.push((panel, background, cell.x_range()));
    }
    let line = widgets::row(ui, height);
    for (panel, background, across) in drawn {
        let area = Rect::from_x_y_ranges(across, line.y_range());
        let fill = match panel {
            Panel::Card(_, HubSection::Lead) => colours.card.face,
            Panel::Today | Panel::Card(_, HubSection::Featured) => colours.glass,
            Panel::Card(index, _) => {
                let label = &view.dialog.choices[index].label;
                let response =
                    widgets::pressable(ui, area, view.choice_id(index), label, Sense::click());
                widgets::focus_ring(ui, &response, 18.0, colours.amber.face);
                if response.clicked() {
                    view.press(index);
                }
                if response.hovered() { colours.glass_lit } else { colours.glass }
            }
        };
        ui.painter().set(background, egui::Shape::rect_filled(area, 18, fill));
    }
}
