//! Mirrors the canvas into the page, for screen readers and tests: its text, and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, Role, Toggled, TreeId};
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};

use super::actions::{PageAction, PageActions};
use super::fields::Inputs;
use super::page;
use crate::window::screen_reader::{Announcement, Remark};

pub fn plugin(app: &mut App) {
    app.insert_resource(Announcement { stands_alone: true, ..default() });
    app.add_systems(Update, take_presses);
    app.add_systems(
        PostUpdate,
        (announce.run_if(resource_changed::<Announcement>), remark, show_buttons)
            .after(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(PartialEq, serde::Serialize)]
struct Control {
    id: String,
    name: String,
    /// For a switch: whether it is on.
    pressed: Option<bool>,
    /// Left, top, width and height, in CSS pixels.
    r#box: [i32; 4],
    errand: Option<PageAction>,
}

fn announce(news: Res<Announcement>) {
    page::announce(&news.text);
}

fn remark(remark: Res<Remark>, mut shown: Local<String>) {
    if *shown != remark.0 {
        page::remark(&remark.0);
        shown.clone_from(&remark.0);
    }
}

fn show_buttons(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    actions: Res<PageActions>,
    inputs: Res<Inputs>,
    mut shown: Local<Vec<Control>>,
) {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let mut controls: Vec<_> = nodes
        .filter(|(_, node)| {
            matches!(
                node.role(),
                Role::Button | Role::TextInput | Role::MultilineTextInput | Role::PasswordInput
            )
        })
        .filter(|(id, _)| !inputs.cover(&id.0.to_string()))
        .filter_map(|(id, node)| {
            let area = node.bounds()?;
            let mut sides = [area.x0, area.y0, area.width(), area.height()];
            let errand = actions.0.get(id).map(|(errand, in_view)| {
                // The page's button takes presses, so clip it to the part that is in view.
                let size = in_view.size().max(default());
                sides = [in_view.left(), in_view.top(), size.x, size.y].map(f64::from);
                errand.clone()
            });
            let r#box = sides.map(|points| (points * zoom).round() as i32);
            let pressed = node.toggled().map(|state| state == Toggled::True);
            Some(Control {
                id: id.0.to_string(),
                name: node.label()?.into(),
                pressed,
                r#box,
                errand,
            })
        })
        .collect();
    controls.sort_by_key(|control| (control.r#box[1], control.r#box[0]));
    if controls != *shown {
        page::show_controls(&serde_json::to_string(&controls).unwrap_or_default());
        *shown = controls;
    }
}

fn take_presses(mut requests: MessageWriter<bevy::a11y::ActionRequest>) {
    while let Some(id) = page::take_pressed_control().and_then(|id| id.parse().ok()) {
        requests.write(bevy::a11y::ActionRequest(ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        }));
    }
}
