//! Class lists and boards, which have a file of their own.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{A_MATCH, FIXTURES, assert_in_order, command, holding, play};

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// A save of version 2 with a board, after its first change.
fn teacher() -> TempDir {
    let folder = holding(fs::read(format!("{FIXTURES}/save-version-2.json")).unwrap());
    play(&folder, "#custom/test/1/9/3", "1\n");
    folder
}

fn exported_boards(folder: &TempDir, flags: &str) -> Vec<Value> {
    assert_eq!(command(folder, &format!("export {flags} out.json")).status, 0);
    let export: Value = serde_json::from_slice(&read(folder, "out.json")).unwrap();
    export["teaching"]["boards"].as_array().unwrap().clone()
}

#[test]
fn boards_come_back_from_an_export_and_from_the_copy_of_version_two() {
    let source = teacher();
    assert!(exported_boards(&source, "--mine").is_empty());
    let boards = exported_boards(&source, "");
    assert_eq!(boards[0]["results"].as_array().unwrap().len(), 1);
    for name in ["out.json", "version-2-1.json"] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("in.json"), read(&source, name)).unwrap();
        assert_eq!(command(&folder, "import in.json").status, 0);
        assert_eq!(exported_boards(&folder, ""), boards, "{name}");
    }
}

#[test]
fn whoever_takes_only_the_first_file_is_told_what_is_missing() {
    let source = teacher();
    let folder = holding(read(&source, "save.json"));
    let refused = command(&folder, &format!("import {}/save.json", source.path().display()));
    assert_eq!(refused.status, 1);
    assert_in_order(&refused.err, &["lacks its class lists and boards", "teaching.json", "Export"]);
    let said = play(&folder, "#classic", A_MATCH);
    assert_in_order(&said, &["class lists and boards are missing", "teaching.json", "Copy"]);
    fs::write(folder.path().join("teaching.json"), read(&source, "teaching.json")).unwrap();
    assert_eq!(exported_boards(&folder, ""), exported_boards(&source, ""));
}

#[test]
fn a_file_of_boards_that_is_cut_off_is_kept_aside_and_restored() {
    let folder = teacher();
    let whole = read(&folder, "teaching.json");
    fs::write(folder.path().join("teaching.json"), &whole[..40]).unwrap();
    assert_in_order(&play(&folder, "", ""), &["damaged-1.json", "last good copy is restored"]);
    assert_eq!(read(&folder, "teaching.json"), whole);
    assert_eq!(read(&folder, "damaged-1.json"), whole[..40]);
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_boards() {
    use std::os::unix::fs::PermissionsExt;

    let folder = teacher();
    for name in ["teaching.json", "last-good-teaching.json"] {
        let mode = fs::metadata(folder.path().join(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[cfg(feature = "window")]
#[test]
fn two_boards_and_a_game_keep_and_see_each_others_results() {
    use crate::programs::class::pupils::{CODE, pupil};
    use crate::support::driver::Player;
    use crate::support::window;

    let folder = TempDir::new().unwrap();
    let mut playing = window(&folder, "#classic/test");
    let [mut one, mut other] = [(); 2].map(|()| window(&folder, &format!("#board/{CODE}")));
    let add = |board: &mut Player, name: &str| {
        board.activate("Collect").activate("Add results");
        board.replace_text(&pupil(name, 0.5)).activate("Add");
    };
    add(&mut one, "Ann");
    add(&mut other, "Bo");
    playing.enter(1).sees("1 is too low");
    one.gain_focus().sees("Handed in: 2");
    add(&mut other, "Cy");
    add(&mut one, "Di");
    other.gain_focus().sees("Handed in: 4");
    window(&folder, "#classic/test").sees("Continue");
    assert_eq!(exported_boards(&folder, "")[0]["results"].as_array().unwrap().len(), 4);
}
