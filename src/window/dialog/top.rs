//! Draws the top dialog, and turns a press into a reply. It never changes the game itself.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::bodies::Bodies;
use super::draft::Drafts;
use super::entrance::Entrance;
use super::keypad::{self, Keypad};
use super::sharing::{self, ShareRequest, Sharing};
use super::view::View;
use super::{cleanup, focus};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Reply, ShellAction};
use crate::window::canvas::Canvas;
use crate::window::feedback::Feedback;
use crate::window::schedule::Pass;
use crate::window::stage::AnimationClock;
use crate::window::style::layout::Layout;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drafts>().add_plugins((cleanup::plugin, keypad::plugin, sharing::plugin));
    app.add_systems(EguiPrimaryContextPass, draw_top_dialog.in_set(Pass::Dialog));
}

fn draw_top_dialog(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    bodies: Res<Bodies>,
    mut replies: MessageWriter<Reply>,
    mut drafts: ResMut<Drafts>,
    mut keypad: ResMut<Keypad>,
    mut layout: ResMut<Layout>,
    mut entrance: Local<Entrance>,
    mut feedback: MessageReader<Feedback>,
    mut clock: AnimationClock,
    sharing: Res<Sharing>,
    mut requests: MessageWriter<ShareRequest>,
) {
    drafts.forget_closed(&dialogs);
    let Some(dialog) = dialogs.top() else { return };
    let dialog = &*sharing.offered(dialog);
    let ui = &mut canvas.ui("dialog");
    let draft = drafts.of(dialog);
    let mut view = View { dialog, draft, layout: &mut layout, keypad: &mut keypad, chosen: None };
    let asks_for_keys = focus::take_question_mark(ui, &view);
    let is_refusal = feedback.read().filter(|event| **event == Feedback::Refusal).count() > 0;
    focus::direct(ui, &view, entrance.note(dialog, is_refusal, &clock));
    entrance.show(ui, &mut clock, |ui| bodies.draw(ui, &mut view));
    let chosen = (view.chosen.take())
        .or_else(|| asks_for_keys.then(|| AnyAnswer::new(ShellAction::Keys)))
        .or_else(|| focus::chosen_by_key(ui, &view));
    let Some(answer) = chosen else { return };
    if let Some(request) = ShareRequest::of(&answer) {
        // On a page, egui's way needs HTTPS and hides its failures.
        #[cfg(not(target_arch = "wasm32"))]
        if let ShareRequest::Copy(text) = &request {
            ui.copy_text(text.clone());
        }
        requests.write(request);
    } else {
        replies.write(dialog.reply(answer, view.draft.values.clone()));
    }
    ui.ctx().request_repaint();
}
