//! Saves, against real files.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::time::Duration;

use hunch::unstable::sweep;
use hunch::{GameCode, Headless, RandomInt};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{
    A_MATCH, SAMPLE_SAVE, assert_in_order, command, holding, matches_in, play, saved, start,
};

fn announced(said: &[u8]) -> usize {
    String::from_utf8_lossy(said).matches("has been recorded").count()
}

#[test]
fn kills_at_any_moment_lose_no_finished_match() {
    let folder = TempDir::new().unwrap();
    let mut dice = RandomInt::from_code(&GameCode::new("kills").unwrap());
    let mut before = 0;
    let kills = sweep(20, 200);
    for _ in 0..kills {
        let mut child = start(&folder, "classic");
        child.stdin.as_mut().unwrap().write_all(A_MATCH.repeat(30).as_bytes()).unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut said = Vec::new();
        let results = dice.draw(0, 2).unwrap() as usize;
        while said.is_empty() || announced(&said) < results {
            assert!(output.read_until(b'>', &mut said).unwrap() > 0);
        }
        std::thread::sleep(Duration::from_micros(dice.draw(0, 15_000).unwrap() as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        output.read_to_end(&mut said).unwrap();
        // The kill may fall between the write and the announcement, but never the other way.
        let unannounced = matches_in(&folder).checked_sub(before + announced(&said));
        assert!(matches!(unannounced, Some(0 | 1)), "{unannounced:?}");
        before = matches_in(&folder);
    }
    assert!(before > kills / 2 && !folder.path().join("damaged-1.json").exists());
}

#[test]
fn a_save_cut_off_at_any_length_is_kept_aside_and_restored() {
    let folder = TempDir::new().unwrap();
    play(&folder, "#classic", A_MATCH);
    let save = folder.path().join("save.json");
    let aside = folder.path().join("damaged-1.json");
    let whole = fs::read(&save).unwrap();
    for length in (0..whole.len()).step_by(sweep(20, 1)) {
        fs::write(&save, &whole[..length]).unwrap();
        let opened = Headless::at("").saving_in(&folder);
        assert_eq!(
            (fs::read(&save).unwrap(), fs::read(&aside).unwrap()),
            (whole.clone(), whole[..length].into())
        );
        fs::remove_file(&aside).unwrap();
        if length == 40 {
            assert_in_order(
                &opened.terminal("").unwrap(),
                &["damaged-1.json", "last good copy is restored"],
            );
        }
    }
}

#[test]
fn a_newer_save_is_never_written_to() {
    let newer = r#"{"version": 99, "guest": "of another shape"}"#;
    let folder = holding(newer);
    let said = play(&folder, "#classic", &A_MATCH.repeat(2));
    assert_eq!((said.matches("newer release").count(), announced(said.as_bytes())), (1, 2));
    assert_eq!(command(&folder, &format!("import {SAMPLE_SAVE}")).status, 1);
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn with_nowhere_to_save_the_game_plays_and_says_so_once() {
    let folder = holding("{}");
    let unwritable = TempDir::new().unwrap();
    // Permissions would not stop a test that runs as root.
    fs::create_dir(unwritable.path().join("writing.tmp")).unwrap();
    for place in [folder.path().join("save.json/under-a-file"), unwritable.path().into()] {
        let said = play(place, "#classic", &A_MATCH.repeat(2));
        assert_eq!((said.matches("cannot save").count(), announced(said.as_bytes())), (1, 2));
    }
}

#[test]
fn an_export_imports_after_an_editor_has_saved_it() {
    let source = holding(fs::read(SAMPLE_SAVE).unwrap());
    assert_eq!(command(&source, "export out.json").status, 0);
    let exported: Value =
        serde_json::from_slice(&fs::read(source.path().join("out.json")).unwrap()).unwrap();
    let edited = format!("\u{FEFF}{exported:#}\n").replace("  ", "\t").replace('\n', "\r\n");
    let as_utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &as_utf16] {
        let folder = TempDir::new().unwrap();
        play(&folder, "#classic", A_MATCH);
        let old = fs::read(folder.path().join("save.json")).unwrap();
        fs::write(folder.path().join("in.json"), bytes).unwrap();
        assert_eq!(command(&folder, "import in.json").status, 0);
        for key in ["guest", "profiles", "recent_answers", "classes"] {
            assert_eq!(saved(&folder)[key], exported[key], "{key}");
        }
        assert_eq!(fs::read(folder.path().join("replaced-1.json")).unwrap(), old);
    }
}

#[test]
fn a_refused_file_changes_nothing() {
    let sample = fs::read_to_string(SAMPLE_SAVE).unwrap();
    let folder = holding(&sample);
    let refusals = [
        ("{}".into(), "not a save"),
        (r#"{"version": 99}"#.into(), "newer release"),
        (sample.replace("\"wins\": ", "\"wins\": 99"), "impossible values"),
        (sample.clone() + &" ".repeat(16 << 20), "larger than 16 MiB"),
    ];
    for (text, cause) in refusals {
        fs::write(folder.path().join("in.json"), &text).unwrap();
        let ran = command(&folder, "import in.json");
        assert!(
            ran.status == 1 && ran.err.contains("in.json") && ran.err.contains(cause),
            "{}",
            ran.err
        );
        assert_eq!(command(&folder, "export in.json").status, 1, "export overwrites only a save");
        assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), sample);
    }
    assert_eq!(command(&folder, "import missing.json").status, 1);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_save() {
    use std::os::unix::fs::PermissionsExt;

    let folder = holding(fs::read(SAMPLE_SAVE).unwrap());
    play(&folder, "#custom/test/1/9/3", "1\n");
    assert_eq!(command(&folder, "export out.json").status, 0);
    for name in ["save.json", "last-good.json", "version-1-1.json", "out.json"] {
        let mode = fs::metadata(folder.path().join(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[cfg(feature = "window")]
mod in_a_window {
    use super::*;
    use crate::support::window;

    #[test]
    fn a_closed_game_continues_where_it_was() {
        let folder = TempDir::new().unwrap();
        window(&folder, "#classic/test").write("2\n\n\n9\n");
        window(&folder, "#classic").does_not_see("Continue");
        window(&folder, "#classic/other").does_not_see("Continue");
        assert!(play(&folder, "#classic/test", "").contains("Continue your game?"));
        let mut player = window(&folder, "#classic/TEST");
        player
            .cancels_and_declines()
            .click("Continue")
            .sees("9 is too high")
            .sees("2 guesses left");
        player.write("8\n\n").sees("2 wins in 2 matches");
        let said = play(&folder, "#classic/test", "yes\nno\n");
        assert_in_order(&said, &["Continue", "Match 2: 1 to 10, win, 2 guesses", "Thanks"]);
        window(&folder, "#classic/test").does_not_see("Continue");
        assert_eq!(matches_in(&folder), 0, "a game from a code stays out of the records");
    }

    #[test]
    fn a_new_game_replaces_the_old_and_no_match_counts_twice() {
        let folder = TempDir::new().unwrap();
        window(&folder, "#custom").write("\n5\t5\t1\n5\n");
        window(&folder, "#custom").click("Continue").enter("").sees("from 5 to 5").enter(5);
        window(&folder, "#custom").click("New game").sees("Your game, your rules");
        window(&folder, "#custom").does_not_see("Continue");
        let stats: Value = serde_json::from_str(&command(&folder, "stats --json").out).unwrap();
        assert_eq!([&stats["matches"], &stats["wins"], &stats["streak"]], [2, 2, 2]);
        assert_in_order(&command(&folder, "stats").out, &["Guest", "Matches: 2", "2 in 1"]);
        window(&folder, "").click("Stats").sees("Matches 2").sees("2 in 1").sees("Luck, in wins");
    }

    #[test]
    fn an_empty_save_is_kept_aside_and_the_game_starts() {
        let folder = holding("");
        fs::write(folder.path().join("damaged-1.json"), "older").unwrap();
        window(&folder, "#classic")
            .sees("kept aside as damaged-2.json")
            .enter("")
            .sees("3 guesses left");
        assert_eq!(fs::read(folder.path().join("damaged-1.json")).unwrap(), b"older");
        assert_eq!(fs::read(folder.path().join("damaged-2.json")).unwrap(), b"");
    }

    #[test]
    fn the_stats_screen_exports_and_imports() {
        let source = holding(fs::read(SAMPLE_SAVE).unwrap());
        let target = TempDir::new().unwrap();
        let path = source.path().join("out.json").display().to_string();
        window(&source, "")
            .click("Stats")
            .click("Export")
            .click("Everybody's")
            .replace_text(&path)
            .enter("")
            .sees("Exported");
        let mut player = window(&target, "");
        player
            .click("Stats")
            .click("Import")
            .replace_text("missing.json")
            .enter("")
            .sees("cannot be imported");
        player.replace_text(&path).enter("").sees("Imported").enter("");
        player.click("Sign in").sees("Zoë");
    }
}
