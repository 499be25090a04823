//! The two panels of the Discuss tab.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Align2, Color32, FontId, Ui, vec2};

use super::dots::Dots;
use super::{controls, turn, wins};
use crate::programs::class::flow::board::discuss::Slide;
use crate::programs::class::flow::board::discuss::illustration::{Illustration, Picture};
use crate::programs::class::flow::board::open::BoardAction;
use crate::programs::class::view::board::{frame, roll};
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::style::theme::{Theme, picture_font};
use crate::window::widgets::{self, Icon};

const QUESTIONS_SHARE: f32 = 0.62;
const LOWEST_CHART: f32 = 190.0;

pub fn draw(ui: &mut Ui, view: &mut View, slide: &Slide) {
    controls::step_by_keys(ui, view, slide);
    frame::page(ui, view, Rank::Staged, |ui, view, room| {
        let colours = Theme::of(ui).colours;
        let fills = [colours.glass, colours.card.face];
        frame::two_panels(ui, room, QUESTIONS_SHARE, fills, |ui, panel, height| {
            let top = ui.cursor().top();
            if panel == 0 {
                // Where the names follow under it, the question has the screen to itself.
                return question(ui, view, slide, top + room.height - frame::padding(ui) * 2.0);
            }
            roll::heading(ui, view, &slide.roll, true);
            roll::tiles(ui, view, &slide.roll, height - (ui.cursor().top() - top));
        });
    });
}

/// Fills the panel down to `floor`.
fn question(ui: &mut Ui, view: &mut View, slide: &Slide, floor: f32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let floor = floor - controls::height(ui, view) - theme.gap() - 3.0;
    widgets::text(ui, &slide.header, theme.body(), colours.on_night);
    match &slide.illustration {
        Some(shown) => {
            let font = theme.display(theme.by_screen(28.0, 21.0, 18.0));
            widgets::text(ui, &slide.ask, font, colours.card.face);
            if let Some(answer) = &slide.answer {
                widgets::text(ui, answer, theme.subheading(), colours.right.face);
            }
            widgets::text(ui, &shown.caption, theme.body(), colours.on_night);
            ui.add_space(theme.gap() / 2.0);
            chart(ui, view, slide, shown, floor);
        }
        None => words_alone(ui, slide, floor),
    }
    ui.add_space(theme.gap());
    controls::draw(ui, view);
    // The dialog stays while its step changes, so a screen reader has to be told.
    ui.ctx().accesskit_node_builder(view.id("step"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(slide.answer.as_ref().unwrap_or(&slide.ask).as_str());
    });
}

fn chart(ui: &mut Ui, view: &mut View, slide: &Slide, shown: &Illustration, floor: f32) {
    let free = ui.available_rect_before_wrap();
    let mut area = free.with_max_y(floor.max(free.top() + Theme::of(ui).scaled(LOWEST_CHART)));
    let mut dots = Dots::new(ui, slide.reviewed);
    match &shown.picture {
        Picture::Turn(chart, names) => area = turn::draw(ui, area, chart, names, &mut dots),
        Picture::Wins(chart) => wins::draw(ui, area, chart, &mut dots),
    }
    widgets::row(ui, area.height());
    if !shown.description.is_empty() {
        widgets::name(ui, area, &shown.description);
    }
    if let Some(row) = dots.respond(ui, area, view.id("dots"), &slide.names) {
        view.choose(BoardAction::Review(row));
    }
}

/// A question with no chart is large, under a mark that turns into a tick as it is answered.
fn words_alone(ui: &mut Ui, slide: &Slide, floor: f32) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let room = floor - ui.cursor().top();
    let mark = widgets::row(ui, (room * 0.3).clamp(56.0, 150.0));
    let radius = (mark.height() * 0.3).round();
    let centre = mark.center_bottom() - vec2(0.0, radius + theme.gap());
    if slide.answer.is_some() {
        ui.painter().circle_filled(centre, radius, colours.right.face);
        Icon::Tick.paint(ui.painter(), centre, radius * 1.1, colours.ink);
    } else {
        ui.painter().circle_filled(centre, radius, colours.amber.face);
        let font = picture_font(radius * 1.4);
        ui.painter().text(centre, Align2::CENTER_CENTER, "?", font, colours.ink);
    }
    centred(ui, &slide.ask, theme.display(theme.by_screen(38.0, 25.0, 20.0)), colours.card.face);
    if let Some(answer) = &slide.answer {
        ui.add_space(theme.gap() * 2.0);
        centred(ui, answer, theme.display(theme.by_screen(30.0, 21.0, 18.0)), colours.right.face);
    }
    widgets::row(ui, (floor - ui.cursor().top()).max(0.0));
}

fn centred(ui: &mut Ui, words: &str, font: FontId, colour: Color32) {
    let laid_out = widgets::centred(ui, words, font, colour, ui.available_width());
    let area = widgets::row(ui, laid_out.size().y);
    widgets::name(ui, area, words);
    widgets::paint_centred(ui, area.center(), laid_out);
}
