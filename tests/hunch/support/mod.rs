//! What the tests share. There is no test here.

// The default build has every test, and finds what is really unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
pub mod driver;
mod files;
pub mod new_york;
mod printed;
mod process;
#[cfg(feature = "window")]
mod routines;
mod saves;

pub use files::*;
pub use printed::*;
pub use process::*;
pub use saves::*;

/// Runs a property on the same cases each time: all of them in a sweep, and else a quarter.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: hunch::unstable::sweep(cases / 4, cases),
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
