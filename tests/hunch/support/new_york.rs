//! A player with a save, and a clock that the tests set.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use hunch::Headless;
use tempfile::TempDir;

use crate::programs::puzzles::best_moves;

/// The secrets of 9, 10, 11 and 13 March 2024, worked out apart from Hunch.
pub const NINTH: [i64; 5] = [6, 7, 3, 46, 39];
pub const TENTH: [i64; 5] = [5, 16, 5, 24, 58];
pub const ELEVENTH: [i64; 5] = [8, 16, 9, 71, 8];
pub const THIRTEENTH: [i64; 5] = [6, 16, 2, 59, 1];

/// A player in New York, where the clocks went forward on 10 March 2024.
pub struct NewYork {
    pub folder: TempDir,
    seconds: Arc<AtomicU64>,
}

impl NewYork {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), seconds: Arc::default() }
    }

    pub fn set_clock(&self, day: i8, hour: i8, minute: i8) -> &Self {
        let local = jiff::civil::date(2024, 3, day).at(hour, minute, 0, 0);
        let offset = jiff::tz::offset(if (day, hour) < (10, 2) { -5 } else { -4 });
        self.seconds
            .store(offset.to_timestamp(local).unwrap().as_second() as u64, Ordering::SeqCst);
        self
    }

    pub fn open(&self, address: &str) -> Headless {
        let seconds = self.seconds.clone();
        let clock = move || UNIX_EPOCH + Duration::from_secs(seconds.load(Ordering::SeqCst));
        Headless::at(address)
            .saving_in(&self.folder)
            .with_clock("EST5EDT,M3.2.0,M11.1.0", clock)
            .unwrap()
    }

    pub fn play(&self, address: &str, secrets: [i64; 5]) -> String {
        self.open(address).terminal(secrets.map(|secret| secret.to_string()).join("\ny\n")).unwrap()
    }

    /// Solves the puzzle of this day of March, and returns what was said.
    pub fn solve_puzzle(&self, day: i8) -> String {
        let level = format!("2024-03-{day:02}");
        self.open(&format!("#puzzles/{level}")).terminal(best_moves(&level).join("\n")).unwrap()
    }
}
