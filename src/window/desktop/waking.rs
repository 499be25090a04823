//! Wakes a sleeping window for what is not input: the flow's alarm, and a screen reader. Changing
//! `WinitSettings` could do the first, but each change costs a frame of its own.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::shell::alarm::WakeIn;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_alarm).add_systems(Last, set_alarm);
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    app.add_systems(Update, watch_screen_reader.run_if(has_window.and_then(run_once)));
}

#[derive(Resource)]
struct Alarm(Sender<Duration>);

fn start_alarm(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let ((sender, requests), event_loop) = (mpsc::channel(), (*event_loop).clone());
    commands.insert_resource(Alarm(sender));
    thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match requests.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) => {
                    _ = event_loop.send_event(WinitUserEvent::WakeUp);
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
}

fn set_alarm(mut requests: MessageReader<WakeIn>, alarm: Res<Alarm>) {
    requests.read().for_each(|WakeIn(wait)| _ = alarm.0.send(*wait));
}

/// Bevy queues a screen reader's requests without waking, so a thread looks at the queue.
fn watch_screen_reader(
    (is_listening, handlers): (Res<AccessibilityRequested>, Res<WinitActionRequestHandlers>),
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let (is_listening, event_loop) = (is_listening.clone(), (*event_loop).clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    thread::spawn(move || {
        while !is_listening.get() {
            thread::sleep(Duration::from_millis(500));
        }
        while event_loop.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(Duration::from_millis(50));
            while queues.iter().flat_map(|queue| queue.lock()).all(|queue| queue.is_empty()) {
                thread::sleep(Duration::from_millis(50));
            }
        }
    });
}
