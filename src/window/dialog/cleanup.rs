//! Frees what egui remembers about closed dialogs.
//!
//! egui keeps each field's cursor and undo history, and each scroll area's position, under the
//! widget's id, and never drops them. Every dialog has new ids, so they would pile up.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::scroll_area;
use bevy_egui::egui::text_edit::TextEditState;

use super::card::ScrollBarState;
use crate::shell::dialog::DialogId;
use crate::shell::dialog::stack::Dialogs;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, forget_closed_dialogs.in_set(Pass::Prepare));
}

/// When a dialog that has never been drawn is the only one open, no stored state is in use.
fn forget_closed_dialogs(mut canvas: Canvas, dialogs: Res<Dialogs>, mut newest: Local<DialogId>) {
    let Some(top) = dialogs.top() else { return };
    if top.id <= *newest || dialogs.is_interrupted() {
        return;
    }
    *newest = top.id;
    let context = canvas.context();
    context.clear_animations();
    context.data_mut(|data| {
        data.remove_by_type::<TextEditState>();
        data.remove_by_type::<scroll_area::State>();
        data.remove_by_type::<ScrollBarState>();
    });
}
