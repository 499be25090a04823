//! Nothing is destroyed unasked: by an export, an import, a second code, or damage to the save.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{SAMPLE_SAVE, assert_in_order, command, holding, play, saved};

fn sample() -> Value {
    serde_json::from_slice(&fs::read(SAMPLE_SAVE).unwrap()).unwrap()
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[cfg(unix)]
#[test]
fn an_export_that_cannot_be_written_leaves_the_old_one_untouched() {
    let folder = holding(fs::read(SAMPLE_SAVE).unwrap());
    assert_eq!(command(&folder, "export out.json").status, 0);
    let good = read(&folder, "out.json");
    let files = fs::read_dir(&folder).unwrap().count();
    // No file may grow past one block, as on a full disk.
    let full = std::process::Command::new("sh")
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 1; exec \"$0\" export out.json",
            env!("CARGO_BIN_EXE_hunch"),
        ])
        .env("HUNCH_DATA_DIR", folder.path())
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&full.stderr).contains("out.json cannot be written"));
    assert_eq!((full.status.code(), read(&folder, "out.json")), (Some(1), good));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files);
}

#[test]
fn an_export_that_was_meant_as_an_import_keeps_the_backup_and_says_where() {
    let folder = TempDir::new().unwrap();
    fs::copy(SAMPLE_SAVE, folder.path().join("backup.json")).unwrap();
    let said = command(&folder, "export backup.json").err;
    assert_in_order(&said, &["holds no games", "is now in backup.old-1.json"]);
    assert_eq!(read(&folder, "backup.old-1.json"), fs::read(SAMPLE_SAVE).unwrap());
}

#[test]
fn a_name_that_starts_with_a_dash_is_taken_as_typed() {
    let folder = TempDir::new().unwrap();
    assert_eq!(command(&folder, "export -- -a.json").status, 0);
    assert_eq!(command(&folder, "import -a.json").status, 0);
    assert!(folder.path().join("-a.json").exists());
    fs::write(folder.path().join("-s.txt"), "1 2").unwrap();
    let err = command(&folder, "test-frame 1 6 --samples -s.txt").err;
    assert!(err.starts_with("hunch: -s.txt cannot be used: it needs at least"), "{err}");
}

#[test]
fn an_impossible_game_costs_only_that_game() {
    let mut save = sample();
    save["profiles"][0]["player"]["games"]["classic/code"]["recent"][1]["guesses"][0] = 11.into();
    let folder = holding(save.to_string());
    let said = play(&folder, "#classic/test", "");
    assert_in_order(&said, &["kept aside in damaged-1.json", "3 guesses left"]);
    let zoe = &saved(&folder)["profiles"][0]["player"];
    assert_eq!(
        (&zoe["stats"]["matches"], &zoe["games"][0]["mode"]),
        (&json!(13), &json!("devious"))
    );
    assert!(String::from_utf8(read(&folder, "damaged-1.json")).unwrap().contains("[11]"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use super::*;
    use crate::support::{A_MATCH, matches_in, window};

    #[test]
    fn a_version_one_save_is_kept_aside_before_its_first_change() {
        let old = fs::read(SAMPLE_SAVE).unwrap();
        let folder = holding(&old);
        window(&folder, "#classic/test").click("Continue").sees("5 is too low");
        assert_eq!(read(&folder, "save.json"), old, "looking changes nothing");
        window(&folder, "#devious").click("Continue").sees("3 is too").enter(5);
        assert_eq!(
            (read(&folder, "version-1-1.json"), &saved(&folder)["version"]),
            (old, &json!(3))
        );
    }

    #[test]
    fn the_window_asks_before_it_exports_over_a_save() {
        let folder = TempDir::new().unwrap();
        let old = fs::read(SAMPLE_SAVE).unwrap();
        let path = folder.path().join("out.json");
        fs::write(&path, &old).unwrap();
        let mut player = window(&folder, "");
        player.click("Stats").click("Export").click("Mine");
        player.replace_text(path.to_str().unwrap()).enter("");
        player
            .sees("already holds a save")
            .enter("")
            .replace_text(path.to_str().unwrap())
            .enter("");
        assert_eq!(read(&folder, "out.json"), old);
        player.click("Replace").sees("Exported");
        assert_ne!(read(&folder, "out.json"), old);
        assert_eq!(read(&folder, "out.old-1.json"), old);
    }

    #[test]
    fn a_bad_part_is_mended_from_the_good_copy_and_else_costs_only_itself() {
        let mut spoilt = sample();
        spoilt["guest"]["stats"]["wins"] = "many".into();
        for (has_copy, words, guests_matches) in
            [(true, "is restored", 2), (false, "The rest is safe", 0)]
        {
            let folder = holding(spoilt.to_string());
            if has_copy {
                fs::copy(SAMPLE_SAVE, folder.path().join("last-good.json")).unwrap();
            }
            window(&folder, "").sees(words).enter("").sees("Zoë");
            assert_eq!(matches_in(&folder), guests_matches);
            assert_eq!(read(&folder, "damaged-1.json"), spoilt.to_string().as_bytes());
        }
    }

    #[test]
    fn a_missing_save_is_restored_even_in_mid_game() {
        let folder = TempDir::new().unwrap();
        play(&folder, "#classic", A_MATCH);
        let mut playing = window(&folder, "#classic/test");
        fs::remove_file(folder.path().join("save.json")).unwrap();
        playing.enter(5).sees("the last good copy is restored").enter("").sees("5 is too high");
        fs::remove_file(folder.path().join("save.json")).unwrap();
        window(&folder, "#classic/test").sees("was missing").enter("").sees("Continue");
        assert_eq!(matches_in(&folder), 1);
    }

    #[test]
    fn an_import_asks_first_keeps_the_settings_and_can_be_undone() {
        let folder = TempDir::new().unwrap();
        let mut player = window(&folder, "");
        player.click("Settings").click("125%").click("Done");
        player.register("Ann").sees("Ann");
        let before = saved(&folder);
        for answer in ["Cancel", "Replace"] {
            assert_eq!(saved(&folder), before);
            player.activate("Stats").click("Import").replace_text(SAMPLE_SAVE).enter("");
            player
                .sees("These players go: Ann.")
                .sees("These players come: Zoë, Guest.")
                .click(answer);
        }
        player.sees("Imported").enter("").does_not_see("Ann");
        assert_eq!(saved(&folder)["profiles"][0]["account"]["name"], "Zoë");
        assert_eq!(saved(&folder)["settings"], before["settings"]);
        player.activate("Stats").click("Earlier saves").click("1. Ann: 0 matches").click("Replace");
        assert_eq!(saved(&folder)["profiles"], before["profiles"]);
        player.enter("").activate("Stats").click("Earlier saves").sees("2. Zoë, Guest: 15 matches");
    }

    #[test]
    fn each_of_the_last_twenty_codes_keeps_its_place() {
        let folder = TempDir::new().unwrap();
        window(&folder, "#classic/test").write("2\n\n\n9\n");
        let guess_in =
            |code: usize| _ = window(&folder, &format!("#custom/{code}/1/1000000/3")).enter(1);
        (1..20).for_each(guess_in);
        window(&folder, "#classic/test").sees("at match 2");
        window(&folder, "#custom/1/1/9/3").does_not_see("Continue");
        guess_in(20);
        window(&folder, "#custom/1/1/1000000/3").sees("Continue");
        assert_eq!(saved(&folder)["guest"]["games"].as_array().unwrap().len(), 20);
    }

    #[test]
    fn a_hint_before_the_first_guess_outlasts_a_kill() {
        let folder = TempDir::new().unwrap();
        window(&folder, "#classic/test").click("Hint").press(Key::Escape).sees("3 guesses left");
        assert!(play(&folder, "#classic/test", "yes\n2\n").contains("You had a hint"));
    }

    #[test]
    fn saving_that_fails_again_after_it_recovered_is_told_again() {
        let folder = TempDir::new().unwrap();
        let blocker = folder.path().join("writing.tmp");
        let mut player = window(&folder, "#custom/test/1/100/7");
        fs::create_dir(&blocker).unwrap();
        player.enter(1).sees("cannot save").enter("").enter(2).does_not_see("cannot save");
        fs::remove_dir(&blocker).unwrap();
        player.enter(3).sees("3 is too low");
        fs::create_dir(&blocker).unwrap();
        player.enter(4).sees("cannot save").enter("").sees("4 is too low");
    }
}
