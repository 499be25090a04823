//! A profile that is deleted goes from every kept copy too.

use super::shared_store::{SharedStore, VERSION_1, VERSION_2, VERSION_3, save_in};
use crate::save::room::SAVE;

#[test]
fn a_deleted_profile_is_in_no_file() {
    let compact = crate::save::format::encode(&save_in(VERSION_3), crate::save::Scope::Everybody);
    let misspelt = String::from_utf8_lossy(VERSION_2).replace("profiles", "profilse");
    let store = SharedStore::holding(&[
        (SAVE, VERSION_3),
        ("version-1-1.json", VERSION_1),
        ("replaced-1.json", &compact),
        ("damaged-1.json", misspelt.as_bytes()),
        ("damaged-2.json", &compact[..compact.len() - 9]),
    ]);
    let mut saves = store.open();
    let account = saves.save().profiles[0].account.clone();
    saves.delete_profile(&account);

    for (name, bytes) in store.files() {
        let text = String::from_utf8(bytes).unwrap();
        assert!(!text.contains(account.email.as_ref().unwrap()), "{name}");
        assert!(!text.contains(account.password_hash.as_ref().unwrap()), "{name}");
        let the_rest = if name.contains("teaching") { "Anna-Katharina" } else { "guest" };
        assert!(text.contains(the_rest), "{name}");
    }
    let replaced = saves.open_copy(saves.kept_copies()[0]).unwrap();
    assert_eq!(replaced.guest, save_in(VERSION_3).guest);
}
