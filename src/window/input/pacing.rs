//! Gives egui at most one command, such as Enter or a click, in each frame. Later input waits, so
//! that fast typing reaches the dialog that the command brings up.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::egui::{self, Event};
use bevy_egui::{EguiInput, EguiPostUpdateSet};

use super::guard::{StrayInputGuard, TimedEvent};
use crate::shell::dialog::Dialog;
use crate::shell::dialog::stack::Dialogs;
use crate::third_party::bevy_egui::drop_unchanged_modifiers;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (drop_unchanged_modifiers, release_one_command).chain().before(EguiPostUpdateSet::EndPass),
    );
}

#[derive(Default)]
pub struct Queue {
    held: VecDeque<TimedEvent>,
    guard: StrayInputGuard,
    /// Tab takes a second frame to wrap from the last control to the first.
    was_tab: bool,
}

/// Whether the event may change the dialog, or its focus.
fn is_command(event: &Event, top: &Dialog) -> bool {
    match event {
        Event::Key { key, pressed: true, .. } => {
            use egui::Key::*;
            matches!(
                key,
                Enter | Escape | Space | Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight
            )
        }
        Event::Text(text) => top.form.fields.is_empty() || text == "?",
        Event::PointerButton { pressed, .. } => !pressed,
        Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}

/// Passes queued events to egui, up to and including the first command.
pub fn release_one_command(
    mut input: Single<&mut EguiInput>,
    mut queue: Local<Queue>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    mut devices: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_pointer = |message: &&WindowEvent| {
        matches!(message, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_))
    };
    let time = time.elapsed();
    let is_from_pointer_device = devices.read().filter(is_pointer).count() > 0;
    queue.held.extend(input.events.drain(..).map(|event| TimedEvent {
        event,
        time,
        is_from_pointer_device,
    }));
    let Some(top) = dialogs.top() else { return };
    queue.guard.watch(top, time);
    if !std::mem::take(&mut queue.was_tab) {
        while let Some(arrival) = queue.held.pop_front() {
            if queue.guard.lets_through(&arrival, top) {
                queue.was_tab =
                    matches!(arrival.event, Event::Key { key: egui::Key::Tab, pressed: true, .. });
                let is_last = is_command(&arrival.event, top);
                input.events.push(arrival.event);
                if is_last {
                    break;
                }
            }
        }
    }
    if !queue.held.is_empty() {
        redraw.write(RequestRedraw);
    }
}
