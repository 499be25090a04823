//! Draws a workbench, part by part.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::controls::{
    CORNER, Controls, GAP, grid, lit, paint_label, paint_tile, roomy_key_side, sentence,
};
use super::{burrow, counters, rows};
use crate::common::picture::Figure::{Block, Rod};
use crate::common::picture::Ink;
use crate::programs::puzzles::editors::editor::{Part, Switch};
use crate::programs::puzzles::flow::maker::screen::MakerBody;
use crate::window::dialog::view::View;
use crate::window::style::theme::{Theme, picture_font};
use crate::window::widgets::{self, Icon};

const BALLOON_INKS: [Ink; 5] = [Ink::Amber, Ink::Aqua, Ink::Coral, Ink::Green, Ink::Lilac];
/// The least width of a card, at the usual text size.
const CARD_WIDTH: f32 = 145.0;

/// The guidance comes last, so that no control moves when it changes. `height` is what is in view.
pub fn draw(ui: &mut Ui, view: &mut View, body: &MakerBody, height: f32) {
    let theme = Theme::of(ui);
    let mut controls = Controls::new(view, &body.verdict);
    ui.spacing_mut().item_spacing.y = theme.gap();
    for part in &body.workbench.parts {
        match part {
            Part::Counter(counter) => counters::draw(ui, &mut controls, counter),
            Part::Range(count) => range(ui, *count),
            Part::Balloons(count) => balloons(ui, *count),
            Part::Numbers(switches) => numbers(ui, &mut controls, switches),
            Part::Cards(switches) => cards(ui, &mut controls, switches),
            Part::Prices(prices) => counters::draw_prices(ui, &mut controls, prices),
            Part::Rows(given, add) => rows::draw(ui, &mut controls, given, add),
            Part::Burrow(plots, passages) => {
                let spare_height = height - theme.body().size * 3.4;
                burrow::draw(ui, &mut controls, plots, passages, spare_height);
            }
        }
    }
    sentence(ui, &body.guidance(), theme.body());
    controls.finish(view);
}

/// Flat tiles, which do not look as if they could be pressed.
fn range(ui: &mut Ui, count: u8) {
    let theme = Theme::of(ui);
    let side = (ui.available_width() / f32::from(count.clamp(1, 10)) - GAP).min(if count > 40 {
        32.0
    } else {
        56.0
    });
    for (number, area) in (1..=count).zip(grid(ui, count.into(), Vec2::splat(side))) {
        ui.painter().rect_filled(area, side * 0.22, theme.colours.ruled_out);
        let font = picture_font(side * 0.5);
        ui.painter().text(
            area.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            theme.colours.on_night,
        );
    }
}

fn balloons(ui: &mut Ui, count: u8) {
    let height = Theme::of(ui).roomy_or_compact(72.0, 48.0);
    for (area, ink) in
        grid(ui, count.into(), vec2(height * 0.7, height)).into_iter().zip(BALLOON_INKS)
    {
        let string = Rod([0.0, 10.0, 0.0, 48.0], 3.0, Ink::Mist);
        widgets::picture(ui, area, 0.7, &[string, Block([-28.0, -48.0, 28.0, 20.0], 28.0, ink)]);
    }
}

fn numbers(ui: &mut Ui, controls: &mut Controls, switches: &[Switch]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let areas = grid(ui, switches.len(), Vec2::splat(roomy_key_side(ui, switches.len())));
    for ((number, switch), area) in (1u8..).zip(switches).zip(areas) {
        let is_hovered = controls.add(ui, area, switch.place, &switch.control);
        let face = area.shrink(2.0);
        if switch.is_on {
            paint_tile(ui, face, colours.card, is_hovered);
            paint_label(ui, area, number, colours.ink);
        } else {
            ui.painter().rect_filled(face, CORNER, lit(ui, colours.ruled_out, is_hovered));
            paint_label(ui, area, number, colours.on_ruled_out);
            let slash = face.shrink(face.width() * 0.2);
            ui.painter().line_segment(
                [slash.left_bottom(), slash.right_top()],
                (2.0, colours.on_ruled_out),
            );
        }
        controls.point(ui, switch.place, face, CORNER);
    }
}

/// A card that is in the hand is raised, and ticked.
fn cards(ui: &mut Ui, controls: &mut Controls, switches: &[Switch]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let room = ui.available_width() + GAP;
    let columns = (room / (theme.scaled(CARD_WIDTH) + GAP)).floor().clamp(1.0, 4.0);
    let width = (room / columns - GAP).floor();
    let tick = theme.scaled(24.0);
    let words = |ui: &Ui, switch: &Switch| {
        let ink = if switch.is_on { colours.ink } else { colours.on_night };
        widgets::centred(ui, &switch.control.name, theme.small(), ink, width - tick - GAP * 3.0)
    };
    let tallest = switches.iter().map(|switch| words(ui, switch).size().y).fold(0.0, f32::max);
    let cell = vec2(width, (tallest + GAP * 3.0).max(theme.control_height()));
    for (switch, area) in switches.iter().zip(grid(ui, switches.len(), cell)) {
        let is_hovered =
            controls.add_switch(ui, area, switch.place, &switch.control, Some(switch.is_on));
        let face = area.shrink(2.0);
        let lamp = face.left_center() + vec2(tick / 2.0 + GAP / 2.0, 0.0);
        if switch.is_on {
            paint_tile(ui, face, colours.card, is_hovered);
            Icon::Tick.paint(ui.painter(), lamp, tick * 0.65, colours.right.text);
        } else {
            ui.painter().rect_filled(face, CORNER, lit(ui, colours.ruled_out, is_hovered));
            ui.painter().circle_stroke(lamp, tick * 0.28, (2.0, colours.on_ruled_out));
        }
        let beside_lamp = Rect::from_min_max(face.min + vec2(tick, 0.0), face.max);
        widgets::paint_centred(ui, beside_lamp.center(), words(ui, switch));
        controls.point(ui, switch.place, face, CORNER);
    }
}
