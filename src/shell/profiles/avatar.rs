//! Each profile's own colour and face. They tell apart two names that the fonts cannot draw.

use std::collections::HashSet;

use crate::common::code::GameCode;
use crate::common::random::draw_between;
use crate::save::{Profile, Save, Saves};
use crate::shell::dialog::Body;

pub const COLOURS: usize = 6;
pub const FACES: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Avatar {
    pub colour: usize,
    pub face: usize,
}

impl Avatar {
    /// Each profile's avatar. The name chooses it, unless an older profile already has that one.
    pub fn of_all(save: &Save) -> Vec<Self> {
        let avatars = COLOURS * FACES;
        let mut taken = HashSet::new();
        let avatar_of = |profile: &Profile| {
            let draw =
                |name: GameCode| draw_between(&mut name.rng_for("look"), 0, avatars as i64 - 1);
            let liked = GameCode::new(&profile.account.name).map_or(0, draw) as usize;
            let free = (liked..liked + avatars)
                .map(|avatar| avatar % avatars)
                .find(|avatar| taken.insert(*avatar));
            let avatar = free.unwrap_or(liked);
            Self { colour: avatar % COLOURS, face: avatar / COLOURS }
        };
        save.profiles.iter().map(avatar_of).collect()
    }

    pub fn of_player(saves: &Saves) -> Option<Self> {
        let own = &saves.profile()?.account;
        let index = saves.save().profiles.iter().position(|profile| profile.account == *own)?;
        Some(Self::of_all(saves.save())[index])
    }
}

impl Body for Avatar {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Account;

    #[test]
    fn each_of_a_class_has_a_look_of_their_own() {
        let mut saves = Saves::in_memory(crate::programs::CATALOGUE.schema());
        let mut seen = HashSet::new();
        for name in ('李'..).take(COLOURS * FACES).map(String::from) {
            let account = Account { name, email: None, password_hash: None };
            let profile = Profile { account: account.clone(), player: saves.player().emptied() };
            saves.change(|save| save.profiles.push(profile));
            saves.sign_in(Some(&account));
            let Avatar { colour, face } = Avatar::of_player(&saves).unwrap();
            assert!(seen.insert((colour, face)));
        }
    }
}
