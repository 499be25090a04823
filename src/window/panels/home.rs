//! The Home button, in a corner that the program leaves free. Where no corner is free, as on a
//! small phone, the quit question offers Home instead.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Id};

use crate::common::words::t;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Reply, ShellAction};
use crate::shell::screen::Screen;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::stage::{ProgramShape, Shape};
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;
use crate::window::widgets::{Button, Icon};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.after(Pass::Dialog));
}

fn draw(
    mut canvas: Canvas,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
    on_stage: Query<&Shape, With<ProgramShape>>,
    mut replies: MessageWriter<Reply>,
) {
    let is_in_program = matches!(**screen, Screen::Program(_)) && !dialogs.is_interrupted();
    if !is_in_program {
        return;
    }
    let Some(top) = dialogs.top() else { return };
    // A slip of the thumb in a race would lose the round.
    if top.body.as_ref().is_some_and(|body| body.is_race()) {
        return;
    }
    let ui = canvas.ui("home");
    let room = layout.screen.shrink(Theme::of(&ui).roomy_or_compact(24.0, 8.0));
    let is_free = |area: &egui::Rect| {
        !on_stage.iter().any(|shape| shape.area().intersects(*area))
            && ui.ctx().viewport(|viewport| {
                let mut widgets =
                    viewport.this_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
                !widgets.any(|widget| {
                    let is_thing =
                        widget.sense.interactive() || widget.rect.height() < room.height() / 4.0;
                    is_thing
                        && widget.rect.is_positive()
                        && widget.rect.intersects(area.expand(2.0))
                })
            })
    };
    let corners = [Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP];
    let area =
        corners.map(|corner| corner.align_size_within_rect(egui::Vec2::splat(Theme::TARGET), room));
    if let Some(area) = area.into_iter().find(is_free)
        && Button::new(Id::new("home button"), &t!("home")).icon(Icon::Home).show(&ui, area)
    {
        replies.write(top.reply(AnyAnswer::new(ShellAction::Home), Vec::new()));
        ui.ctx().request_repaint();
    }
}
