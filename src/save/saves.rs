//! The open save. Every change locks the store, reads it again, applies itself and writes, so two
//! windows keep each other's results.

use bevy::prelude::Resource;

use super::error::{Repair, SaveError};
use super::format::current::{Account, Player, Profile, Save, Settings};
use super::format::{Schema, Scope, Section, encode};
use super::kept::{self, KeptBecause, KeptCopy};
use super::recovery::{Recovered, ToKeep, recover};
use super::room::{self, LAST_GOOD, RESERVE, SAVE};
use super::store::{Memory, Store};
use super::transfer::{self, Exported, ImportedPlayer};

#[derive(Resource)]
pub struct Saves {
    store: Box<dyn Store>,
    schema: Schema,
    save: Save,
    /// What the store held when it was last read or written, once it has been.
    seen: Option<Option<Vec<u8>>>,
    /// What must be kept aside before the next write.
    to_keep: Vec<ToKeep>,
    /// The account that this window plays as. A sign-in elsewhere does not change it in mid-game.
    player: Option<Account>,
    errors: Vec<SaveError>,
    cannot_save: bool,
}

impl Saves {
    /// A save that is forgotten when the app ends.
    pub fn in_memory(schema: Schema) -> Self {
        Self::open(Memory::default(), schema)
    }

    pub fn open(store: impl Store + 'static, schema: Schema) -> Self {
        let mut saves = Self {
            store: Box::new(store),
            save: Save::new(&schema),
            schema,
            seen: None,
            to_keep: Vec::new(),
            player: None,
            errors: Vec::new(),
            cannot_save: false,
        };
        saves.refresh();
        saves
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    pub fn settings(&self) -> Settings {
        self.save.settings
    }

    /// This window's profile. The whole account must match, as an import may bring another profile
    /// of the same name.
    pub fn profile(&self) -> Option<&Profile> {
        let own = self.player.as_ref()?;
        self.save.profiles.iter().find(|profile| profile.account == *own)
    }

    /// Whether the profile that this window plays as has been deleted since.
    pub fn has_lost_profile(&self) -> bool {
        self.player.is_some() && self.profile().is_none()
    }

    pub fn player(&self) -> &Player {
        self.profile().map_or(&self.save.guest, |profile| &profile.player)
    }

    /// One section of the current player's data.
    pub fn records<S: Section>(&self) -> &S {
        self.player().get()
    }

    /// Takes in what other windows have saved.
    pub fn reload(&mut self) {
        self.change(|_| ());
    }

    /// Reloads, and switches to whoever is signed in by now.
    pub fn refresh(&mut self) {
        self.reload();
        self.follow_sign_in();
    }

    fn follow_sign_in(&mut self) {
        let profile = self.save.signed_in.as_ref().and_then(|name| self.save.profile(name));
        self.player = profile.map(|profile| profile.account.clone());
    }

    /// Applies a change and writes it. The change holds for this run even if the write fails.
    pub fn change<T>(&mut self, apply: impl FnOnce(&mut Save) -> T) -> T {
        let lock = self.store.lock();
        let loaded = self.load();
        let before = self.save.clone();
        let result = apply(&mut self.save);
        let written = match loaded {
            Ok(()) if self.save != before => {
                lock.map_err(SaveError::Store).and_then(|_held| self.write())
            }
            unchanged => unchanged,
        };
        if let Err(error) = written
            && !std::mem::replace(&mut self.cannot_save, true)
        {
            self.errors.push(error);
        }
        result
    }

    /// For a change that may add a lot. If the save would grow too large, nothing changes.
    pub fn try_change<T>(&mut self, apply: impl FnOnce(&mut Save) -> T) -> Result<T, SaveError> {
        let most = room::largest_save(&*self.store).saturating_sub(RESERVE);
        self.change(|save| {
            let mut changed = save.clone();
            let result = apply(&mut changed);
            let size = encode(&changed, Scope::Everybody).len();
            if size > most && size > encode(save, Scope::Everybody).len() {
                return Err(SaveError::Full);
            }
            *save = changed;
            Ok(result)
        })
    }

    /// `None` if the player's profile has been deleted, and so nothing was changed.
    pub fn change_player<T>(&mut self, apply: impl FnOnce(&mut Player) -> T) -> Option<T> {
        let own = self.player.clone();
        self.change(|save| {
            let Some(own) = own else { return Some(apply(&mut save.guest)) };
            let profile = save.profiles.iter_mut().find(|profile| profile.account == own)?;
            Some(apply(&mut profile.player))
        })
    }

    /// [`change_player`](Self::change_player), for one section.
    pub fn change_records<S: Section, T>(&mut self, apply: impl FnOnce(&mut S) -> T) -> Option<T> {
        self.change_player(|player| apply(player.get_mut()))
    }

    /// Takes out a part that a program cannot use, such as a game with an impossible move.
    pub fn set_aside<S: Section>(&mut self, remove: impl FnOnce(&mut S)) {
        let damaged = encode(&self.save, Scope::Everybody);
        let lock = self.store.lock();
        match lock.and_then(|_held| kept::keep(&mut *self.store, KeptBecause::Damaged, &damaged)) {
            Ok(copy) => {
                self.change_records(remove);
                self.errors.push(SaveError::Repaired(Repair::PartLost, Some(copy.file_name())));
            }
            Err(why) => self.errors.push(why.into()),
        }
    }

    /// Signs an account in, or signs out. One that is no longer in the save signs out.
    pub fn sign_in(&mut self, account: Option<&Account>) {
        self.change(|save| {
            let profile = save.profiles.iter().find(|profile| Some(&profile.account) == account);
            save.signed_in = profile.map(|profile| profile.account.name.clone());
        });
        self.follow_sign_in();
    }

    /// Deletes a profile from the save, and from every copy that is kept aside.
    pub fn delete_profile(&mut self, account: &Account) {
        self.change(|save| {
            save.profiles.retain(|profile| profile.account != *account);
            save.signed_in.take_if(|name| *name == account.name);
        });
        let lock = self.store.lock();
        if let Err(why) = lock.and_then(|_held| kept::remove_profile(&mut *self.store, account)) {
            self.errors.push(why.into());
        }
    }

    /// Whether the latest change reached the store.
    pub fn is_saving(&self) -> bool {
        !self.cannot_save
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn take_errors(&mut self) -> Vec<SaveError> {
        std::mem::take(&mut self.errors)
    }

    /// False if the save is empty only because it could not be read.
    pub fn is_read(&self) -> bool {
        self.seen.is_some() || self.save != Save::new(&self.schema)
    }

    /// The data to export. `Scope::OnePlayer` means the player of this window.
    pub fn export(&self, scope: Scope) -> Result<Exported, SaveError> {
        match scope {
            _ if !self.is_read() => Err(SaveError::Unread),
            Scope::Everybody => Ok(Exported { save: self.save.clone(), scope }),
            Scope::OnePlayer => Ok(Exported::one_player(&self.save, self.profile(), &self.schema)),
        }
    }

    /// Replaces the save, and keeps the old one aside. If that fails, nothing changes.
    pub fn replace_with(&mut self, imported: Save) -> Result<(), SaveError> {
        let _held = self.store.lock()?;
        self.load()?;
        let new = transfer::replacing(&self.save, imported);
        if self.save != Save::new(&self.schema) {
            let old = encode(&self.save, Scope::Everybody);
            if !room::fits_beside(&*self.store, encode(&new, Scope::Everybody).len(), old.len()) {
                return Err(SaveError::Full);
            }
            kept::keep(&mut *self.store, KeptBecause::Replaced, &old)?;
        }
        self.write_or_undo(new)?;
        self.follow_sign_in();
        Ok(())
    }

    /// Adds the players of a save to those here. If that fails, nothing changes.
    pub fn add_players(&mut self, imported: Save) -> Result<Vec<ImportedPlayer>, SaveError> {
        let _held = self.store.lock()?;
        self.load()?;
        let mut new = self.save.clone();
        let arrivals = transfer::add_players(&mut new, imported);
        self.write_or_undo(new)?;
        Ok(arrivals)
    }

    pub fn kept_copies(&self) -> Vec<KeptCopy> {
        kept::list(&*self.store).unwrap_or_default()
    }

    /// `None` if the copy is damaged.
    pub fn open_copy(&self, copy: KeptCopy) -> Option<Save> {
        copy.open(&*self.store, &self.schema)
    }

    pub fn delete_copy(&mut self, copy: KeptCopy) -> Result<(), SaveError> {
        let _held = self.store.lock()?;
        self.store.remove(&copy.file_name())?;
        // There may now be room for what could not be saved. That failure has been told already.
        if self.cannot_save {
            _ = self.load().and_then(|()| self.write());
        }
        Ok(())
    }

    fn load(&mut self) -> Result<(), SaveError> {
        let bytes = self.store.read(SAVE)?;
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let Recovered { save, repair, to_keep } =
            recover(&self.schema, bytes.as_deref(), || self.store.read(LAST_GOOD))?;
        self.save = save;
        self.to_keep = to_keep;
        self.seen = Some(bytes);
        let Some(repair) = repair else { return Ok(()) };
        let written = self.keep_all_aside().and_then(|copies| self.write().map(|()| copies));
        let Ok(copies) = written else {
            self.errors.push(SaveError::Unrepaired);
            return written.map(drop);
        };
        let damaged = copies.into_iter().find(|copy| copy.because == KeptBecause::Damaged);
        self.errors.push(SaveError::Repaired(repair, damaged.map(KeptCopy::file_name)));
        Ok(())
    }

    fn keep_all_aside(&mut self) -> Result<Vec<KeptCopy>, SaveError> {
        let mut copies = Vec::new();
        for ToKeep { because, bytes, is_redundant } in self.to_keep.clone() {
            if !is_redundant || room::fits_beside(&*self.store, bytes.len(), bytes.len()) {
                copies.push(self.keep_unless_full(because, &bytes)?);
            }
        }
        self.to_keep.clear();
        Ok(copies)
    }

    /// Where a quota leaves no room for a third copy, the good copy makes way until the next write.
    fn keep_unless_full(
        &mut self,
        because: KeptBecause,
        bytes: &[u8],
    ) -> Result<KeptCopy, SaveError> {
        let first_try = kept::keep(&mut *self.store, because, bytes);
        if first_try.is_ok() || self.store.quota().is_none() {
            return Ok(first_try?);
        }
        if self.store.read(LAST_GOOD)?.as_deref() != Some(bytes) {
            return Err(SaveError::Full);
        }
        self.store.remove(LAST_GOOD)?;
        Ok(kept::keep(&mut *self.store, because, bytes)?)
    }

    fn write_or_undo(&mut self, new: Save) -> Result<(), SaveError> {
        let old = std::mem::replace(&mut self.save, new);
        self.write().inspect_err(|_| self.save = old)
    }

    fn write(&mut self) -> Result<(), SaveError> {
        self.keep_all_aside()?;
        let bytes = encode(&self.save, Scope::Everybody);
        // A save that is too large already may still shrink.
        let stored_size = self.seen.iter().flatten().map(Vec::len).sum();
        if bytes.len() > stored_size && bytes.len() > room::largest_save(&*self.store) {
            return Err(SaveError::Full);
        }
        self.store.write(SAVE, &bytes)?;
        // The save itself is safe by now, and the next write tries the copy again.
        _ = self.store.write(LAST_GOOD, &bytes);
        self.seen = Some(Some(bytes));
        self.cannot_save = false;
        Ok(())
    }
}
