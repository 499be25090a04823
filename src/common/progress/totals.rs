//! Reviews, added up: over one game, or over all that a player has played.

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Totals {
    pub matches: usize,
    pub guesses: usize,
    pub best_guesses: usize,
    pub par: f64,
    pub slips: f64,
    pub luck: f64,
}

impl Totals {
    pub fn plus(self, more: Self) -> Self {
        Self {
            matches: self.matches.saturating_add(more.matches),
            guesses: self.guesses.saturating_add(more.guesses),
            best_guesses: self.best_guesses.saturating_add(more.best_guesses),
            par: self.par + more.par,
            slips: self.slips + more.slips,
            luck: self.luck + more.luck,
        }
    }

    /// The share of guesses that were best.
    pub fn accuracy(&self) -> Option<f64> {
        (self.guesses > 0).then(|| self.best_guesses as f64 / self.guesses as f64)
    }
}
