//! A change of both files, cut short after each of its writes.

use super::notes::{add_note, notes, open, play, plays, store_with};
use super::shared_store::{SharedStore, VERSION_2, save_in};
use crate::save::room::{APART, LAST_GOOD, LAST_GOOD_APART, SAVE};
use crate::save::{Save, Saves, Scope};

/// More than any change makes.
const MOST_WRITES: usize = 7;

fn change_both(save: &mut Save) {
    play(save);
    add_note("more")(save);
}

/// Kills `change` after each of its writes. Returns the stores that this leaves.
fn kill_at_every_write(
    start: &SharedStore,
    open: fn(&SharedStore) -> Saves,
    change: impl Fn(&mut Saves),
) -> Vec<SharedStore> {
    let old = open(&start.copied()).save().clone();
    let mut unharmed = open(&start.copied());
    change(&mut unharmed);
    let new = unharmed.save();
    let killed = |writes| {
        let store = start.copied();
        let mut watching = open(&store);
        change(&mut open(&store.killed_after(writes)));
        let mut reopened = open(&store.copied());
        let is_whole = reopened.save() == new || writes < MOST_WRITES && *reopened.save() == old;
        assert!(is_whole, "after {writes} writes");
        assert!(reopened.take_errors().is_empty(), "after {writes} writes");
        watching.reload();
        assert!(watching.save() == reopened.save(), "another window, after {writes} writes");
        store
    };
    (0..=MOST_WRITES).map(killed).collect()
}

#[test]
fn three_kills_in_a_row_leave_the_old_or_the_new_whole() {
    let mut stores = vec![store_with(&[]), store_with(&["first"])];
    for _ in 0..3 {
        let kill = |store| kill_at_every_write(store, open, |saves| saves.change(change_both));
        stores = stores.iter().flat_map(kill).collect();
        stores.dedup_by_key(|store| store.files());
    }
    assert!(stores.len() > 100, "{}", stores.len());
}

#[test]
fn the_next_change_of_any_kind_finishes_one_that_was_cut_short() {
    let start = store_with(&["first"]);
    for store in kill_at_every_write(&start, open, |saves| saves.change(change_both)) {
        open(&store).change(play);
        let files = store.files();
        assert_eq!(files.len(), 4);
        assert!(files[SAVE] == files[LAST_GOOD] && files[APART] == files[LAST_GOOD_APART]);
        let saves = open(&store);
        assert_eq!(plays(&saves), notes(&saves).len() + 1);
    }
}

#[test]
fn an_import_that_is_killed_brings_everything_or_nothing() {
    let mut other = open(&store_with(&["theirs"]));
    other.change(|save| _ = save.guest.told.insert("theirs".into()));
    let imported = other.export(Scope::Everybody).unwrap().save;
    let import = |saves: &mut Saves| _ = saves.replace_with(imported.clone());
    kill_at_every_write(&store_with(&["ours"]), open, import);
}

#[test]
fn the_first_write_after_version_two_keeps_its_boards_once_wherever_it_is_killed() {
    let expected = save_in(VERSION_2).apart;
    assert!(!expected.is_empty());
    let start = SharedStore::holding(&[(SAVE, VERSION_2), (LAST_GOOD, VERSION_2)]);
    for store in kill_at_every_write(&start, SharedStore::open, |saves| saves.change(play)) {
        store.open().change(play);
        assert_eq!(store.open().save().apart, expected);
        let names = [LAST_GOOD_APART, LAST_GOOD, SAVE, APART, "version-2-1.json"];
        assert!(store.files().keys().eq(names));
        assert_eq!(store.files()["version-2-1.json"], VERSION_2);
    }
}
