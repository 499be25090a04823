//! What is on each kind of card.

use bevy_egui::egui::{Align, Id, Layout, Sense, Ui, Vec2};

use crate::common::words::t;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection};
use crate::shell::hub::menu::{Menu, Open};
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

type Card = (Entry, HubStatus);

struct CardButton {
    id: Id,
    label: String,
    opens: Open,
}

/// Play, or else Continue and New game.
fn lead_buttons(view: &View, entry: Entry, status: &HubStatus, index: usize) -> Vec<CardButton> {
    let id = view.choice_id(index);
    match &status.note {
        Some(note) if status.can_continue => vec![
            CardButton { id, label: note.clone(), opens: Open::Continue(entry) },
            CardButton {
                id: view.id("new-game"),
                label: t!("continue-new"),
                opens: Open::NewGame(entry),
            },
        ],
        _ => {
            let label = t!("hub-play", title = (entry.title)());
            vec![CardButton { id, label, opens: Open::Entry(entry) }]
        }
    }
}

/// The large card, with a button of its own for each entry that has no card.
pub fn lead(ui: &mut Ui, view: &mut View, menu: &Menu, index: usize) {
    let theme = Theme::of(ui);
    let (entry, status) = &menu.cards[index];
    let colours = theme.colours;
    let gap = theme.roomy_or_compact(14.0, 6.0);
    widgets::text(
        ui,
        &t!("hub-lead"),
        theme.display(theme.by_screen(34.0, 26.0, 22.0)),
        colours.ink,
    );
    if !view.layout.is_cramped(&theme) || theme.text_size == Theme::USUAL_TEXT_SIZE {
        widgets::text(ui, &(entry.blurb)(), theme.body(), colours.quiet_ink);
        ui.add_space(gap);
        let strip = widgets::row(ui, theme.roomy_or_compact(48.0, 36.0));
        widgets::picture(ui, strip, 1.0, entry.picture);
    }
    ui.add_space(gap);
    let mut buttons = lead_buttons(view, *entry, status, index);
    let others =
        menu.cards.iter().enumerate().filter(|(_, (entry, _))| entry.section == HubSection::Aside);
    buttons.extend(others.map(|(at, (entry, _))| CardButton {
        id: view.choice_id(at),
        label: (entry.title)(),
        opens: Open::Entry(*entry),
    }));
    draw_buttons(ui, view, &buttons, Some(view.choice_id(index)));
}

/// Buttons that share the card's width, on as many lines as they need. The `main` one is amber.
fn draw_buttons(ui: &mut Ui, view: &mut View, buttons: &[CardButton], main: Option<Id>) {
    let theme = Theme::of(ui);
    let widths: Vec<_> = buttons
        .iter()
        .map(|button| Button::width(ui, &button.label).min(ui.available_width()))
        .collect();
    ui.spacing_mut().item_spacing.y = theme.gap();
    for line in widgets::wrap(&widths, ui.available_width(), theme.gap()) {
        let mut free =
            widgets::row(ui, Button::height(ui, &buttons[line.start].label, ui.available_width()));
        let stretch = (free.width() - theme.gap() * (line.len() - 1) as f32)
            / widths[line.clone()].iter().sum::<f32>();
        for (button, width) in buttons[line.clone()].iter().zip(&widths[line]) {
            let area = free.with_max_x(free.left() + width * stretch);
            free.min.x = area.right() + theme.gap();
            let paint = (Some(button.id) == main).then_some(theme.colours.amber);
            if Button::new(button.id, &button.label).painted(paint).show(ui, area) {
                view.choose(button.opens.clone());
            }
        }
    }
}

/// A title at the left and a note at the right, or under it if there is no room.
pub fn headline(ui: &mut Ui, title: &str, note: Option<&str>, is_starred: bool) {
    let theme = Theme::of(ui);
    let top = ui.cursor().top();
    let large = theme.display(theme.by_screen(30.0, 24.0, 21.0));
    let title = widgets::text(ui, title, large, theme.colours.card.face).rect;
    let Some(note) = note else { return };
    let font = theme.display(theme.by_screen(19.0, 17.0, 16.0));
    let amber = theme.colours.amber.face;
    let star = if is_starred { font.size * 1.3 } else { 0.0 };
    let is_beside =
        title.width() + star + widgets::text_width(ui, note, &font) + 12.0 < ui.available_width();
    let area = if is_beside {
        ui.max_rect().with_min_y(top).with_max_y(title.bottom())
    } else {
        widgets::row(ui, font.size * 1.3)
    };
    let words = widgets::inside(ui, area)
        .with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::text(ui, note, font.clone(), amber)
        })
        .inner
        .rect;
    if is_starred {
        widgets::Icon::Star.paint(
            ui.painter(),
            words.left_center() - Vec2::X * star * 0.6,
            font.size * 1.1,
            amber,
        );
    }
}

/// A card with a wide picture under its words, and then a row of buttons. All that is over the
/// buttons opens the entry, as the first of them does.
pub fn featured(ui: &mut Ui, view: &mut View, menu: &Menu, index: usize) {
    let theme = Theme::of(ui);
    let (entry, status) = &menu.cards[index];
    let stars = status.stars.map(|(earned, all)| t!("hub-stars", earned, all));
    headline(ui, &(entry.title)(), stars.as_deref(), true);
    widgets::text(ui, &(entry.blurb)(), theme.body(), theme.colours.on_night);
    let area = widgets::row(ui, theme.roomy_or_compact(84.0, 72.0));
    widgets::picture(ui, area, 2.6, entry.picture);
    let face = ui.max_rect().with_max_y(area.bottom());
    let response =
        widgets::pressable(ui, face, view.choice_id(index), &(entry.title)(), Sense::click());
    widgets::focus_ring(ui, &response, Theme::CORNER.into(), theme.colours.amber.face);
    if response.clicked() {
        view.press(index);
    }
    ui.add_space(theme.gap());
    let levels =
        CardButton { id: view.id("levels"), label: t!("hub-levels"), opens: Open::Entry(*entry) };
    let mut buttons = vec![levels];
    for (at, (entry, status)) in menu.cards.iter().enumerate() {
        if entry.section == HubSection::FeaturedButton {
            let label = status.note.clone().unwrap_or_else(entry.title);
            buttons.push(CardButton { id: view.choice_id(at), label, opens: Open::Entry(*entry) });
        }
    }
    draw_buttons(ui, view, &buttons, buttons.get(1).map(|button| button.id));
    // A button's usual focus ring is too dark to see on glass.
    for response in buttons.iter().filter_map(|button| ui.ctx().read_response(button.id)) {
        widgets::focus_ring(ui, &response, Theme::CORNER.into(), theme.colours.card.face);
    }
}

pub fn small(ui: &mut Ui, (entry, status): &Card) {
    let size = Theme::of(ui).roomy_or_compact(78.0, 58.0);
    let note = status.note.as_deref();
    widgets::picture_and_words(ui, entry.picture, size, &(entry.title)(), &(entry.blurb)(), note);
}
