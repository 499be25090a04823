//! The player's local date. It is passed in, so that tests can choose it.

use bevy::prelude::*;
use jiff::civil::Date;

pub struct Today {
    pub date: Date,
    pub seconds_left: i64,
}

#[derive(Resource)]
pub struct Calendar(pub Box<dyn Fn() -> Today + Send + Sync>);

impl Calendar {
    pub fn today(&self) -> Today {
        (self.0)()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn following(clock: impl Fn() -> jiff::Zoned + Send + Sync + 'static) -> Self {
        Self(Box::new(move || {
            let now = clock();
            // Not 24 hours less the time of day: the clocks may change tonight.
            let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
            let seconds_left =
                midnight.map_or(0, |midnight| now.duration_until(&midnight).as_secs());
            Today { date: now.date(), seconds_left }
        }))
    }
}
