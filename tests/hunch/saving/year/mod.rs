//! A teacher's whole year, in one save. `cargo bench --bench year` times it.

mod school;

use std::fs;
use std::sync::LazyLock;

use hunch::unstable::BROWSER_QUOTA;
use tempfile::TempDir;

use crate::support::{command, driver, window};

/// A folder of its own that holds the year. The year is taught only once, as that is slow.
fn year() -> TempDir {
    static FILES: LazyLock<Vec<(std::ffi::OsString, Vec<u8>)>> = LazyLock::new(|| {
        let folder = TempDir::new().unwrap();
        school::teach_a_year(folder.path());
        let files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
    });
    let folder = TempDir::new().unwrap();
    FILES.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn a_year_fits_a_browser_even_beside_the_year_that_an_import_replaced() {
    let folder = year();
    let elsewhere = TempDir::new().unwrap();
    let export = elsewhere.path().join("year.json");
    assert_eq!(command(&folder, &format!("export {}", export.display())).status, 0);
    assert_eq!(command(&folder, &format!("import {}", export.display())).status, 0);
    assert!(folder.path().join("replaced-1.json").exists());
    let stored = school::characters_stored(folder.path());
    assert!(stored < BROWSER_QUOTA * 9 / 10, "{stored}");
}

/// The bytes that this thread reads and writes during `work`, by the system's own count.
#[cfg(target_os = "linux")]
fn bytes_moved(work: impl FnOnce()) -> usize {
    let so_far = || -> usize {
        let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
        let bytes = counts.lines().filter_map(|line| line.split_once("char: "));
        bytes.map(|(_, count)| count.parse::<usize>().unwrap()).sum()
    };
    let before = so_far();
    work();
    so_far() - before
}

#[cfg(target_os = "linux")]
#[test]
fn a_guess_reads_and_writes_no_more_with_a_year_than_with_nothing() {
    let moved = |folder: TempDir| {
        // The year's save has had one guess too.
        window(&folder, "#classic/start").enter(1);
        let mut pupil = school::pupil_at(folder.path());
        let in_class = bytes_moved(|| _ = pupil.enter(1).sees("1 is too low"));
        // This window must first take in the pupil's next guess.
        let mut player = window(&folder, "#classic/test");
        pupil.enter(2);
        [in_class, bytes_moved(|| _ = player.enter(1).sees("1 is too low"))]
    };
    for (empty, full) in moved(TempDir::new().unwrap()).into_iter().zip(moved(year())) {
        assert!(empty > 1_000 && full < empty + 500, "{empty}, then {full}");
    }
}
