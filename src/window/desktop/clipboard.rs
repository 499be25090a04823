//! Reads the clipboard back after a Copy, because egui does not say when one fails.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiClipboard;

use crate::common::words::t;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, ShellAction};
use crate::window::dialog::sharing::{Copied, ShareRequest};

/// How many frames to keep checking, as Wayland's clipboard takes a moment.
const TRIES: u8 = 20;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, confirm_copy);
}

fn confirm_copy(
    mut commands: Commands,
    mut requests: MessageReader<ShareRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut clipboard: ResMut<EguiClipboard>,
    mut dialogs: ResMut<Dialogs>,
    mut awaited: Local<Option<(String, u8)>>,
) {
    if let Some(ShareRequest::Copy(text)) = requests.read().last() {
        *awaited = Some((text.clone(), TRIES));
    }
    let Some((text, tries)) = awaited.take() else { return };
    redraw.write(RequestRedraw);
    if clipboard.get_text().is_some_and(|held| held.lines().eq(text.lines())) {
        commands.trigger(Copied(text));
    } else if tries > 0 {
        *awaited = Some((text, tries - 1));
    } else {
        let notice = Dialog::closing(t!("not-copied"), ShellAction::Close);
        let why = t!("not-copied-line");
        dialogs.interrupt(notice.line(why).line(text));
    }
}
