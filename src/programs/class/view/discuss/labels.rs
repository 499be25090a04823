//! The labels under a chart's axis, and their ticks.

use std::sync::Arc;

use bevy_egui::egui::{Galley, Rangef, Rect, Ui, pos2, vec2};

use crate::window::style::theme::Theme;
use crate::window::widgets;

const TICK_LENGTH: f32 = 8.0;

/// Labels are laid out before they are painted, because their height decides where the axis is.
pub struct Labels {
    across: Rangef,
    placed: Vec<Label>,
}

struct Label {
    /// Where its tick is.
    x: f32,
    /// It is measured down from the top of the first line.
    area: Rect,
    words: Arc<Galley>,
}

impl Labels {
    pub fn within(across: Rangef) -> Self {
        Self { across, placed: Vec::new() }
    }

    /// Adds a label at `x`, under any that is in its way.
    pub fn add(&mut self, ui: &Ui, x: f32, words: &str) {
        let theme = Theme::of(ui);
        let ink = theme.colours.on_night;
        let words = widgets::centred(ui, words, theme.button(), ink, self.across.span());
        let size = words.size();
        let left = (x - size.x / 2.0).min(self.across.max - size.x).max(self.across.min);
        let mut area = Rect::from_min_size(pos2(left, 0.0), size);
        let margin = vec2(theme.gap(), -1.0);
        while let Some(other) =
            self.placed.iter().find(|it| it.area.intersects(area.expand2(margin)))
        {
            area = Rect::from_min_size(pos2(left, other.area.bottom()), size);
        }
        self.placed.push(Label { x, area, words });
    }

    /// Adds a label only if the first line has room for it.
    pub fn add_if_free(&mut self, ui: &Ui, x: f32, words: &str) {
        self.add(ui, x, words);
        self.placed.pop_if(|label| label.area.top() > 0.0);
    }

    pub fn height(&self) -> f32 {
        TICK_LENGTH + self.placed.iter().map(|label| label.area.bottom()).fold(0.0, f32::max)
    }

    /// `top` is the height of the axis.
    pub fn paint(self, ui: &Ui, top: f32) {
        for Label { x, area, words } in self.placed {
            ui.painter().vline(x, top..=top + TICK_LENGTH, (3.0, Theme::of(ui).colours.on_night));
            widgets::paint_centred(ui, area.center() + vec2(0.0, top + TICK_LENGTH), words);
        }
    }
}
