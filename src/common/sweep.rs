//! How much of a long test to run.

/// The `whole` if `HUNCH_SWEEP` is 1, as it is in CI, and otherwise the `sample`.
pub fn sweep<T>(sample: T, whole: T) -> T {
    if std::env::var_os("HUNCH_SWEEP").is_some_and(|value| value == "1") { whole } else { sample }
}
