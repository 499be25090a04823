//! What AccessKit needs beyond egui's own tree: news spoken aloud, and presses passed back.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::{EguiInput, EguiPrimaryContextPass, egui};

use super::{Canvas, Pass};
use crate::flow::dialog::{Body, Dialog, DialogId};
use crate::flow::stack::Dialogs;

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Last, forward_requests);
    app.add_systems(EguiPrimaryContextPass, announce_dialog.after(Pass::Dialog));
}

/// Bevy hands a request over late in a frame, so egui needs another to take it.
fn forward_requests(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.0.clone()));
        redraw.write(RequestRedraw);
    }
}

fn announce_dialog(mut canvas: Canvas, dialogs: Res<Dialogs>, mut news: Local<(DialogId, String)>) {
    if let Some(dialog) = dialogs.top().filter(|dialog| dialog.id != news.0) {
        // A long table is there to be read at leisure.
        let is_long = matches!(dialog.body, Body::Hub | Body::Report(_) | Body::Sheet(_));
        let body = if is_long { Body::Nothing } else { dialog.body.clone() };
        *news = (dialog.id, Dialog { body, ..dialog.clone() }.plain_text());
    }
    canvas.context().accesskit_node_builder(egui::Id::new("news"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(news.1.as_str());
    });
}
