//! A save near the limit of its store.

use super::shared_store::{SharedStore, VERSION_2, save_in};
use crate::save::format::MOST_BYTES;
use crate::save::room::{APART, LAST_GOOD, LAST_GOOD_APART, SAVE};
use crate::save::{Save, SaveError};

const QUOTA: usize = 400_000;

fn add_bytes(count: usize) -> impl FnOnce(&mut Save) {
    move |save| save.page.get_or_insert_default().push_str(&"x".repeat(count))
}

#[test]
fn a_change_that_would_not_fit_is_refused_and_play_is_still_saved() {
    let store = SharedStore::default().with_quota(QUOTA);
    let mut saves = store.open();
    let added = (0..100).take_while(|_| saves.try_change(add_bytes(10_000)).is_ok()).count();
    assert_eq!(added, 13);
    saves.change(|save| save.settings.volume = 1);
    assert!(saves.is_saving());

    let mut reopened = store.open();
    assert_eq!(reopened.save(), saves.save());
    assert_eq!(store.files()[SAVE], store.files()[LAST_GOOD]);
    assert!(reopened.take_errors().is_empty());
}

#[test]
fn no_save_is_written_that_could_not_be_read_again() {
    let store = SharedStore::holding(&[(SAVE, VERSION_2)]);
    let mut saves = store.open();
    saves.change(add_bytes(MOST_BYTES));
    assert!(matches!(saves.take_errors()[..], [SaveError::Full]));
    assert_eq!(store.files()[SAVE], VERSION_2);
}

#[test]
fn imports_stop_before_the_store_is_full_and_a_deleted_copy_makes_room() {
    let store = SharedStore::default().with_quota(QUOTA);
    let mut saves = store.open();
    let import = |number: usize| {
        let mut save = save_in(VERSION_2);
        save.guest.told.insert("x".repeat(40_000 + number));
        save
    };
    let imported = (0..20).take_while(|&number| saves.replace_with(import(number)).is_ok()).count();
    assert!((2..20).contains(&imported), "{imported}");
    assert!(matches!(saves.replace_with(import(99)), Err(SaveError::Full)));
    assert_eq!(store.open().save(), saves.save());

    saves.delete_copy(saves.kept_copies()[0]).unwrap();
    assert!(saves.replace_with(import(99)).is_ok());
}

#[test]
fn version_two_is_split_though_it_and_its_copy_leave_no_room_for_a_third() {
    let mut old: serde_json::Value = serde_json::from_slice(VERSION_2).unwrap();
    old["classes"]["boards"][0]["title"] = "x".repeat(150_000).into();
    let old = old.to_string().into_bytes();
    let store = SharedStore::holding(&[(SAVE, &old), (LAST_GOOD, &old)]).with_quota(QUOTA);
    let mut saves = store.open();
    saves.change(|save| save.settings.volume = 1);
    assert!(!saves.has_errors());
    assert_eq!(store.open().save(), saves.save());
    let files = store.files();
    assert!(files[SAVE] == files[LAST_GOOD] && files[APART] == files[LAST_GOOD_APART]);
}
