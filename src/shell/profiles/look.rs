//! Each profile's own colour and face. They tell apart two names that the fonts cannot draw.

use std::collections::HashSet;

use crate::common::code::GameCode;
use crate::common::random::draw_between;
use crate::save::Saves;
use crate::shell::dialog::Body;

pub const COLOURS: usize = 6;
pub const FACES: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub colour: usize,
    pub face: usize,
}

impl Look {
    /// The look of whoever is signed in. It follows from the name, unless an older profile has it.
    pub fn of_player(saves: &Saves) -> Option<Self> {
        let (own, looks, mut taken) = (saves.profile()?, COLOURS * FACES, HashSet::new());
        for profile in &saves.save().profiles {
            let mut rng = GameCode::new(&profile.account.name).ok()?.rng_for("look");
            let liked = draw_between(&mut rng, 0, looks as i64 - 1) as usize;
            let free =
                (liked..liked + looks).map(|look| look % looks).find(|look| taken.insert(*look));
            if profile.account == own.account {
                let look = free.unwrap_or(liked);
                return Some(Self { colour: look % COLOURS, face: look / COLOURS });
            }
        }
        None
    }
}

impl Body for Look {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::{Account, Profile};

    #[test]
    fn each_of_a_class_has_a_look_of_their_own() {
        let (mut saves, mut seen) = (Saves::default(), HashSet::new());
        for name in ('李'..).take(COLOURS * FACES).map(String::from) {
            let account =
                Account { name: name.clone(), email: String::new(), password_hash: String::new() };
            saves
                .change(|save| save.profiles.push(Profile { account, player: Default::default() }));
            saves.sign_in(Some(name));
            let Look { colour, face } = Look::of_player(&saves).unwrap();
            assert!(seen.insert((colour, face)));
        }
    }
}
