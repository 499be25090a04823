//! Hands a text to the page to copy or share, when a key chose it. A press never comes this way:
//! the page acts inside the press itself.

use bevy::prelude::*;

use super::page;
use crate::window::dialog::sharing::{Copied, ShareRequest, Sharing};

pub fn plugin(app: &mut App) {
    app.insert_resource(Sharing { has_share: page::can_share() });
    app.add_systems(PreUpdate, take_copied).add_systems(Last, send_to_page);
}

fn send_to_page(mut requests: MessageReader<ShareRequest>) {
    for request in requests.read() {
        match request {
            ShareRequest::Copy(text) => page::copy(text),
            ShareRequest::Share(text) => page::share(text),
        }
    }
}

fn take_copied(mut commands: Commands) {
    if let Some(text) = page::take_copied() {
        commands.trigger(Copied(text));
    }
}
