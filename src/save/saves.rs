//! The open save. Every change locks the store, reads it again, applies itself and writes, so two
//! windows keep each other's results.

use std::io;

use bevy::prelude::Resource;

use super::format::current::{Player, Profile, Save, Settings};
use super::format::{Decoded, FormatError, decode, encode};
use super::recovery::{Recovered, recover};
use super::store::{Memory, Store};
use super::trouble::{Repair, Trouble};

const SAVE: &str = "save.json";
const LAST_GOOD: &str = "last-good.json";
const REPLACED: &str = "replaced";

fn aside_name(why: &str, number: usize) -> String {
    format!("{why}-{number}.json")
}

#[derive(Resource)]
pub struct Saves {
    store: Box<dyn Store>,
    save: Save,
    /// What the store held when it was last read or written, once it has been.
    seen: Option<Option<Vec<u8>>>,
    /// What must be kept aside before the next write.
    to_keep: Vec<(String, Vec<u8>)>,
    /// Whose results this window's are. A sign-in elsewhere does not change that in mid-game.
    player: Option<String>,
    troubles: Vec<Trouble>,
    cannot_save: bool,
}

impl Default for Saves {
    fn default() -> Self {
        Self::open(Memory::default())
    }
}

impl Saves {
    pub fn open(store: impl Store + 'static) -> Self {
        let mut saves = Self {
            store: Box::new(store),
            save: Save::default(),
            seen: None,
            to_keep: Vec::new(),
            player: None,
            troubles: Vec::new(),
            cannot_save: false,
        };
        saves.refresh();
        saves
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn settings(&self) -> Settings {
        self.save.settings
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.save.profile(self.player.as_ref()?)
    }

    /// Whether the profile that this window plays as has been deleted since.
    pub fn has_lost_profile(&self) -> bool {
        self.player.is_some() && self.profile().is_none()
    }

    pub fn player(&self) -> &Player {
        self.profile().map_or(&self.save.guest, |profile| &profile.player)
    }

    /// Takes in what other windows have saved.
    pub fn reload(&mut self) {
        self.change(|_| ());
    }

    /// The same, and plays on as whoever is signed in by now.
    pub fn refresh(&mut self) {
        self.reload();
        self.follow_sign_in();
    }

    fn follow_sign_in(&mut self) {
        let profile = self.save.signed_in.as_ref().and_then(|name| self.save.profile(name));
        self.player = profile.map(|profile| profile.account.name.clone());
    }

    /// The change holds for this run even if it cannot be written.
    pub fn change<T>(&mut self, apply: impl FnOnce(&mut Save) -> T) -> T {
        let lock = self.store.lock();
        let loaded = self.load();
        let before = self.save.clone();
        let result = apply(&mut self.save);
        let written = match loaded {
            Ok(()) if self.save != before => {
                lock.map_err(Trouble::Store).and_then(|_held| self.write())
            }
            unchanged => unchanged,
        };
        if let Err(trouble) = written
            && !std::mem::replace(&mut self.cannot_save, true)
        {
            self.troubles.push(trouble);
        }
        result
    }

    /// `None` if the player's profile has been deleted, and so nothing was changed.
    pub fn change_player<T>(&mut self, apply: impl FnOnce(&mut Player) -> T) -> Option<T> {
        let name = self.player.clone();
        self.change(|save| {
            let Some(name) = name else { return Some(apply(&mut save.guest)) };
            let profile = save.profiles.iter_mut().find(|profile| profile.account.name == name)?;
            Some(apply(&mut profile.player))
        })
    }

    /// Takes out a part that a program cannot use, such as a game with an impossible move.
    pub fn set_aside(&mut self, remove: impl FnOnce(&mut Player)) {
        let damaged = encode(&self.save);
        match self.store.lock().and_then(|_held| self.keep_aside("damaged", &damaged)) {
            Ok(name) => {
                self.change_player(remove);
                self.troubles.push(Trouble::Repaired(Repair::PartLost, Some(name)));
            }
            Err(why) => self.troubles.push(why.into()),
        }
    }

    /// Signs in the profile with this name, or signs out.
    pub fn sign_in(&mut self, name: Option<String>) {
        self.change(|save| save.signed_in.clone_from(&name));
        self.player = name;
    }

    /// Whether the latest change reached the store.
    pub fn is_saving(&self) -> bool {
        !self.cannot_save
    }

    pub fn has_troubles(&self) -> bool {
        !self.troubles.is_empty()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Fails rather than pass off an empty save for one that could not be read.
    pub fn export(&self) -> Result<Vec<u8>, Trouble> {
        let is_unread = self.seen.is_none() && self.save == Save::default();
        if is_unread { Err(Trouble::Unread) } else { Ok(encode(&self.save)) }
    }

    /// The save in an exported file, if it is whole.
    pub fn check(bytes: &[u8]) -> Result<Save, FormatError> {
        decode(bytes).and_then(Decoded::whole)
    }

    /// The saves that imports have replaced, each with its number, the oldest first.
    pub fn replaced(&self) -> Vec<(usize, Save)> {
        let kept = (1..).map_while(|number| {
            Some((number, self.store.read(&aside_name(REPLACED, number)).ok()??))
        });
        kept.filter_map(|(number, bytes)| Some((number, Self::check(&bytes).ok()?))).collect()
    }

    /// Replaces the save, and keeps the old one aside. Settings that were chosen on this device stay.
    pub fn import(&mut self, mut imported: Save) -> Result<(), Trouble> {
        let _held = self.store.lock()?;
        self.load()?;
        if self.save != Save::default() {
            self.keep_aside(REPLACED, &encode(&self.save))?;
        }
        if self.save.settings != Settings::default() {
            imported.settings = self.save.settings;
        }
        imported.language.clone_from(&self.save.language);
        let old = std::mem::replace(&mut self.save, imported);
        self.write().inspect_err(|_| self.save = old)?;
        self.follow_sign_in();
        Ok(())
    }

    fn load(&mut self) -> Result<(), Trouble> {
        let bytes = self.store.read(SAVE)?;
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let Recovered { save, repair, to_keep } =
            recover(bytes.as_deref(), || self.store.read(LAST_GOOD))?;
        (self.save, self.to_keep, self.seen) = (save, to_keep, Some(bytes));
        if let Some(repair) = repair {
            let names = self.keep_all_aside()?;
            self.write()?;
            let damaged = names.into_iter().find(|name| name.starts_with("damaged"));
            self.troubles.push(Trouble::Repaired(repair, damaged));
        }
        Ok(())
    }

    fn keep_all_aside(&mut self) -> io::Result<Vec<String>> {
        let to_keep = self.to_keep.clone();
        let names = to_keep
            .iter()
            .map(|(why, bytes)| self.keep_aside(why, bytes))
            .collect::<io::Result<_>>()?;
        self.to_keep.clear();
        Ok(names)
    }

    /// Returns the name, which is one that holds nothing else.
    fn keep_aside(&mut self, why: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = aside_name(why, number);
            if self.store.read(&name)?.is_none_or(|kept| kept == bytes) {
                return self.store.write(&name, bytes).map(|()| name);
            }
            number += 1;
        }
    }

    fn write(&mut self) -> Result<(), Trouble> {
        self.keep_all_aside()?;
        let bytes = encode(&self.save);
        self.store.write(SAVE, &bytes)?;
        // The save itself is safe by now, and the next write tries the copy again.
        _ = self.store.write(LAST_GOOD, &bytes);
        (self.seen, self.cannot_save) = (Some(Some(bytes)), false);
        Ok(())
    }
}
