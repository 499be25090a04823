//! What can be asked of today's save.

use jiff::civil::Date;

use super::format::current::{self, Dailies, Player, Profile, Save};
use crate::common::streak::streak_on;
use crate::common::text::folded;
use crate::common::totals::Totals;

impl Save {
    /// The profile with this name or email, whatever its case and Unicode form.
    pub fn profile(&self, name_or_email: &str) -> Option<&Profile> {
        let wanted = folded(name_or_email);
        self.profiles.iter().find(|Profile { account, .. }| {
            folded(&account.name) == wanted
                || account.email.as_deref().is_some_and(|email| folded(email) == wanted)
        })
    }
}

impl Player {
    /// The highest level that they have reached in a mode.
    pub fn level_in(&self, mode: &str) -> usize {
        self.levels.get(mode).map_or(1, |level| (*level).max(1))
    }

    /// The streak that every screen shows: of days with the Daily or the day's puzzle.
    pub fn streak_on(&self, today: Date) -> usize {
        let was_played =
            |day| self.daily.days.contains_key(&day) || self.puzzles.days.contains_key(&day);
        streak_on(today, was_played)
    }

    /// Whether there is anything here that a player would miss.
    pub fn has_played(&self) -> bool {
        *self != Self { told: self.told.clone(), ..Self::default() }
    }
}

impl Dailies {
    /// Of Dailies alone, which only the JSON gives.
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
