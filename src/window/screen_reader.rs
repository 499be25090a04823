//! What a screen reader needs beyond egui's own tree: news spoken aloud, and presses passed back.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::{EguiInput, EguiPrimaryContextPass, egui};

use super::canvas::Canvas;
use super::schedule::{Pass, StageSystems};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, DialogId};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Last, forward_requests);
    app.init_resource::<Announcement>().init_resource::<Remark>();
    app.add_systems(Update, clear_remark.in_set(StageSystems::Reset));
    app.add_systems(Update, write_announcement.run_if(resource_changed::<Dialogs>));
    app.add_systems(EguiPrimaryContextPass, announce.after(Pass::Dialog));
}

/// What is spoken of the top dialog.
#[derive(Resource, Default, Clone, PartialEq)]
pub struct Announcement {
    /// On a page it is all that can be read, so it leaves nothing out and follows every change.
    pub stands_alone: bool,
    pub dialog: DialogId,
    pub text: String,
}

/// What is spoken of the stage while the dialog stays, such as what a typed move would leave. It is
/// cleared in each frame, and a program may then set it.
#[derive(Resource, Default)]
pub struct Remark(pub String);

fn clear_remark(mut remark: ResMut<Remark>) {
    remark.0.clear();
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

fn write_announcement(dialogs: Res<Dialogs>, mut news: ResMut<Announcement>) {
    let stands_alone = news.stands_alone;
    if let Some(dialog) = dialogs.top().filter(|dialog| stands_alone || dialog.id != news.dialog) {
        let body = dialog.body.clone().filter(|body| stands_alone || !body.is_long());
        let text = Dialog { body, ..dialog.clone() }.plain_text();
        news.set_if_neq(Announcement { stands_alone, dialog: dialog.id, text });
    }
}

fn announce(mut canvas: Canvas, news: Res<Announcement>, remark: Res<Remark>) {
    for (id, text) in [("news", &news.text), ("remark", &remark.0)] {
        canvas.context().accesskit_node_builder(egui::Id::new(id), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(text.as_str());
        });
    }
}
