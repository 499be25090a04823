//! Saves the links that other tabs have left. `assets/web/inbox.js` holds the lock meanwhile.

use bevy::prelude::*;

use super::page;
use crate::shell::saving::WaitingLinks;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    // This runs after the tab's own link has opened, so that its board shows that result as new.
    app.add_systems(PreUpdate, save_waiting_links.in_set(FlowSystems::Notify));
}

fn save_waiting_links(world: &mut World) {
    let Some(text) = page::take_waiting_links() else { return };
    let mut links = WaitingLinks { text, are_saved: false };
    world.trigger_ref(&mut links);
    world.flush();
    page::answer_waiting_links(links.are_saved);
}
