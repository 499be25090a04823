//! One test binary, because each would link all of Bevy. No test needs a display.

mod classic_terminal;
mod classic_window;
mod command_line;
mod driver;
mod generated_games;
mod input;
mod modes;
mod review;
mod test_frame;

/// The first secrets of `#classic/test`, worked out apart from Hunch from the method in the docs.
const TEST_SECRETS: [i64; 16] = [2, 8, 10, 2, 3, 13, 6, 9, 12, 1, 3, 6, 29, 27, 7, 19];

/// What the terminal prints at `address` for these lines of input.
fn terminal(address: &str, lines: &[impl AsRef<str>]) -> String {
    let input: String = lines.iter().map(|line| format!("{}\n", line.as_ref())).collect();
    hunch::Headless::at(address).terminal(input).unwrap()
}

/// The lines of the last report that was printed.
fn last_report(said: &str) -> Vec<&str> {
    let is_report_line = |line: &&str| line.starts_with("Match ") && line.contains(", ");
    let mut lines: Vec<_> = said.lines().filter(is_report_line).collect();
    lines.split_off(lines.iter().rposition(|line| line.starts_with("Match 1:")).unwrap_or(0))
}

#[track_caller]
fn assert_in_order(said: &str, phrases: &[&str]) {
    let mut rest = said;
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else {
            panic!("{phrase:?} is missing, or out of order, in:\n{said}");
        };
        rest = after;
    }
}

/// The real program, with no display.
fn hunch(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hunch"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE");
    command
}

/// What a run of the program gave.
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
