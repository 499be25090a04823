//! A section that is stored apart costs other changes nothing, and is as safe as the rest.

use serde_json::{Value, json};

use super::notes::{
    Notes, add_note, notes, open, play, plays, remove_last_note, schema, store_with, take_looks,
};
use super::shared_store::SharedStore;
use crate::save::error::{Repair, SaveError};
use crate::save::format::FormatError;
use crate::save::room::{APART, LAST_GOOD, LAST_GOOD_APART, SAVE};
use crate::save::{Exported, Saves, Scope};

const QUOTA: usize = 400_000;

fn edited(store: &SharedStore, name: &str, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut json = serde_json::from_slice(&store.files()[name]).unwrap();
    edit(&mut json);
    json.to_string().into_bytes()
}

fn repairs(saves: &mut Saves) -> Vec<Repair> {
    let repair = |error| match error {
        SaveError::Repaired(repair, _) => repair,
        other => panic!("{other:?}"),
    };
    saves.take_errors().into_iter().map(repair).collect()
}

fn bring_back_only_copy(saves: &mut Saves) {
    let [copy] = saves.kept_copies()[..] else { panic!("{:?}", saves.kept_copies()) };
    saves.replace_with(saves.open_copy(copy).unwrap()).unwrap();
}

#[test]
fn play_in_either_of_two_windows_does_no_work_on_the_notes() {
    let store = store_with(&[&"x".repeat(100_000)]).with_quota(QUOTA);
    let mut windows = [open(&store), open(&store)];
    windows[0].change(|save| _ = save.get_mut::<Notes>());
    windows[1].change(|save| {
        save.get_mut::<Notes>();
        play(save);
    });
    assert!(take_looks() > 0 && store.take_bytes_moved() > 100_000);
    for turn in 0..6 {
        let saves = &mut windows[turn % 2];
        saves.change(play);
        saves.try_change(play).unwrap();
        saves.refresh();
        assert_eq!(take_looks(), 0);
        assert!(store.take_bytes_moved() < 10 * store.files()[SAVE].len());
    }
    assert!(store.files()[SAVE].len() < 2_000);
    assert_eq!(plays(&open(&store)), 14);
}

#[test]
fn with_no_notes_there_is_no_file_for_them() {
    assert!(store_with(&[]).files().keys().eq([LAST_GOOD, SAVE]));
}

#[test]
fn two_windows_keep_and_see_each_others_notes() {
    let store = SharedStore::default();
    let [mut one, mut other] = [open(&store), open(&store)];
    one.change(add_note("a"));
    other.change(add_note("b"));
    one.change(play);
    assert_eq!(notes(&one), ["a", "b"]);
    one.change(add_note("c"));
    other.reload();
    assert_eq!(notes(&other), ["a", "b", "c"]);
    assert!(!one.has_errors() && !other.has_errors());
}

#[test]
fn a_file_that_is_spoilt_is_kept_aside_and_restored_whenever_that_happens() {
    let start = store_with(&["a"]);
    let whole = start.files()[APART].clone();
    let cut_off = (0..whole.len()).map(|length| whole[..length].to_vec());
    let by_hand = edited(&start, APART, |json| json["notes"][0] = "edited".into());
    let another = store_with(&["another"]).files()[APART].clone();
    let ways_to_notice: [fn(&SharedStore, &mut Saves); 3] =
        [|store, saves| *saves = open(store), |_, saves| saves.reload_all(), |_, _| ()];
    for spoilt in cut_off.chain([by_hand, another]) {
        for notice in ways_to_notice {
            let store = start.copied();
            let mut saves = open(&store);
            store.put(APART, spoilt.clone());
            notice(&store, &mut saves);
            saves.change(add_note("b"));
            assert_eq!(repairs(&mut saves), [Repair::Restored]);
            assert_eq!(store.files()["damaged-1.json"], spoilt);
            assert_eq!(notes(&open(&store)), ["a", "b"]);
        }
    }
}

#[test]
fn missing_files_are_restored_with_one_notice() {
    let start = store_with(&["a"]);
    for missing in [&[APART][..], &[SAVE], &[SAVE, APART]] {
        let store = start.copied();
        missing.iter().for_each(|name| store.delete(name));
        assert_eq!(repairs(&mut open(&store)), [Repair::Refilled]);
        assert_eq!(store.files(), start.files());
    }
}

#[test]
fn a_missing_good_copy_is_made_again() {
    let store = store_with(&["a"]);
    store.delete(LAST_GOOD_APART);
    open(&store).change(play);
    assert_eq!(store.files()[LAST_GOOD_APART], store.files()[APART]);
}

#[test]
fn the_loss_of_either_file_and_its_copy_spares_the_other() {
    for (file, copy) in [(SAVE, LAST_GOOD), (APART, LAST_GOOD_APART)] {
        let store = store_with(&["a"]);
        store.put(file, "{");
        store.delete(copy);
        let repair = if file == SAVE { Repair::StartedAnew } else { Repair::PartLost };
        assert_eq!(repairs(&mut open(&store)), [repair]);
        let saves = open(&store);
        assert_eq!(plays(&saves), usize::from(file == APART));
        assert_eq!(notes(&saves).len(), usize::from(file == SAVE));
        assert!(!saves.has_errors());
    }
}

#[test]
fn a_save_that_was_copied_alone_says_what_is_missing_and_takes_it_in_later() {
    let files = store_with(&["a"]).files();
    let store = SharedStore::holding(&[(SAVE, &files[SAVE])]);
    let mut saves = open(&store);
    assert!(matches!(saves.take_errors()[..], [SaveError::ApartMissing]));
    saves.change(play);
    store.put(APART, files[APART].clone());
    saves.reload_all();
    saves.change(play);
    assert!(!saves.has_errors());
    let reopened = open(&store);
    assert_eq!(notes(&reopened), ["a"]);
    assert_eq!(plays(&reopened), 3);
    assert_eq!(Exported::read(&files[SAVE], &schema()).err(), Some(FormatError::Incomplete));
}

#[test]
fn an_edit_with_no_checksum_is_used_and_bringing_back_its_copy_undoes_only_that() {
    for (name, key, value) in [(APART, "notes", json!(["b"])), (SAVE, "signed_in", json!("Bo"))] {
        let store = store_with(&["a"]);
        let edit = |json: &mut Value| {
            json["checksum"] = Value::Null;
            json[key] = value;
        };
        store.put(name, edited(&store, name, edit));
        open(&store).change(play);
        let mut saves = open(&store);
        assert!(!saves.has_errors());
        assert_eq!(notes(&saves), [if name == APART { "b" } else { "a" }]);
        assert_eq!(saves.save().signed_in.is_some(), name == SAVE);
        bring_back_only_copy(&mut saves);
        assert_eq!(notes(&open(&store)), ["a"]);
        assert_eq!(plays(&open(&store)), 2);
    }
}

#[test]
fn an_export_holds_the_notes_and_an_import_can_be_undone() {
    let source = open(&store_with(&["theirs"]));
    let exported = |scope| source.export(scope).unwrap().to_bytes();
    assert!(!String::from_utf8(exported(Scope::OnePlayer)).unwrap().contains("theirs"));
    let store = store_with(&["ours"]);
    let mut saves = open(&store);
    saves
        .replace_with(Exported::read(&exported(Scope::Everybody), &schema()).unwrap().save)
        .unwrap();
    assert_eq!(notes(&open(&store)), ["theirs"]);
    bring_back_only_copy(&mut saves);
    assert_eq!(notes(&open(&store)), ["ours"]);
}

#[test]
fn an_export_in_the_place_of_the_save_is_used_and_the_notes_there_are_kept() {
    let store = store_with(&["ours"]);
    store.put(SAVE, open(&store_with(&["theirs"])).export(Scope::Everybody).unwrap().to_bytes());
    open(&store).change(play);
    let mut saves = open(&store);
    assert_eq!(notes(&saves), ["theirs"]);
    bring_back_only_copy(&mut saves);
    assert_eq!(notes(&saves), ["ours"]);
}

#[test]
fn a_file_from_a_newer_release_is_never_written_to() {
    let newer = br#"{"version": 99}"#;
    for name in [SAVE, APART] {
        let store = store_with(&["a"]);
        let already_open = open(&store);
        store.put(name, newer);
        let before = store.files();
        for mut saves in [already_open, open(&store)] {
            saves.change(add_note("b"));
            assert!(matches!(saves.take_errors()[..], [SaveError::Newer]));
            assert_eq!(store.files(), before);
        }
    }
}

fn fill(store: &SharedStore) -> Saves {
    let mut saves = open(store);
    let note = "x".repeat(10_000);
    let added = (0..100).take_while(|_| saves.try_change(add_note(&note)).is_ok()).count();
    assert_eq!(added, 13);
    saves
}

#[test]
fn at_the_limit_notes_are_refused_and_play_is_still_saved() {
    let store = SharedStore::default().with_quota(QUOTA);
    let mut saves = fill(&store);
    saves.change(play);
    assert!(saves.is_saving());
    assert_eq!(open(&store).save(), saves.save());
    saves.try_change(remove_last_note).unwrap();
    saves.try_change(add_note(&"y".repeat(10_000))).unwrap();
    assert_eq!(store.files()[APART], store.files()[LAST_GOOD_APART]);
}

#[test]
fn notes_that_cannot_be_saved_do_not_stop_play_from_being_saved() {
    for held in [&[][..], &["a"]] {
        let store = store_with(held).with_quota(QUOTA);
        let mut saves = open(&store);
        saves.change(add_note(&"x".repeat(QUOTA)));
        saves.change(play);
        assert!(matches!(saves.take_errors()[..], [SaveError::Full]));
        let reopened = open(&store);
        assert_eq!(notes(&reopened), held);
        assert_eq!(plays(&reopened), 2);
    }
}

#[test]
fn deleting_works_with_no_byte_free_even_without_a_good_copy() {
    for has_copy in [true, false] {
        let store = SharedStore::default().with_quota(QUOTA);
        fill(&store);
        if !has_copy {
            store.delete(LAST_GOOD_APART);
        }
        let used: usize = store.files().values().map(Vec::len).sum();
        store.put("damaged-1.json", vec![b'x'; QUOTA - used]);
        let mut saves = open(&store);
        saves.change(remove_last_note);
        assert!(!saves.has_errors());
        assert_eq!(notes(&open(&store)).len(), 12);
    }
}

#[test]
fn a_full_store_still_restores_a_damaged_file() {
    let store = SharedStore::default().with_quota(QUOTA);
    let expected = fill(&store).save().clone();
    store.put(APART, &store.files()[APART][..100_000]);
    let mut saves = open(&store);
    assert_eq!(repairs(&mut saves), [Repair::Restored]);
    assert_eq!(*open(&store).save(), expected);
}
