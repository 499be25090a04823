//! A profile's face, in its colour.

use bevy_egui::egui::{Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use crate::shell::profiles::{Avatar, COLOURS, FACES, Faces};
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw_card(ui: &mut Ui, view: &mut View, avatar: &Avatar) {
    let above = &|ui: &mut Ui, _: &mut View| {
        let line = widgets::row(ui, Theme::of(ui).roomy_or_compact(84.0, 56.0));
        paint(ui, line.center(), line.height() - 6.0, *avatar);
    };
    standard::draw(ui, view, Extras { above, ..Extras::NONE });
}

/// A button for each profile, with its face.
pub fn draw_choices(ui: &mut Ui, view: &mut View, Faces(avatars): &Faces) {
    let under_heading = &|ui: &mut Ui, view: &mut View| {
        let theme = Theme::of(ui);
        let columns = (ui.available_width() / theme.scaled(190.0)).max(1.0) as usize;
        let profiles: Vec<_> = avatars.iter().enumerate().collect();
        for profiles in profiles.chunks(columns) {
            ui.add_space(theme.gap());
            let width = ui.available_width() / columns as f32 - 80.0;
            let name = |index: usize| {
                ui.painter().layout(
                    view.dialog.choices[index].label.clone(),
                    theme.body(),
                    theme.colours.ink,
                    width,
                )
            };
            let names: Vec<_> = profiles.iter().map(|(index, _)| name(*index)).collect();
            let line =
                widgets::row(ui, names.iter().fold(56.0, |most, name| name.size().y.max(most)));
            for (((index, avatar), name), area) in
                profiles.iter().zip(names).zip(widgets::columns(line, columns, theme.gap()))
            {
                let response = widgets::pressable(
                    ui,
                    area,
                    view.choice_id(*index),
                    name.text(),
                    Sense::click(),
                );
                let fill =
                    if response.hovered() { theme.colours.selected } else { theme.colours.soft };
                ui.painter().rect_filled(area, Theme::CORNER, fill);
                paint(ui, area.left_center() + vec2(30.0, 0.0), 44.0, **avatar);
                ui.painter().galley(
                    area.left_center() + vec2(62.0, -name.size().y / 2.0),
                    name,
                    theme.colours.ink,
                );
                widgets::focus_ring(ui, &response, Theme::CORNER.into(), theme.colours.focus);
                if response.clicked() {
                    view.press(*index);
                }
            }
        }
    };
    standard::draw(ui, view, Extras { under_heading, ..Extras::NONE });
}

pub fn paint(ui: &Ui, centre: Pos2, size: f32, avatar: Avatar) {
    let painter = ui.painter();
    let colours = Theme::of(ui).colours;
    let unit = size / 100.0;
    let skins: [_; COLOURS] = [
        colours.amber.face,
        colours.too_high.face,
        colours.too_low.face,
        colours.right.face,
        colours.card.lip,
        colours.too_high.face.lerp_to_gamma(colours.field, 0.6),
    ];
    // The roundness of the head, the height of each eye, and how far the smile bends.
    let faces: [(f32, [f32; 2], f32); FACES] = [
        (50.0, [26.0, 26.0], 12.0),
        (50.0, [26.0, 6.0], 12.0),
        (50.0, [6.0, 6.0], 18.0),
        (18.0, [26.0, 26.0], 0.0),
        (18.0, [6.0, 26.0], 12.0),
        (18.0, [38.0, 38.0], 18.0),
    ];
    let (corner, eyes, bend) = faces[avatar.face];
    let at = |x: f32, y: f32| centre + vec2(x, y) * unit;
    painter.rect_filled(
        Rect::from_center_size(centre, vec2(size, size)),
        corner * unit,
        skins[avatar.colour],
    );
    for (x, height) in [-19.0, 19.0].into_iter().zip(eyes) {
        let eye = Rect::from_center_size(at(x, -12.0), vec2(26.0, height) * unit);
        let is_open = height > 10.0;
        painter.rect_filled(eye, 13.0 * unit, if is_open { colours.field } else { colours.ink });
        if is_open {
            painter.circle_filled(eye.center(), 7.0 * unit, colours.ink);
        }
    }
    let smile = [-1.0, -0.6, 0.0, 0.6, 1.0].map(|x: f32| at(x * 19.0, 24.0 + bend * (0.5 - x * x)));
    painter.add(Shape::line(smile.into(), Stroke::new(6.0 * unit, colours.ink)));
}
