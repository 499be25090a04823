//! A card as large as the screen, for a chart that a class can read from a projector.

use bevy_egui::egui::{Id, Ui};

use crate::shell::dialog::Rank;
use crate::window::dialog::card::{Card, RING_ROOM};
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::Button;

/// A chart is never lower than this. The card scrolls instead.
const LOWEST_CHART: f32 = 190.0;

/// On a wide screen the chips share the buttons' row, which leaves the chart more room.
pub struct FullScreenCard {
    pub card: Card,
    /// The width of the buttons, if the chips fit beside them.
    buttons_width: Option<f32>,
}

impl FullScreenCard {
    pub fn begin(ui: &Ui, view: &mut View) -> Self {
        let theme = Theme::of(ui);
        let card = Card::filling(ui, view.id("card"), view.layout);
        let buttons = view
            .dialog
            .choices
            .iter()
            .filter(|choice| matches!(choice.rank, Rank::Main | Rank::Plain));
        let width: f32 =
            buttons.map(|choice| Button::width(ui, &choice.label).max(140.0) + theme.gap()).sum();
        let chips = widgets::chips_width(ui, &choices::aside_chips(view));
        let fits = !theme.is_compact && width + chips + theme.gap() <= card.inner_width();
        Self { card, buttons_width: fits.then_some(width) }
    }

    /// Whether the content must end with [`choices::asides`].
    pub fn chips_go_in_content(&self) -> bool {
        self.buttons_width.is_none()
    }

    pub fn end(mut self, ui: &mut Ui, view: &mut View) {
        self.card.footer(ui, |ui| {
            let Some(width) = self.buttons_width else { return choices::buttons(ui, view) };
            let line = widgets::row(ui, Theme::of(ui).control_height());
            let (left, right) = line.split_left_right_at_x(line.right() - width);
            choices::asides(&mut widgets::inside(ui, left), view);
            choices::buttons(&mut widgets::inside(ui, right), view);
        });
        self.card.end(ui);
    }
}

/// Gives `chart` the height that the content so far and `below` leave free.
pub fn chart_in_free_height(
    ui: &mut Ui,
    chart: impl FnOnce(&mut Ui, f32),
    below: impl FnOnce(&mut Ui),
) {
    // egui learns a height only by drawing, so this is the height of `below` in the last pass.
    let key = Id::new("below the chart");
    let assumed: f32 = ui.data(|data| data.get_temp(key)).unwrap_or(0.0);
    let used = ui.cursor().top() - ui.min_rect().top();
    let free = ui.clip_rect().height() - RING_ROOM * 3.0 - used - assumed;
    chart(ui, free.floor().max(Theme::of(ui).scaled(LOWEST_CHART)));
    let top = ui.cursor().top();
    below(ui);
    let measured = ui.cursor().top() - top;
    if (measured - assumed).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(key, measured));
        ui.ctx().request_discard("a chart changed its height");
        ui.ctx().request_repaint();
    }
}
