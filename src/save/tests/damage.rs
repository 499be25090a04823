//! Deletes, misspells and mistypes every key of a full save, with and without a good copy.

use serde_json::{Value, json};

use super::shared_store::{SharedStore, VERSION_1, VERSION_2, VERSION_3, save_in};
use crate::save::Save;
use crate::save::error::{Repair, SaveError};
use crate::save::format::{Scope, encode};
use crate::save::room::{APART, LAST_GOOD, LAST_GOOD_APART, SAVE};

/// A save with one key spoilt.
struct DamagedSave {
    description: String,
    /// The JSON pointer of the object that held the key.
    parent: String,
    bytes: Vec<u8>,
}

fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

/// Every key at any depth, as the pointer of its object and its name.
fn keys(value: &Value, pointer: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for (key, child) in value.as_object().into_iter().flatten() {
        found.push((pointer.into(), key.clone()));
        found.extend(keys(child, &format!("{pointer}/{}", key.replace('/', "~1"))));
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        found.extend(keys(item, &format!("{pointer}/{index}")));
    }
    found
}

fn of_another_type(value: &Value) -> Value {
    match value {
        Value::Bool(_) => json!("yes"),
        _ => json!(true),
    }
}

fn spoil_every_key(whole: &[u8], fewest: usize) -> Vec<DamagedSave> {
    let whole = json(whole);
    let mut all = Vec::new();
    for (parent, key) in keys(&whole, "") {
        for harm in ["deleted", "misspelt", "mistyped"] {
            let mut save = whole.clone();
            let object = save.pointer_mut(&parent).unwrap().as_object_mut().unwrap();
            let value = object.remove(&key).unwrap();
            match harm {
                "misspelt" => _ = object.insert(format!("{key}x"), value),
                "mistyped" => _ = object.insert(key.clone(), of_another_type(&value)),
                _ => {}
            }
            all.push(DamagedSave {
                description: format!("{parent}/{key} is {harm}"),
                parent: parent.clone(),
                bytes: save.to_string().into_bytes(),
            });
        }
    }
    assert!(all.len() > fewest);
    all
}

fn assert_good_copy_restores_every_key(whole: &[u8]) {
    let expected = save_in(whole);
    for DamagedSave { description, bytes, .. } in spoil_every_key(whole, 200) {
        let store = SharedStore::holding(&[(SAVE, &bytes), (LAST_GOOD, whole)]);
        let mut saves = store.open();
        assert!(*saves.save() == expected, "{description}");
        assert!(store.has_file_with(&bytes), "{description}");
        let errors = saves.take_errors();
        assert!(
            matches!(errors[..], [SaveError::Repaired(Repair::Restored, Some(_))]),
            "{description}: {errors:?}"
        );
    }
}

/// Before version 3 there is no checksum, so a day that is gone from a map leaves no trace.
fn assert_damage_is_kept_and_contained(whole: &[u8], is_always_noticed: bool) {
    let expected = save_in(whole);
    for DamagedSave { description, parent, bytes } in spoil_every_key(whole, 200) {
        let store = SharedStore::holding(&[(SAVE, &bytes)]);
        let mut saves = store.open();
        let is_noticed = saves.has_errors();
        let is_map_entry = ["days", "stars", "levels", "mode_stats", "games"]
            .iter()
            .any(|map| parent.ends_with(map));
        let is_optional = is_map_entry || description == "/language is deleted";
        assert!(is_noticed || is_optional && !is_always_noticed, "{description}");
        if parent.starts_with("/guest") {
            assert!(saves.save().profiles == expected.profiles, "{description}");
        }
        if parent.starts_with("/profiles") {
            assert!(saves.save().guest == expected.guest, "{description}");
        }
        saves.change(|save| save.settings.volume = 1);
        assert!(store.has_file_with(&bytes), "{description}");
    }
}

#[test]
fn a_good_copy_restores_any_key_of_version_1() {
    assert_good_copy_restores_every_key(VERSION_1);
}

#[test]
fn a_good_copy_restores_any_key_of_version_2() {
    assert_good_copy_restores_every_key(VERSION_2);
}

#[test]
fn a_good_copy_restores_any_key_of_version_3() {
    assert_good_copy_restores_every_key(&encode(&save_in(VERSION_3), Scope::Everybody));
}

#[test]
fn with_no_copy_damage_to_version_1_is_kept_aside_and_contained() {
    assert_damage_is_kept_and_contained(VERSION_1, false);
}

#[test]
fn with_no_copy_damage_to_version_2_is_kept_aside_and_contained() {
    assert_damage_is_kept_and_contained(VERSION_2, false);
}

#[test]
fn with_no_copy_damage_to_version_3_is_kept_aside_and_contained() {
    assert_damage_is_kept_and_contained(&encode(&save_in(VERSION_3), Scope::Everybody), true);
}

/// The sample of version 3, once its boards have their own file.
fn split_sample() -> SharedStore {
    let store = SharedStore::holding(&[(SAVE, VERSION_3)]);
    store.open().change(|save| save.settings.volume = 1);
    store
}

#[test]
fn a_good_copy_restores_any_key_of_the_boards_own_file() {
    let start = split_sample();
    for DamagedSave { description, bytes, .. } in spoil_every_key(&start.files()[APART], 45) {
        let store = start.copied();
        store.put(APART, bytes.clone());
        let errors = store.open().take_errors();
        assert!(
            matches!(errors[..], [SaveError::Repaired(Repair::Restored, Some(_))]),
            "{description}: {errors:?}"
        );
        assert!(store.files()[APART] == start.files()[APART], "{description}");
        assert!(store.has_file_with(&bytes), "{description}");
    }
}

#[test]
fn with_no_copy_damage_to_the_boards_own_file_is_kept_aside_and_spares_the_rest() {
    let start = split_sample();
    let expected = start.open().save().clone();
    start.delete(LAST_GOOD_APART);
    for DamagedSave { description, bytes, .. } in spoil_every_key(&start.files()[APART], 45) {
        let store = start.copied();
        store.put(APART, bytes.clone());
        let saves = store.open();
        let rest = Save { apart: expected.apart.clone(), ..saves.save().clone() };
        assert!(saves.has_errors() && rest == expected, "{description}");
        assert!(store.has_file_with(&bytes), "{description}");
    }
}

#[test]
fn damage_to_the_key_that_names_the_boards_file_loses_no_board() {
    let start = split_sample();
    let expected = start.open().save().clone();
    start.delete(LAST_GOOD);
    let mut spoilt = spoil_every_key(&start.files()[SAVE], 200);
    spoilt.retain(|it| it.description.starts_with("/teaching_checksum"));
    assert_eq!(spoilt.len(), 3);
    for DamagedSave { description, bytes, .. } in spoilt {
        let store = start.copied();
        store.put(SAVE, bytes);
        assert!(store.open().has_errors() && *store.open().save() == expected, "{description}");
    }
}

fn opened_with(pointer: &str, value: Value) -> Save {
    let mut spoilt = json(VERSION_2);
    *spoilt.pointer_mut(pointer).unwrap() = value;
    SharedStore::holding(&[(SAVE, spoilt.to_string().as_bytes())]).open().save().clone()
}

#[test]
fn a_spoilt_email_costs_only_the_email() {
    let mut expected = save_in(VERSION_2);
    expected.profiles[0].account.email = None;
    assert_eq!(opened_with("/profiles/0/account/email", json!("no address")), expected);
}

#[test]
fn a_spoilt_result_costs_only_that_result() {
    let good = json(VERSION_2).pointer("/classes/boards/0/results/0").unwrap().clone();
    assert_eq!(opened_with("/classes/boards/0/results", json!([5, good])), save_in(VERSION_2));
}

#[test]
fn a_stale_copy_mends_the_bad_part_and_newer_play_is_kept() {
    let mut newer = json(VERSION_2);
    newer["guest"]["stats"]["matches"] = 50.into();
    let expected = save_in(newer.to_string().as_bytes());
    newer.as_object_mut().unwrap().remove("profiles");
    let store =
        SharedStore::holding(&[(SAVE, newer.to_string().as_bytes()), (LAST_GOOD, VERSION_2)]);
    assert_eq!(*store.open().save(), expected);
    assert!(store.has_file_with(VERSION_2));
}

#[test]
fn a_read_only_store_gives_the_good_copy() {
    let store = SharedStore::holding(&[(SAVE, b"{"), (LAST_GOOD, VERSION_2)]).read_only();
    let exported = store.open().export(Scope::Everybody).unwrap();
    assert_eq!(exported.save, save_in(VERSION_2));
}
