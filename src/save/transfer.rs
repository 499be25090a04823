//! What an export holds, and what an import makes of it.

use super::format::current::{Account, Player, Profile, Save};
use super::format::{FormatError, MOST_BYTES, Schema, Scope, decode, encode};
use crate::common::account::LONGEST_NAME;
use crate::common::words::t;

/// What an exported file holds.
#[derive(Clone)]
pub struct Exported {
    pub save: Save,
    pub scope: Scope,
}

/// Where a player from a file went.
#[derive(Debug, Clone, PartialEq)]
pub enum ImportedPlayer {
    Added(String),
    /// Somebody on this device has their name already.
    Renamed {
        from: String,
        to: String,
    },
    /// The device has the same player, with the same progress.
    AlreadyHere(String),
}

impl Exported {
    /// Refuses a file with any bad part. Its checksum does not count, so an export may be edited.
    pub fn read(bytes: &[u8], schema: &Schema) -> Result<Self, FormatError> {
        if bytes.len() > MOST_BYTES {
            return Err(FormatError::TooLarge);
        }
        let decoded = decode(bytes, schema)?;
        match decoded.damaged.into_iter().next() {
            Some(place) => Err(FormatError::BadPart(place)),
            None if decoded.apart_checksum.is_some() => Err(FormatError::Incomplete),
            None => Ok(Self { save: decoded.save, scope: decoded.scope }),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&self.save, self.scope)
    }

    /// One profile of `save`, or else its guest, and nothing of the device's.
    pub(super) fn one_player(save: &Save, profile: Option<&Profile>, schema: &Schema) -> Self {
        let save = match profile {
            Some(profile) => Save { profiles: vec![profile.clone()], ..Save::new(schema) },
            None => Save { guest: save.guest.clone(), ..Save::new(schema) },
        };
        Self { save, scope: Scope::OnePlayer }
    }
}

/// The save that replaces `own`. The device keeps its settings, and a password must be typed.
pub fn replacing(own: &Save, mut imported: Save) -> Save {
    imported.settings = own.settings;
    imported.language.clone_from(&own.language);
    imported.page.clone_from(&own.page);
    let signed_in = imported.signed_in.as_ref().and_then(|name| imported.profile(name));
    let is_open = signed_in.is_some_and(|profile| profile.account.password_hash.is_none());
    if !is_open {
        imported.signed_in = None;
    }
    imported
}

/// Adds the players of `imported` to `own`. It removes nobody, and signs nobody in.
pub fn add_players(own: &mut Save, imported: Save) -> Vec<ImportedPlayer> {
    // A name that no profile has yet would otherwise sign a newcomer in.
    if own.signed_in.as_ref().is_some_and(|name| own.profile(name).is_none()) {
        own.signed_in = None;
    }
    let guest = imported.guest.has_played().then(|| add_guest(own, imported.guest));
    let profiles = imported.profiles.into_iter().map(|profile| add_profile(own, profile));
    guest.into_iter().chain(profiles).collect()
}

fn add_guest(own: &mut Save, player: Player) -> ImportedPlayer {
    if own.guest == player {
        return ImportedPlayer::AlreadyHere(t!("guest"));
    }
    if !own.guest.has_played() {
        own.guest = player;
        return ImportedPlayer::Added(t!("guest"));
    }
    let name = unused_name(own, &t!("guest"));
    let account = Account { name: name.clone(), email: None, password_hash: None };
    own.profiles.push(Profile { account, player });
    ImportedPlayer::Renamed { from: t!("guest"), to: name }
}

fn add_profile(own: &mut Save, mut profile: Profile) -> ImportedPlayer {
    let name = profile.account.name.clone();
    if own.profiles.contains(&profile) {
        return ImportedPlayer::AlreadyHere(name);
    }
    let mut arrival = ImportedPlayer::Added(name.clone());
    if own.profile(&name).is_some() {
        profile.account.name = unused_name(own, &name);
        arrival = ImportedPlayer::Renamed { from: name, to: profile.account.name.clone() };
    }
    // An email signs in to one profile only.
    profile.account.email.take_if(|email| own.profile(email).is_some());
    own.profiles.push(profile);
    arrival
}

/// A numbered name that no profile has: "Ann 2", or "Ann 3" if that is taken too.
fn unused_name(save: &Save, name: &str) -> String {
    let numbered = |number: usize| {
        let suffix = format!(" {number}");
        name.chars().take(LONGEST_NAME - suffix.len()).chain(suffix.chars()).collect::<String>()
    };
    let mut names = (2..).map(numbered);
    names.find(|name| save.profile(name).is_none()).expect("there are more numbers than profiles")
}
