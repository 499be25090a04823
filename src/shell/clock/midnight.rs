//! Wakes the app when the day turns, and tells the screens that show anything of today.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::alarm::WakeIn;
use super::calendar::Calendar;
use crate::shell::schedule::FlowSystems;

/// Only a window adds this, as a terminal cannot take back what it has printed.
pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, watch_date.in_set(FlowSystems::Interrupt));
}

/// The date is not what it was in the last frame: midnight has passed, or the clock was set.
#[derive(Event)]
pub struct DayChanged;

/// Notices a new date, and sets the alarm for midnight. This runs before the programs, so that one
/// which needs an earlier frame can replace the alarm.
fn watch_date(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut alarm: MessageWriter<WakeIn>,
    mut last_date: Local<Option<Date>>,
) {
    let today = calendar.today();
    if last_date.replace(today.date).is_some_and(|last| last != today.date) {
        commands.trigger(DayChanged);
    }
    if today.date < Date::MAX {
        // The seconds are rounded down, so one more is needed to be past midnight.
        alarm.write(WakeIn(Duration::from_secs(today.seconds_left.unsigned_abs() + 1)));
    }
}
