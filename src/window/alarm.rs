//! Wakes a sleeping desktop window when the flow asks. Changing `WinitSettings` would do that too,
//! but each change costs a frame of its own.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::flow::alarm::WakeIn;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_alarm).add_systems(Last, set_alarm);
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
