//! What can be asked of today's save.

use jiff::civil::Date;

use super::format::current::{self, Dailies, Profile, Puzzles, Save};
use crate::common::streak::streak_on;
use crate::common::text::folded;
use crate::common::totals::Totals;

impl Save {
    /// The profile with this name or email, whatever its case and Unicode form.
    pub fn profile(&self, name_or_email: &str) -> Option<&Profile> {
        let wanted = folded(name_or_email);
        self.profiles.iter().find(|Profile { account, .. }| {
            folded(&account.name) == wanted || folded(&account.email) == wanted
        })
    }
}

impl Dailies {
    pub fn streak_on(&self, today: Date) -> usize {
        streak_on(today, |day| self.days.contains_key(&day))
    }
}

impl Puzzles {
    pub fn streak_on(&self, today: Date) -> usize {
        streak_on(today, |day| self.days.contains_key(&day))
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
