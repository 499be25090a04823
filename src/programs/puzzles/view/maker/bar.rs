//! The buttons at the top of the maker.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::controls::heading_font;
use super::hosts;
use crate::common::words::t;
use crate::programs::puzzles::flow::maker::screen::{Edit, ListMyPuzzles, MakerBody};
use crate::shell::dialog::AnyAnswer;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip};

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub enum Item {
    Back,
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
            Self::Title | Self::Host => return None,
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
        (Item::Host, None) => {
            vec2(hosts::button_width(ui, body.editor.host), theme.control_height())
        }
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
            let area =
                free.with_max_x(free.left() + size.x + if chip.is_none() { spare } else { 0.0 });
            free.min.x = area.right() + gap;
            if let Some((chip, answer)) = chip {
                let mut cell = widgets::inside(ui, area);
                if item == Item::Undo && !body.can_undo {
                    cell.multiply_opacity(0.5);
                }
                if widgets::chips(&mut cell, std::slice::from_ref(&chip), true).is_some() {
                    view.chosen = Some(answer);
                }
                if item == Item::Undo && !body.can_undo {
                    ui.ctx().accesskit_node_builder(chip.id, |node| node.set_disabled());
                }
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
