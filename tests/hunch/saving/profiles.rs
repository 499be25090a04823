//! Register, sign in, sign out and delete.

use bevy_egui::egui::accesskit::Role;
use hunch::Headless;
use tempfile::TempDir;

use crate::support::driver::Player;
use crate::support::saved;

fn window(folder: &TempDir) -> Player {
    Player::of(Headless::at("").saving_in(folder))
}

fn registering(folder: &TempDir) -> Player {
    let mut player = window(folder);
    player
        .click("Sign in")
        .click("Make a profile")
        .click("Add a password")
        .sees("stay on this device");
    player
}

fn with_zoe() -> TempDir {
    let folder = TempDir::new().unwrap();
    registering(&folder).enter("Zoë Ж\tzoe@example.org\topen sesame").sees("Zoë Ж");
    folder
}

/// The message that stands just under a field.
fn problem_of(player: &mut Player, field: &str) -> String {
    let bottom = player.control(field).area.bottom();
    let mut controls = player.controls().into_iter();
    let problem = controls.find(|control| {
        control.role == Role::Label && (0.0..6.0).contains(&(control.area.top() - bottom))
    });
    problem.map(|control| control.name).unwrap_or_default()
}

#[test]
fn each_mistake_in_registering_stands_beside_its_field() {
    let folder = with_zoe();
    window(&folder).click("Zoë Ж").click("Sign out");
    let blank = "This cannot be blank.";
    let exists = "That user already exists.";
    let attempts = [
        ("", [blank, blank, blank]),
        ("ZOE\u{308} ж\tnobody\tx", [exists, "That is not a valid email address.", ""]),
        (
            "abcdefghijklmnopqrstuvwxy\tZOE@example.org\tx",
            [
                "A name has at most 24 characters.",
                "A user with that email already exists, so each profile needs its own.",
                "",
            ],
        ),
    ];
    for (keys, problems) in attempts {
        let mut player = registering(&folder);
        player.enter(keys);
        assert_eq!(
            ["Name", "Email", "Password"].map(|field| problem_of(&mut player, field)),
            problems
        );
        assert_eq!(player.control("Name").value, keys.split('\t').next().unwrap());
    }
    assert_eq!(saved(&folder)["profiles"].as_array().unwrap().len(), 1);
}

#[test]
fn sign_in_takes_the_name_or_the_email_and_lasts() {
    let folder = with_zoe();
    for user in ["zoë ж", "Zoe@Example.org"] {
        let mut player = window(&folder);
        player.click("Zoë Ж").click("Sign out").click("Sign in").click("Zoë Ж");
        player.click("Name or email").replace_text("nobody").enter("\tx");
        assert!(problem_of(&mut player, "Name or email").contains("does not exist"));
        player.replace_text(user).enter("");
        assert!(problem_of(&mut player, "Password").contains("wrong password"));
        player.enter("open sesame").sees("Zoë Ж");
    }
}

#[test]
fn a_password_is_hidden_until_shown_and_never_saved() {
    let folder = TempDir::new().unwrap();
    let mut player = registering(&folder);
    player.write("a\ta@example.org\tsesame");
    assert_ne!(player.control("Password").value, "sesame");
    assert_eq!(player.click("Show password").control("Password").value, "sesame");
    player.click("Register");
    let save = saved(&folder).to_string();
    assert!(save.contains("$argon2id$") && !save.contains("sesame"));
}

#[test]
fn the_terminal_plays_as_whoever_is_signed_in_and_delete_asks_first() {
    let folder = with_zoe();
    Headless::at("#classic").saving_in(&folder).terminal("1\n2\n3\n").unwrap();
    let save = saved(&folder);
    assert_eq!(
        [&save["profiles"][0]["player"], &save["guest"]].map(|player| &player["stats"]["matches"]),
        [1, 0]
    );
    let mut player = window(&folder);
    player.click("Zoë Ж").click("Delete profile").enter("").sees("cannot be blank").click("Cancel");
    player.click("Zoë Ж").click("Delete profile").enter("open sesame").sees("Sign in");
    assert_eq!(saved(&folder)["profiles"], serde_json::json!([]));
}

#[test]
fn the_form_says_which_letters_it_cannot_draw() {
    let mut player = registering(&TempDir::new().unwrap());
    player
        .write("Zoë Ж")
        .does_not_see("cannot draw")
        .write("李明")
        .sees("cannot draw letters 6, 7");
}
