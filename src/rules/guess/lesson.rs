//! The lesson on halving: 1 to 15 in 4 guesses.

use super::host::Host;
use super::odds::certain_guesses;
use super::record::Match;
use super::values::{NumberRange, Secret};
use crate::rules::code::GameCode;

/// The Devious host makes the lesson take all four steps.
pub fn deal(code: &GameCode) -> Match {
    let range = NumberRange::counting_from(1, 15);
    Match::hosted(
        Host::Devious(Secret::draw(&mut code.rng_for("lesson"), range)),
        certain_guesses(range),
    )
}
