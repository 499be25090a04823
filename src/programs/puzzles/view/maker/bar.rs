//! The buttons at the top of the maker.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::controls::heading_font;
use super::hosts;
use crate::common::words::t;
use crate::programs::puzzles::flow::maker::screen::{Edit, ListMyPuzzles, MakerBody};
use crate::shell::dialog::AnyAnswer;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip, Icon};

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub enum Item {
    Back,
    /// Back, where there is no room for the word.
    BackArrow,
    Title,
    Host,
    Undo,
    Surprise,
    MyPuzzles,
}

impl Item {
    /// The chip that it is, and what that answers.
    fn chip(self, view: &View) -> Option<(Chip<'static>, AnyAnswer)> {
        let (label, answer) = match self {
            Self::BackArrow | Self::Title | Self::Host => return None,
            Self::Back => (t!("puzzle-back"), view.dialog.escape.clone()),
            Self::Undo => (t!("puzzle-undo"), AnyAnswer::new(Edit::Undo)),
            Self::Surprise => (t!("maker-surprise"), AnyAnswer::new(Edit::Surprise)),
            Self::MyPuzzles => (t!("maker-my-puzzles"), AnyAnswer::new(ListMyPuzzles)),
        };
        Some((Chip::new(view.id("bar").with(self), label), answer))
    }
}

/// Items that wrap as the room runs out. The title or the host takes its line's spare width.
pub fn draw(ui: &mut Ui, view: &mut View, body: &MakerBody, items: &[Item]) {
    let theme = Theme::of(ui);
    let room = ui.available_width();
    let gap = theme.gap();
    let font = heading_font(&theme);
    let title = ui.painter().layout(view.dialog.title.clone(), font, theme.colours.card.face, room);
    let size = |&item: &Item| match (item, item.chip(view)) {
        (_, Some((chip, _))) => {
            let width = widgets::chips_width(ui, std::slice::from_ref(&chip)).ceil().min(room);
            vec2(width, chip.height(ui, width))
        }
        (Item::Host, None) => vec2(hosts::NARROWEST_BUTTON, theme.control_height()),
        (Item::BackArrow, None) => Vec2::splat(Theme::TARGET),
        (_, None) => title.size(),
    };
    let sizes: Vec<_> = items.iter().map(size).collect();
    let widths: Vec<_> = sizes.iter().map(|size| size.x).collect();
    for range in widgets::wrap(&widths, room, gap) {
        let height = sizes[range.clone()].iter().map(|size| size.y).fold(0.0, f32::max);
        let mut free = widgets::row(ui, height);
        let spare = room + gap - widths[range.clone()].iter().map(|width| width + gap).sum::<f32>();
        for (&item, size) in items[range.clone()].iter().zip(&sizes[range]) {
            let chip = item.chip(view);
            let area = free.with_max_x(
                free.left()
                    + size.x
                    + if matches!(item, Item::Title | Item::Host) { spare } else { 0.0 },
            );
            free.min.x = area.right() + gap;
            if let Some((chip, answer)) = chip {
                if draw_chip(ui, area, chip, item != Item::Undo || body.can_undo) {
                    view.chosen = Some(answer);
                }
            } else if item == Item::BackArrow {
                draw_back_arrow(ui, view, area);
            } else if item == Item::Host {
                hosts::draw_button(ui, view, area, body.editor.host);
            } else {
                let start = Align2::LEFT_CENTER.align_size_within_rect(*size, area).min;
                ui.painter().galley(start, title.clone(), theme.colours.card.face);
                widgets::name(ui, area, &view.dialog.title);
            }
        }
    }
}

/// Says whether it was pressed. A faint one keeps the focus, so a held Enter goes no further.
fn draw_chip(ui: &mut Ui, area: Rect, chip: Chip, is_enabled: bool) -> bool {
    let id = chip.id;
    let mut cell = widgets::inside(ui, area);
    cell.multiply_opacity(if is_enabled { 1.0 } else { 0.5 });
    let is_pressed = widgets::chips(&mut cell, &[chip], true).is_some();
    if !is_enabled {
        ui.ctx().accesskit_node_builder(id, |node| node.set_disabled());
    }
    is_pressed
}

fn draw_back_arrow(ui: &Ui, view: &mut View, area: Rect) {
    let colours = Theme::of(ui).colours;
    let response =
        widgets::pressable(ui, area, view.id("back"), &t!("puzzle-back"), Sense::click());
    let radius = Theme::TARGET / 2.0 - 4.0;
    let fill = if response.hovered() { colours.glass_lit } else { colours.glass };
    ui.painter().circle_filled(area.center(), radius, fill);
    Icon::Left.paint(ui.painter(), area.center() - vec2(2.0, 0.0), radius * 0.8, colours.on_night);
    widgets::focus_ring(ui, &response, radius, colours.amber.face);
    if response.clicked() {
        view.chosen = Some(view.dialog.escape.clone());
    }
}
