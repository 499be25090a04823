//! The real program, run as a child process.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::files::FIXTURES;

/// The real program, with no display and a save of its own.
pub fn hunch(arguments: &str) -> assert_cmd::Command {
    hunch_with_save(arguments, None)
}

/// The same, starting from a save in the fixtures.
pub fn hunch_with_save(arguments: &str, fixture: Option<&str>) -> assert_cmd::Command {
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
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
