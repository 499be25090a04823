//! Wakes a sleeping window when the flow's alarm is due. Changing `WinitSettings` could do that
//! too, but each change costs a frame of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::shell::clock::alarm::WakeIn;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_alarm).add_systems(Last, set_alarm);
}

/// A timer stands still while the computer sleeps, so the alarm looks at the clock this often.
/// That draws no frame.
const CLOCK_CHECK: Duration = Duration::from_secs(1);

#[derive(Resource)]
struct Alarm(Sender<Duration>);

fn start_alarm(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let (sender, requests) = mpsc::channel();
    let event_loop = (*event_loop).clone();
    commands.insert_resource(Alarm(sender));
    thread::spawn(move || {
        while let Ok(wait) = requests.recv() {
            sleep_until_due(wait, &requests);
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    });
}

/// A new request replaces the one that is being waited for.
fn sleep_until_due(mut wait: Duration, requests: &Receiver<Duration>) {
    let mut set_at = SystemTime::now();
    // `elapsed` fails if the clock has been put back, which may have changed the date too.
    while let Some(left) = set_at.elapsed().ok().and_then(|passed| wait.checked_sub(passed)) {
        match requests.recv_timeout(left.min(CLOCK_CHECK)) {
            Ok(request) => {
                wait = request;
                set_at = SystemTime::now();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn set_alarm(mut requests: MessageReader<WakeIn>, alarm: Res<Alarm>) {
    requests.read().for_each(|WakeIn(wait)| _ = alarm.0.send(*wait));
}
