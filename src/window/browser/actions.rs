//! Finds the buttons whose work a browser allows only inside a real press, so that the page can
//! take those presses itself.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::NodeId;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::shell::dialog::Choice;
use crate::shell::dialog::stack::Dialogs;
use crate::window::canvas::Canvas;
use crate::window::dialog::sharing::{ShareRequest, Sharing};
use crate::window::dialog::view::choice_id;
use crate::window::schedule::Pass;

pub fn plugin(app: &mut App) {
    app.init_resource::<PageActions>()
        .add_systems(EguiPrimaryContextPass, find.after(Pass::Dialog));
}

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum PageAction {
    Copy(String),
    Share(String),
    PickFile {},
}

/// The buttons that the page handles itself: the action of each, and its visible area.
#[derive(Resource, Default)]
pub struct PageActions(pub HashMap<NodeId, (PageAction, egui::Rect)>);

fn action_of(choice: &Choice) -> Option<PageAction> {
    match ShareRequest::of(&choice.answer) {
        Some(ShareRequest::Copy(text)) => Some(PageAction::Copy(text)),
        Some(ShareRequest::Share(text)) => Some(PageAction::Share(text)),
        None => choice.picks_file.then_some(PageAction::PickFile {}),
    }
}

fn find(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    sharing: Res<Sharing>,
    mut actions: ResMut<PageActions>,
) {
    actions.0.clear();
    let Some(dialog) = dialogs.top().map(|dialog| sharing.offered(dialog)) else { return };
    let found = dialog.choices.iter().enumerate().filter_map(|(index, choice)| {
        let action = action_of(choice)?;
        let id = choice_id(&dialog, index);
        Some((id.accesskit_id(), (action, canvas.context().read_response(id)?.interact_rect)))
    });
    actions.0.extend(found);
}
