//! Times a piece of work, less what it spent waiting for a core.

use std::time::{Duration, Instant};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let waited_before = waited_for_a_core();
    let start = Instant::now();
    let result = std::hint::black_box(work());
    let elapsed = start.elapsed();
    (result, elapsed.saturating_sub(waited_for_a_core() - waited_before))
}

/// Zero anywhere but on Linux.
fn waited_for_a_core() -> Duration {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(figures.split(' ').nth(1).and_then(|wait| wait.parse().ok()).unwrap_or(0))
}
