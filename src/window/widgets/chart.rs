//! A chart that cannot be dragged or zoomed: egui_plot in Hunch's style, with whole numbers on its
//! axes.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Sense, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotUi};

use super::arrange::{inside, round_step, row};
use super::text;
use crate::window::style::theme::Theme;

const HEIGHT: f32 = 150.0;

/// `name` says what the chart shows, for those who cannot see it.
pub fn chart<'a>(
    ui: &mut Ui,
    name: &str,
    across: RangeInclusive<f64>,
    up: RangeInclusive<f64>,
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) {
    let theme = Theme::of(ui);
    let headroom = (up.end() - up.start()) * 0.1;
    let digits = format!("{:.0}", across.end()).len() as f32;
    let labels_across =
        (ui.available_width() - theme.scaled(50.0)) / theme.scaled(digits * 10.0 + 8.0);
    let whole = |mark: GridMark, _: &RangeInclusive<f64>| format!("{:.0}", mark.value + 0.0);
    let area = row(ui, theme.scaled(HEIGHT).min(ui.ctx().viewport_rect().height() * 0.6));
    let labels_up = (area.height() / theme.scaled(35.0)).clamp(2.0, 4.0);
    // Disabled, or its axes would take the focus and a scrolling finger.
    let still = &mut inside(ui, area);
    still.disable();
    still.set_opacity(ui.opacity());
    Plot::new(name)
        .height(area.height())
        .default_x_bounds(*across.start(), *across.end())
        .default_y_bounds(up.start() - headroom, up.end() + headroom)
        .x_grid_spacer(move |view| round_marks(view, labels_across))
        .y_grid_spacer(move |view| round_marks(view, labels_up))
        .custom_x_axes(vec![AxisHints::new_x().formatter(whole).label_spacing(1.0..=2.0)])
        .custom_y_axes(vec![
            AxisHints::new_y()
                .formatter(whole)
                .label_spacing(1.0..=2.0)
                .min_thickness(theme.scaled(34.0)),
        ])
        .show_grid([false, true])
        .grid_color(theme.colours.card.lip)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .sense(Sense::hover())
        .reset()
        .show(still, draw);
    text::name(ui, area, name);
    ui.add_space(8.0);
}

/// At most `most` marks, on round whole numbers.
fn round_marks(view: GridInput, most: f32) -> Vec<GridMark> {
    let (low, high) = view.bounds;
    let step_size = round_step((high - low) / f64::from(most.max(1.0)));
    let values =
        (0..=most as u16).map(|index| ((low / step_size).ceil() + f64::from(index)) * step_size);
    values.take_while(|value| *value <= high).map(|value| GridMark { value, step_size }).collect()
}
