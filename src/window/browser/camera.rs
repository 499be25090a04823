//! The camera in a browser. `assets/web/camera.js` runs it, and a worker reads its pictures.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::common::parsing::qr_reading::read_qr_codes;
use crate::shell::camera::{CameraError, CameraEvent, SupportsCamera, SwitchCamera};
use crate::shell::dialog::Dialog;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::schedule::FlowSystems;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::widgets::viewfinder_id;

pub fn plugin(app: &mut App) {
    app.insert_resource(SupportsCamera);
    app.add_systems(PreUpdate, exchange_news.in_set(FlowSystems::Interrupt));
    app.add_systems(EguiPrimaryContextPass, follow_dialog.after(Pass::Dialog));
}

/// In the worker, this module reads pictures instead of playing.
pub fn serve(worker: &page::QrWorker) {
    let read = |rgba: Vec<u8>, width: usize| {
        // Green is most of a pixel's brightness.
        let grey: Vec<_> = rgba.as_chunks().0.iter().map(|&[_, green, _, _]| green).collect();
        read_qr_codes(&grey, width)
    };
    worker.serve(Closure::<dyn Fn(Vec<u8>, usize) -> Vec<String>>::new(read).into_js_value());
}

fn event_of(status: String) -> CameraEvent {
    CameraEvent::Failed(match status.as_str() {
        "started" => return CameraEvent::Started { can_switch: false },
        "started-one-of-several" => return CameraEvent::Started { can_switch: true },
        "insecure" => CameraError::Insecure,
        "refused-in-frame" => CameraError::RefusedInFrame,
        "lost" => CameraError::Lost,
        "missing" => CameraError::Missing,
        "refused" => CameraError::Refused,
        "in-use" => CameraError::InUse,
        _ => CameraError::Other(status),
    })
}

fn exchange_news(reply: Res<CurrentReply>, mut events: MessageWriter<CameraEvent>) {
    if reply.answer::<SwitchCamera>().is_some() {
        page::switch_camera();
    }
    // One in a frame, so that each greeting is shown and spoken.
    if let Some(text) = page::take_scanned_text() {
        events.write(CameraEvent::Read(text));
    }
    if let Some(status) = page::take_camera_status() {
        events.write(event_of(status));
    }
}

fn follow_dialog(mut canvas: Canvas, dialogs: Res<Dialogs>) {
    let is_wanted = dialogs.top().is_some_and(Dialog::uses_camera);
    page::want_camera(is_wanted);
    let context = canvas.context();
    if is_wanted && let Some(drawn) = context.read_response(viewfinder_id()) {
        let [whole, in_view] = [drawn.rect, drawn.interact_rect].map(|area| {
            let area = area * context.zoom_factor();
            [area.left(), area.top(), area.width(), area.height()]
        });
        page::place_camera(&whole, &in_view);
    }
}
