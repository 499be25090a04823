//! What every layer may use, in plain Rust: no engine, no clock and no I/O.

pub mod account;
#[allow(missing_docs, reason = "only the tests and a benchmark see it from outside")]
pub mod assignment;
pub mod code;
pub mod errors;
pub mod language;
pub mod paper;
pub mod parsing;
pub mod picture;
pub mod progress;
pub mod qr;
pub mod random;
pub mod runs;
#[cfg(not(target_arch = "wasm32"))]
pub mod sweep;
pub mod text;
pub mod typed_words;
pub mod unicode;
pub mod words;

/// The settings of every property test: a fixed seed, so that a run can be repeated.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: sweep::sweep(cases / 4, cases),
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
