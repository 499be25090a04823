//! The save. Every change locks the store, reads it again, applies itself and writes, so two
//! windows keep each other's results.

pub mod exchange;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod settings;
mod store;

use std::io;

use bevy::prelude::Resource;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
use format::FormatError;
pub use format::{Player, Profile, Save};
#[cfg(target_arch = "wasm32")]
pub use local_storage::LocalStorage;
pub use settings::Settings;
use store::{Memory, Store};

const SAVE: &str = "save.json";
const LAST_GOOD: &str = "last-good.json";

/// What went wrong with saving. The game goes on, and tells the player once.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("the save was damaged, so it is kept aside as {kept_as}, and {}",
        if *was_restored { "the last good copy is restored" } else { "a new one is started" })]
    Damaged { kept_as: String, was_restored: bool },
    #[error(
        "the save is from a newer release of Hunch, so this one leaves it alone and cannot save"
    )]
    Newer,
    #[error("Hunch cannot save: {0}")]
    Store(#[from] io::Error),
    #[error(transparent)]
    Refused(FormatError),
}

#[derive(Resource)]
pub struct Saves {
    store: Box<dyn Store>,
    save: Save,
    /// The store's bytes when they were last read or written.
    stored: Option<Vec<u8>>,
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
        let store = Box::new(store);
        let mut saves = Self {
            store,
            save: Save::default(),
            stored: None,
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

    pub fn player(&self) -> &Player {
        self.profile().map_or(&self.save.guest, |profile| &profile.player)
    }

    /// Takes in what other windows have saved, and who is signed in.
    pub fn refresh(&mut self) {
        self.change(|_| ());
        self.player = self.save.signed_in.clone();
    }

    /// The change holds for this run even if it cannot be written.
    pub fn change<T>(&mut self, apply: impl FnOnce(&mut Save) -> T) -> T {
        let lock = self.store.lock();
        let loaded = self.load();
        let before = self.save.clone();
        let result = apply(&mut self.save);
        let written = loaded.and_then(|()| {
            if self.save == before {
                Ok(())
            } else {
                lock.map_err(Trouble::Store).and_then(|_held| self.write())
            }
        });
        if let Err(trouble) = written
            && !std::mem::replace(&mut self.cannot_save, true)
        {
            self.troubles.push(trouble);
        }
        result
    }

    pub fn change_player(&mut self, apply: impl FnOnce(&mut Player)) {
        let name = self.player.clone();
        self.change(|save| {
            let profile = save
                .profiles
                .iter_mut()
                .find(|profile| Some(&profile.account.name) == name.as_ref());
            apply(profile.map_or(&mut save.guest, |profile| &mut profile.player));
        });
    }

    /// Signs in the profile with this name, or signs out.
    pub fn sign_in(&mut self, name: Option<String>) {
        self.change(|save| save.signed_in.clone_from(&name));
        self.player = name;
    }

    pub fn has_troubles(&self) -> bool {
        !self.troubles.is_empty()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Fails rather than pass off an empty save for one that could not be read.
    pub fn export(&self) -> Result<Vec<u8>, Trouble> {
        let is_unread = self.cannot_save && self.stored.is_none() && self.save == Save::default();
        if is_unread {
            Err(io::Error::other("the save could not be read").into())
        } else {
            Ok(self.save.encode())
        }
    }

    /// Replaces the save, and keeps the old one aside. A refused file changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), Trouble> {
        let imported = Save::decode(bytes).map_err(Trouble::Refused)?;
        let _held = self.store.lock()?;
        self.load()?;
        if let Some(old) = self.stored.clone() {
            self.keep_aside("replaced", &old)?;
        }
        let old = std::mem::replace(&mut self.save, imported);
        self.write().inspect_err(|_| self.save = old)?;
        self.player = self.save.signed_in.clone();
        Ok(())
    }

    fn load(&mut self) -> Result<(), Trouble> {
        let bytes = self.store.read(SAVE)?;
        if bytes == self.stored {
            return Ok(());
        }
        match bytes.as_deref().map_or(Ok(Save::default()), Save::decode) {
            Ok(save) => (self.save, self.stored) = (save, bytes),
            Err(FormatError::Newer(_)) => return Err(Trouble::Newer),
            Err(_) => self.recover(&bytes.unwrap_or_default())?,
        }
        Ok(())
    }

    fn recover(&mut self, damaged: &[u8]) -> Result<(), Trouble> {
        let last_good = match self.store.read(LAST_GOOD)?.map(|bytes| Save::decode(&bytes)) {
            Some(Err(FormatError::Newer(_))) => return Err(Trouble::Newer),
            read => read.and_then(Result::ok),
        };
        let was_restored = last_good.is_some();
        if let Some(save) = last_good.filter(|_| self.stored.is_none()) {
            self.save = save;
        }
        let kept_as = self.keep_aside("damaged", damaged)?;
        self.write()?;
        self.troubles.push(Trouble::Damaged { kept_as, was_restored });
        Ok(())
    }

    /// Returns the name, which is one that holds nothing else.
    fn keep_aside(&mut self, why: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{why}-{number}.json");
            if self.store.read(&name)?.is_none_or(|kept| kept == bytes) {
                return self.store.write(&name, bytes).map(|()| name);
            }
            number += 1;
        }
    }

    fn write(&mut self) -> Result<(), Trouble> {
        let bytes = self.save.encode();
        self.store.write(SAVE, &bytes)?;
        // The save itself is safe by now, and the next write tries the copy again.
        _ = self.store.write(LAST_GOOD, &bytes);
        self.stored = Some(bytes);
        Ok(())
    }
}
