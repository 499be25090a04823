//! The numbers of a range that a recipe rules out from the start, as in `/not-8-9-11`.

use rand::Rng;

use crate::programs::puzzles::rules::dealing::sizes::draw_some;
use crate::programs::puzzles::rules::recipe_text::{read_number, write_optional_list};
use crate::programs::puzzles::rules::{Fact, Fault, RecipeError, RecipeParts, Secrets, Set};

const WORD: &str = "not";

/// Reads the gaps of 1 to `count`, as indices.
pub fn parse(parts: &mut RecipeParts, count: u8) -> Result<Set, RecipeError> {
    let mut gaps = Set::EMPTY;
    for item in parts.optional_list(WORD, count.into())? {
        let index = read_number(item, 1..=count)? - 1;
        if gaps.contains(index) {
            return Err(Fault::Repeated.at(item));
        }
        gaps = gaps | Set::only(index);
        if gaps.count() == count {
            return Err(Fault::NothingFits.at(item));
        }
    }
    Ok(gaps)
}

pub fn to_text(gaps: Set) -> String {
    write_optional_list(WORD, gaps.iter().map(|index| index + 1))
}

/// A bit for each number, 1 lowest.
pub fn to_number(gaps: Set) -> u64 {
    gaps.iter().map(|index| 1 << index).sum()
}

pub fn from_number(bits: u64) -> Set {
    (0..u64::BITS as u8).filter(|index| bits >> index & 1 == 1).collect()
}

pub fn draw(rng: &mut impl Rng, count: u8, gaps: u8) -> Set {
    draw_some(rng, (0..count).collect(), gaps).into_iter().collect()
}

pub fn facts(gaps: Set, secrets: &Secrets) -> Vec<Fact> {
    if gaps.is_empty() { Vec::new() } else { vec![Fact::RuledOut(secrets.listed(gaps))] }
}
