//! Which numbers are in view: all of a short range, and what is left of a wide one.

use std::ops::RangeInclusive;

use crate::programs::puzzles::rules::Attempt;

/// A range of up to this many numbers is never zoomed in on, and a page of tiles holds no more.
pub const FEW: usize = 35;

/// The view closes in with each turn until it holds few numbers. Then it stays, so that later
/// guesses do not move the tiles.
pub fn in_view(attempt: &Attempt) -> Vec<i64> {
    let mut numbers: Vec<_> = attempt.board().tiles().map(|(number, _)| number).collect();
    for turn in 0..=attempt.turns().len() {
        let left = attempt.board_before(turn).possible();
        if let (Some(low), Some(high)) = (left.first(), left.last())
            && numbers.len() > FEW
        {
            // The guess on each side of what is left stays in sight.
            numbers.retain(|number| (low - 1..=high + 1).contains(number));
        }
    }
    numbers
}

/// The page of `size` numbers that holds `wanted`. Pages are counted from the start of the range,
/// so a press on one of a page's tiles never turns it.
pub fn page(range: &RangeInclusive<i64>, size: usize, wanted: i64) -> Vec<i64> {
    let first = wanted - (wanted - range.start()) % size as i64;
    (first..=*range.end()).take(size).collect()
}
