//! One test binary, because each would link all of Bevy. No test needs a display.

mod access;
mod accounts;
mod class;
mod classic_terminal;
mod classic_window;
mod codes;
mod coming_back;
mod command_line;
mod connect_three;
mod count_it;
mod daily;
mod dice;
mod dice_files;
mod driver;
mod every_control;
mod generated_games;
mod input;
mod keyboards;
mod lab;
mod languages;
mod layouts;
mod midnight;
mod modes;
mod monkey;
mod new_york;
mod nothing_lost;
mod profiles;
mod puzzles;
mod release;
mod review;
mod routines;
mod saves;
mod screen_faults;
mod screens;
mod settings;
mod source;
mod test_frame;
mod thumbs;
mod time_out;
mod two_windows;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The first secrets of `#classic/test`, worked out apart from Hunch from the method in the docs.
const TEST_SECRETS: [i64; 16] = [2, 8, 10, 2, 3, 13, 6, 9, 12, 1, 3, 6, 29, 27, 7, 19];

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const SAMPLE_SAVE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-version-1.json");

/// Every file under a folder of the project, at any depth, in order.
fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries
        .flat_map(|path| if path.is_dir() { files_under(path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

/// The save in `folder`, or null if there is none.
fn saved(folder: &tempfile::TempDir) -> serde_json::Value {
    let bytes = std::fs::read(folder.path().join("save.json"));
    bytes.map(|bytes| serde_json::from_slice(&bytes).unwrap()).unwrap_or_default()
}

/// Writes a save that a test has edited. Its checksum is cleared, so the edit is not damage.
fn write_edited_save(folder: &tempfile::TempDir, mut save: serde_json::Value) {
    save["checksum"] = serde_json::Value::Null;
    std::fs::write(folder.path().join("save.json"), save.to_string()).unwrap();
}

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

/// The real program, with no display and a save of its own.
fn hunch(arguments: &str) -> assert_cmd::Command {
    hunch_with_save(arguments, None)
}

/// The same, starting from a save in the fixtures.
fn hunch_with_save(arguments: &str, fixture: Option<&str>) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hunch"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE");
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let folder =
        format!("{}/saves-{}", env!("CARGO_TARGET_TMPDIR"), RUNS.fetch_add(1, Ordering::SeqCst));
    _ = std::fs::remove_dir_all(&folder);
    if let Some(fixture) = fixture {
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::copy(format!("{FIXTURES}/{fixture}"), format!("{folder}/save.json")).unwrap();
    }
    command.env("HUNCH_DATA_DIR", folder);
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
