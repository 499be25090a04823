//! What a target is counted in.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// Every move costs one, the right guess too.
    Guesses,
    /// A wrong guess pays its price, and the right one is free.
    Coins,
}

impl Unit {
    pub fn cost_of_right_guess(self) -> u8 {
        match self {
            Self::Guesses => 1,
            Self::Coins => 0,
        }
    }

    /// How far over the target a player may go for each star that they lose.
    pub fn per_star(self) -> usize {
        match self {
            Self::Guesses => 1,
            Self::Coins => 2,
        }
    }
}
