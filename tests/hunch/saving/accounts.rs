//! One player's account stays theirs through exports, imports and earlier saves.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{SAMPLE_SAVE, command, saved};

#[test]
fn an_import_leaves_even_default_settings_alone() {
    let folder = TempDir::new().unwrap();
    let mut large: Value = serde_json::from_slice(&fs::read(SAMPLE_SAVE).unwrap()).unwrap();
    large["settings"]["text_size"] = json!(200);
    fs::write(folder.path().join("large.json"), large.to_string()).unwrap();
    assert_eq!(command(&folder, "import large.json").status, 0);
    assert_eq!(saved(&folder)["settings"]["text_size"], 100);
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use super::*;
    use crate::support::driver::Player;
    use crate::support::{A_MATCH, files_under, holding, play, window};

    fn names(save: &Value) -> Vec<&str> {
        let profiles = save["profiles"].as_array().unwrap();
        profiles.iter().map(|profile| profile["account"]["name"].as_str().unwrap()).collect()
    }

    fn import<'a>(player: &'a mut Player, path: &str) -> &'a mut Player {
        player.activate("Stats").activate("Import").replace_text(path).enter("")
    }

    /// Ann and Ben have passwords, and Ben is signed in.
    fn shared_device() -> TempDir {
        let folder = TempDir::new().unwrap();
        window(&folder, "").register("Ann").sign_out("Ann").register("Ben");
        folder
    }

    #[test]
    fn no_import_signs_in_to_a_profile_with_a_password() {
        let folder = TempDir::new().unwrap();
        assert_eq!(command(&folder, &format!("import {SAMPLE_SAVE}")).status, 0);
        assert_eq!(saved(&folder)["signed_in"], Value::Null);

        let folder = shared_device();
        let mut player = window(&folder, "");
        import(&mut player, SAMPLE_SAVE).click("Replace").sees("To play as Zoë, sign in").enter("");
        player.activate("Stats").activate("Earlier saves").activate("1. Ann, Ben: 0 matches");
        player.activate("Replace").enter("").sees("Sign in");
        assert_eq!(names(&saved(&folder)), ["Ann", "Ben"]);
        assert_eq!(saved(&folder)["signed_in"], Value::Null);
    }

    #[test]
    fn an_export_asks_whose_and_one_player_is_added_beside_the_others() {
        let source = shared_device();
        let file = source.path().join("mine.json").display().to_string();
        let mut player = window(&source, "");
        player
            .activate("Stats")
            .activate("Export")
            .sees("only Ben")
            .sees("(Ann, Ben)")
            .click("Mine");
        player.replace_text(&file).enter("").sees("In the file: Ben.");
        assert!(!fs::read_to_string(&file).unwrap().contains("Ann"));

        let target = holding(fs::read(SAMPLE_SAVE).unwrap());
        let mut player = window(&target, "");
        import(&mut player, &file).sees("Ben is now on this device").enter("");
        import(&mut player, &file).sees("Ben is here already");
        assert_eq!(names(&saved(&target)), ["Zoë", "Ben"]);
        assert_eq!(saved(&target)["signed_in"], "Zoë");
    }

    #[test]
    fn a_player_of_the_same_name_replaces_nobody() {
        let source = shared_device();
        assert!(command(&source, "export --mine ben.json").err.contains("In the file: Ben."));
        let target = shared_device();
        let before = saved(&target);
        let file = source.path().join("ben.json");
        assert!(
            command(&target, &format!("import {}", file.display())).err.contains("called Ben 2")
        );
        assert_eq!(names(&saved(&target)), ["Ann", "Ben", "Ben 2"]);
        assert_eq!(saved(&target)["profiles"][1], before["profiles"][1]);
    }

    #[test]
    fn a_deleted_profile_leaves_the_earlier_saves_and_one_of_those_can_be_deleted() {
        let folder = shared_device();
        assert_eq!(command(&folder, "export all.json").status, 0);
        assert_eq!(command(&folder, "import all.json").status, 0);
        fs::remove_file(folder.path().join("all.json")).unwrap();
        let mut player = window(&folder, "");
        player.sign_in("Ben").activate("Ben").activate("Delete profile").enter("p");
        for file in files_under(&folder) {
            assert!(!fs::read_to_string(&file).unwrap().contains("Ben"), "{file:?}");
        }
        player.activate("Stats").activate("Earlier saves").activate("1. Ann: 0 matches");
        player.activate("Delete this earlier save").activate("Delete").sees("Deleted");
        assert!(!folder.path().join("replaced-1.json").exists());
    }

    #[test]
    fn the_offer_of_the_guests_games_comes_again_until_it_is_answered() {
        let folder = TempDir::new().unwrap();
        play(&folder, "#classic", A_MATCH);
        let mut player = window(&folder, "");
        player.activate("Sign in").activate("Make a profile").enter("Ann");
        player.sees("Were you the guest?").press(Key::Escape).does_not_see("Were you the guest?");
        player.activate("Sign in").activate("Ann").sees("Were you the guest?").enter("");
        assert_eq!(saved(&folder)["profiles"][0]["player"]["stats"]["matches"], 1);
    }

    #[test]
    fn an_export_names_people_before_their_boards() {
        let folder =
            holding(fs::read(format!("{}/save-version-2.json", crate::support::FIXTURES)).unwrap());
        let said = command(&folder, "export all.json").err;
        assert!(said.contains("In the file: Zoë, Guest, a class board, a class game."), "{said}");
        window(&folder, "").click("Stats").sees("Zoë").does_not_see("A browser can forget");
    }
}
