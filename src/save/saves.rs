//! The open save. Every change locks the store, reads it again, applies itself and writes, so two
//! windows keep each other's results.

use std::any::Any;
use std::io;

use bevy::prelude::Resource;

use super::error::{Repair, SaveError};
use super::files::Files;
use super::format::current::{Account, Player, Profile, Save, Settings};
use super::format::{Schema, Scope, Section, encode};
use super::kept::{self, KeptBecause, KeptCopy};
use super::room;
use super::store::{Memory, Store};
use super::transfer::{self, Exported, ImportedPlayer};

#[derive(Resource)]
pub struct Saves {
    files: Files,
    save: Save,
    /// The account that this window plays as. A sign-in elsewhere does not change it in mid-game.
    player: Option<Account>,
}

/// A change that has begun.
struct Change {
    lock: io::Result<Box<dyn Any>>,
    loaded: Result<(), SaveError>,
    before: Save,
}

impl Saves {
    /// A save that is forgotten when the app ends.
    pub fn in_memory(schema: Schema) -> Self {
        Self::open(Memory::default(), schema)
    }

    pub fn open(store: impl Store + 'static, schema: Schema) -> Self {
        let save = Save::new(&schema);
        let mut saves = Self { files: Files::new(Box::new(store), schema), save, player: None };
        saves.reload_all();
        saves.follow_sign_in();
        saves
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn schema(&self) -> &Schema {
        &self.files.schema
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

    /// Also takes in what anything other than Hunch has done to the sections that are stored apart.
    /// It reads them all, so it is for when the player comes back to the window.
    pub fn reload_all(&mut self) {
        let change = self.begin(Files::load_all);
        self.finish(change);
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
        let change = self.begin(Files::load);
        let result = apply(&mut self.save);
        self.finish(change);
        result
    }

    /// For a change that may add a lot. If the save would grow too large, nothing changes.
    pub fn try_change<T>(&mut self, apply: impl FnOnce(&mut Save) -> T) -> Result<T, SaveError> {
        let change = self.begin(Files::load);
        let result = apply(&mut self.save);
        let fits = self.save == change.before || self.files.may_grow(&change.before, &self.save);
        if !fits {
            self.save = change.before.clone();
        }
        self.finish(change);
        fits.then_some(result).ok_or(SaveError::Full)
    }

    fn begin(&mut self, load: fn(&mut Files, &mut Save) -> Result<(), SaveError>) -> Change {
        let lock = self.files.store.lock();
        let loaded = load(&mut self.files, &mut self.save);
        Change { lock, loaded, before: self.save.clone() }
    }

    fn finish(&mut self, Change { lock, loaded, before }: Change) {
        let is_changed = self.save != before;
        if !is_changed {
            // `get_mut` may have unshared a section, which every later change would then compare.
            self.save = before;
        }
        let written = match loaded {
            Ok(()) if is_changed => lock.map_err(SaveError::Store).and_then(|_held| {
                let written = self.files.write(&self.save);
                written.inspect_err(|_| _ = self.files.write_all_but_apart(&self.save))
            }),
            unchanged => unchanged,
        };
        if let Err(error) = written
            && !std::mem::replace(&mut self.files.cannot_save, true)
        {
            self.files.errors.push(error);
        }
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
        let damaged = self.files.copy_of_own_file(&self.save);
        let lock = self.files.store.lock();
        match lock.and_then(|_held| self.files.keep(KeptBecause::Damaged, &damaged)) {
            Ok(copy) => {
                self.change_records(remove);
                self.files
                    .errors
                    .push(SaveError::Repaired(Repair::PartLost, Some(copy.file_name())));
            }
            Err(why) => self.files.errors.push(why.into()),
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
        let lock = self.files.store.lock();
        if let Err(why) =
            lock.and_then(|_held| kept::remove_profile(&mut *self.files.store, account))
        {
            self.files.errors.push(why.into());
        }
    }

    /// Whether the latest change reached the store.
    pub fn is_saving(&self) -> bool {
        !self.files.cannot_save
    }

    pub fn has_errors(&self) -> bool {
        !self.files.errors.is_empty()
    }

    pub fn take_errors(&mut self) -> Vec<SaveError> {
        std::mem::take(&mut self.files.errors)
    }

    /// False if the save is empty only because it could not be read.
    pub fn is_read(&self) -> bool {
        self.files.are_read() || self.save != Save::new(&self.files.schema)
    }

    /// The data to export. `Scope::OnePlayer` means the player of this window.
    pub fn export(&self, scope: Scope) -> Result<Exported, SaveError> {
        match scope {
            _ if !self.is_read() => Err(SaveError::Unread),
            Scope::Everybody => Ok(Exported { save: self.save.clone(), scope }),
            Scope::OnePlayer => {
                Ok(Exported::one_player(&self.save, self.profile(), &self.files.schema))
            }
        }
    }

    /// Replaces the save, and keeps the old one aside. If that fails, nothing changes.
    pub fn replace_with(&mut self, imported: Save) -> Result<(), SaveError> {
        let _held = self.files.store.lock()?;
        self.files.load(&mut self.save)?;
        let new = transfer::replacing(&self.save, imported);
        if self.save != Save::new(&self.files.schema) {
            let old = encode(&self.save, Scope::Everybody);
            if !room::fits_beside(&*self.files.store, self.files.size_of(&new), old.len()) {
                return Err(SaveError::Full);
            }
            self.files.keep(KeptBecause::Replaced, &old)?;
        }
        self.write_and_use(new)?;
        self.follow_sign_in();
        Ok(())
    }

    /// Adds the players of a save to those here. If that fails, nothing changes.
    pub fn add_players(&mut self, imported: Save) -> Result<Vec<ImportedPlayer>, SaveError> {
        let _held = self.files.store.lock()?;
        self.files.load(&mut self.save)?;
        let mut new = self.save.clone();
        let arrivals = transfer::add_players(&mut new, imported);
        self.write_and_use(new)?;
        Ok(arrivals)
    }

    pub fn kept_copies(&self) -> Vec<KeptCopy> {
        kept::list(&*self.files.store).unwrap_or_default()
    }

    /// `None` if the copy is damaged.
    pub fn open_copy(&self, copy: KeptCopy) -> Option<Save> {
        copy.open(&*self.files.store, &self.files.schema, &self.save)
    }

    pub fn delete_copy(&mut self, copy: KeptCopy) -> Result<(), SaveError> {
        let _held = self.files.store.lock()?;
        self.files.store.remove(&copy.file_name())?;
        // There may now be room for what could not be saved. That failure has been told already.
        if self.files.cannot_save {
            _ = self.files.load(&mut self.save).and_then(|()| self.files.write(&self.save));
        }
        Ok(())
    }

    fn write_and_use(&mut self, new: Save) -> Result<(), SaveError> {
        self.files.write(&new)?;
        self.save = new;
        Ok(())
    }
}
