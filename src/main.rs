//! The `hunch` program. Everything is in the library, where tests can reach it.

fn main() -> std::process::ExitCode {
    hunch::run()
}
