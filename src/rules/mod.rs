//! The rules of every program, in plain Rust: no engine, no clock and no I/O.

pub mod account;
pub mod code;
pub mod connect_three;
pub mod count_it;
pub mod daily_history;
pub mod digits;
pub mod guess;
pub mod number;
pub mod random;
pub mod stats;
pub mod test_frame;
pub mod text;
pub mod time_out;

/// The settings of every property test: a fixed seed, so that a run can be repeated.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
