//! The buttons and keys that step through a discussion.

use bevy_egui::egui::{FocusDirection, Key, Modifiers, Ui};

use crate::programs::class::flow::board::discuss::Slide;
use crate::shell::dialog::Rank;
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button, Chip};

/// A narrower screen is no projector. Its page is long, so Page Up and Down scroll it.
const NARROWEST_FOR_CLICKER: f32 = 700.0;

/// Takes the keys before the page does. The up and down arrows step only from the main button, and
/// elsewhere move among the names.
pub fn step_by_keys(ui: &Ui, view: &mut View, slide: &Slide) {
    let main = index_of(view, Rank::Main).map(|main| view.choice_id(main));
    let is_on_main = ui.memory(|memory| memory.focused()) == main;
    let has_clicker = view.layout.screen.width() >= Theme::of(ui).scaled(NARROWEST_FOR_CLICKER);
    let pairs = [
        (Key::ArrowLeft, Key::ArrowRight, true),
        (Key::ArrowUp, Key::ArrowDown, is_on_main),
        (Key::PageUp, Key::PageDown, has_clicker),
    ];
    for (back, forward, steps) in pairs {
        for (key, step) in [(back, slide.previous), (forward, slide.next)] {
            if steps && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                step.into_iter().for_each(|step| view.choose(step));
            }
        }
    }
}

fn index_of(view: &View, rank: Rank) -> Option<usize> {
    view.dialog.choices.iter().position(|choice| choice.rank == rank)
}

fn chips<'a>(view: &View<'a>) -> Vec<Chip<'a>> {
    let all = view.dialog.choices.iter().enumerate();
    let own = all.filter(|(_, choice)| choice.rank == Rank::Staged && choice.is_on.is_none());
    own.map(|(index, choice)| Chip::new(view.choice_id(index), choice.label.as_str())).collect()
}

fn width_of(ui: &Ui, view: &View, rank: Rank) -> f32 {
    let label = index_of(view, rank).map(|index| &view.dialog.choices[index].label);
    label.map_or(0.0, |label| Button::width(ui, label) + Theme::of(ui).gap())
}

fn fit_one_line(ui: &Ui, view: &View) -> bool {
    let buttons = width_of(ui, view, Rank::Plain) + width_of(ui, view, Rank::Main);
    buttons + widgets::chips_width(ui, &chips(view)) < ui.available_width()
}

/// The height to keep free for [`draw`]. It takes more only where the page scrolls in any case.
pub fn height(ui: &Ui, view: &View) -> f32 {
    Theme::of(ui).control_height() + if fit_one_line(ui, view) { 0.0 } else { Theme::TARGET + 4.0 }
}

/// Previous at the left and the main button at the right, with the chips between or under them.
pub fn draw(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let room = ui.available_width();
    let previous = width_of(ui, view, Rank::Plain);
    let main = width_of(ui, view, Rank::Main) - theme.gap();
    let is_one_line = fit_one_line(ui, view);
    let mut line = ui.available_rect_before_wrap();
    let shares_line = previous + main <= room;
    if shares_line {
        line = widgets::row(ui, theme.control_height());
    }
    for (rank, paint) in [(Rank::Main, Some(theme.colours.amber)), (Rank::Plain, None)] {
        let Some(index) = index_of(view, rank) else { continue };
        let label = &view.dialog.choices[index].label;
        let area = match rank {
            _ if !shares_line => widgets::row(ui, Button::height(ui, label, room)),
            Rank::Main if is_one_line => line.with_min_x(line.right() - main),
            Rank::Main => line.with_min_x(line.left() + previous),
            _ => line.with_max_x(line.left() + previous - theme.gap()),
        };
        if Button::new(view.choice_id(index), label).painted(paint).show(ui, area) {
            view.press(index);
        }
    }
    let between =
        line.with_min_x(line.left() + previous).with_min_y(line.center().y - Theme::TARGET / 2.0);
    let pressed = match is_one_line {
        true => widgets::chips(&mut widgets::inside(ui, between), &chips(view), false),
        false => widgets::chips(ui, &chips(view), false),
    };
    choices::press_chip(view, pressed);
}
