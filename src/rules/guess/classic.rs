//! Classic: three guesses a match, and ten more numbers after every five matches.

use super::record::Match;
use super::values::{GuessesLeft, NumberRange, Secret};
use crate::rules::code::GameCode;

const MATCHES_A_STEP: usize = 5;
const NUMBERS_A_STEP: i64 = 10;

/// Match `number`, counted from 1.
pub fn deal(code: &GameCode, number: usize) -> Match {
    let steps = number.div_ceil(MATCHES_A_STEP) as i64;
    let range = NumberRange::counting_from(1, steps * NUMBERS_A_STEP);
    let secret = Secret::draw(&mut code.rng_for(&format!("classic/{number}")), range);
    Match::new(secret, GuessesLeft::clamped(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_grows_by_ten_every_five_matches() {
        let code = GameCode::new("test").unwrap();
        let highs = [1, 5, 6, 10, 11, 16, 100].map(|number| deal(&code, number).range().high());
        assert_eq!(highs, [10, 10, 20, 20, 30, 40, 200]);
    }
}
