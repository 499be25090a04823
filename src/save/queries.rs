//! Queries and conversions on the current version of the save.

use super::format::current::{self, Player, Profile, Save};
use crate::common::progress::totals::Totals;
use crate::common::text::folded;

impl Save {
    /// The profile with this name or email, whatever its case and Unicode form.
    pub fn profile(&self, name_or_email: &str) -> Option<&Profile> {
        let wanted = folded(name_or_email);
        self.profiles.iter().find(|Profile { account, .. }| {
            folded(&account.name) == wanted
                || account.email.as_deref().is_some_and(|email| folded(email) == wanted)
        })
    }

    /// What the device's own sections hold, such as "3 class boards".
    pub fn contents(&self) -> Vec<String> {
        [self.apart.contents(), self.sections.contents()].concat()
    }
}

impl Player {
    /// Whether there is anything here that a player would miss.
    pub fn has_played(&self) -> bool {
        !self.sections.is_empty()
    }
}

impl From<current::Totals> for Totals {
    fn from(saved: current::Totals) -> Self {
        let current::Totals { matches, guesses, best_guesses, par, slips, luck } = saved;
        Self { matches, guesses, best_guesses, par, slips, luck }
    }
}

impl From<Totals> for current::Totals {
    fn from(totals: Totals) -> Self {
        let Totals { matches, guesses, best_guesses, par, slips, luck } = totals;
        Self { matches, guesses, best_guesses, par, slips, luck }
    }
}
