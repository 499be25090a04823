//! Runs the window in a web page, and keeps it in step with the page's address.

mod actions;
mod camera;
mod clipboard;
mod comfort;
mod failure;
mod fields;
mod files;
mod inbox;
mod language;
mod mirror;
mod page;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, egui};
use wasm_bindgen::closure::Closure;

use super::engine::renderer;
use super::input::InputMode;
use crate::common::words::t;
use crate::save::{LocalStorage, Saves};
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::alarm::WakeIn;
use crate::shell::clock::calendar::{Calendar, Today};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::launch::opening::{OpenRequest, Opening};
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;
use crate::shell::saving;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

/// The page's cover comes off after this many frames, by when there is a picture under it.
const COVERED_FRAMES: u32 = 5;

pub fn run(catalogue: Catalogue) {
    if let Some(worker) = page::QR_WORKER.with(Clone::clone) {
        return camera::serve(&worker);
    }
    let saves = Saves::open(LocalStorage, catalogue.schema());
    let rule = language::rule();
    rule.language(&saves).speak();
    let window = Window {
        title: t!("hub-title"),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // F5 and the like stay the browser's. The page holds back the few keys that the game needs.
        prevent_default_event_handling: false,
        ..default()
    };
    let on_touch_screen = page::has_touch_screen();
    renderer::app(renderer::plugins(window), catalogue)
        .insert_resource(OpenRequest::for_link(&page::link(), catalogue))
        .insert_resource(InputMode { on_touch_screen, on_keys: !on_touch_screen })
        .insert_resource(PageUrl(page::site()))
        .insert_resource(saves)
        .insert_resource(rule)
        .insert_resource(Calendar(Box::new(today)))
        .add_plugins((mirror::plugin, actions::plugin, fields::plugin, clipboard::plugin))
        .add_plugins((files::plugin, comfort::plugin, failure::plugin, language::plugin))
        .add_plugins((inbox::plugin, camera::plugin))
        .add_systems(
            PreUpdate,
            saving::reload.run_if(page::take_storage_change).in_set(FlowSystems::Interrupt),
        )
        .add_systems(PreUpdate, follow_address.before(FlowSystems::Listen))
        .add_systems(
            Update,
            (hide_loading_cover, enable_touch_scrolling)
                .run_if(|frames: Res<FrameCount>| frames.0 == COVERED_FRAMES),
        )
        .add_systems(Last, (set_alarm, report_hub_covered))
        .add_systems(OnEnter(Screen::Hub), || page::show_address(""))
        .add_observer(|_: On<Opening>, launch: Res<Launch>, catalogue: Res<Catalogue>| {
            // A reload could not open what has no name in the catalogue, and an assigned game keeps
            // the address that it came from.
            if catalogue.named(launch.entry.name).is_some() && !launch.is_assigned() {
                page::show_address(&address::write(&launch));
            }
        })
        .run();
}

/// Asks the browser for the date, so that the download needs no table of time zones.
fn today() -> Today {
    let date = page::local_date().parse().unwrap_or_default();
    Today { date, seconds_left: page::seconds_left_today().into() }
}

fn hide_loading_cover(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (*event_loop).clone();
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    page::start(Closure::<dyn Fn()>::new(wake).into_js_value());
}

/// egui lets a finger scroll only once it has seen a touch, which would waste the first swipe.
fn enable_touch_scrolling(mut input: Single<&mut EguiInput>) {
    input.events.extend(page::can_be_touched().then_some(egui::Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(u64::MAX),
        phase: egui::TouchPhase::Cancel,
        pos: egui::Pos2::ZERO,
        force: None,
    }));
}

fn report_hub_covered(screen: Res<State<Screen>>, dialogs: Res<Dialogs>) {
    page::cover_hub(*screen == Screen::Hub && dialogs.is_interrupted());
}

fn set_alarm(mut requests: MessageReader<WakeIn>) {
    requests.read().for_each(|WakeIn(wait)| page::wake_in(wait.as_secs_f64() * 1000.0));
}

fn follow_address(mut commands: Commands, catalogue: Res<Catalogue>) {
    if let Some(address) = page::take_new_address() {
        commands.insert_resource(OpenRequest::for_link(&address, *catalogue));
    }
}
