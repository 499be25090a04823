//! A save in a temporary folder, and the ways to play on it.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use hunch::Headless;
use tempfile::TempDir;

#[cfg(feature = "window")]
use super::driver::Player;
use super::process::{Ran, hunch, run};

/// The save in `folder`, with its two files joined, or null if there is none.
pub fn saved(folder: &TempDir) -> serde_json::Value {
    let read = |name| -> serde_json::Value {
        let bytes = fs::read(folder.path().join(name));
        bytes.map(|bytes| serde_json::from_slice(&bytes).unwrap()).unwrap_or_default()
    };
    let mut save = read("save.json");
    if save.as_object_mut().is_some_and(|keys| keys.remove("teaching_checksum").is_some()) {
        save["teaching"] = read("teaching.json")["teaching"].take();
    }
    save
}

/// Writes a save that a test has edited. Its checksum is cleared, so the edit is not damage.
pub fn write_edited_save(folder: &TempDir, mut save: serde_json::Value) {
    save["checksum"] = serde_json::Value::Null;
    fs::write(folder.path().join("save.json"), save.to_string()).unwrap();
}

/// Finishes a match whatever the secret, and says yes to whatever is asked. A line that comes at
/// the wrong moment is only refused.
pub const A_MATCH: &str = "1\n2\n3\ny\n";

pub fn play(folder: impl AsRef<Path>, address: &str, input: &str) -> String {
    Headless::at(address).saving_in(folder).terminal(input).unwrap()
}

#[cfg(feature = "window")]
pub fn window(folder: &TempDir, address: &str) -> Player {
    Player::of(Headless::at(address).saving_in(folder))
}

pub fn command(folder: &TempDir, arguments: &str) -> Ran {
    run(hunch(arguments).env("HUNCH_DATA_DIR", folder.path()).current_dir(folder))
}

pub fn matches_in(folder: &TempDir) -> usize {
    saved(folder)["guest"]["stats"]["matches"].as_u64().unwrap_or(0) as usize
}

pub fn holding(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

/// The real program in a terminal, waiting for its input.
pub fn start(folder: &TempDir, program: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_hunch"))
        .args([program, "--console"])
        .env("HUNCH_DATA_DIR", folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}
