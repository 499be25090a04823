//! What a host must say about itself.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::puzzle::Puzzle;
use super::recipe_text::{RecipeError, RecipeParts};
use super::rota::Slot;

pub const LEVELS_A_HOST: u8 = 8;

/// A host's entry in the list of hosts. A recipe's text is here without the name that starts it.
#[derive(Debug)]
pub struct Host {
    /// The host's name, in lower case. It must never change: it is part of addresses and saves.
    pub name: &'static str,
    /// The recipe of each level.
    pub levels: [&'static str; LEVELS_A_HOST as usize],
    pub parse: fn(&mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError>,
    /// The inverse of [`ToRecipe::to_numbers`]. What it returns has yet to be parsed.
    pub numbers_to_text: fn(&[u64]) -> Option<String>,
    pub dealing: Dealing,
    /// How the host deals a day before the list of days begins. `None` for any but the first six.
    pub rota: Option<RotaDeal>,
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Host {}

/// A puzzle that a recipe describes.
pub trait ToRecipe: Puzzle {
    /// The recipe's one spelling. It is a released format.
    fn to_text(&self) -> String;

    /// The recipe as a few small numbers, for a class code. It is a released format.
    fn to_numbers(&self) -> Vec<u64>;

    /// Equal for two puzzles that differ only by a mirror, a turn or the names of digits.
    fn canonical_form(&self) -> Vec<u64> {
        self.to_numbers()
    }
}

/// What the dealer needs of a host.
#[derive(Debug)]
pub struct Dealing {
    /// Draws a recipe whose size suits a grade. It need not be valid, or solvable.
    pub draw: fn(grade: u8, &mut ChaCha12Rng) -> String,
    /// The grades that the host has puzzles near.
    pub grades: RangeInclusive<u8>,
    /// How often the host is chosen, beside the others. One that has few puzzles comes seldom.
    pub weight: u8,
}

#[derive(Debug)]
pub struct RotaDeal {
    /// Which of every six days is this host's, from 0.
    pub day_of_round: u8,
    pub deal: fn(Slot, &mut ChaCha12Rng) -> Arc<dyn Puzzle>,
}
