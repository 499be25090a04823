//! Which numbers are in view: all of a short range, and what is left of a wide one.

use crate::programs::puzzles::rules::Board;

/// A range of up to this many numbers is never zoomed in on, and a page of tiles holds no more.
pub const FEW: usize = 35;

/// `boards` is the board before each turn, and then the latest. The view closes in until it holds
/// few numbers, and then stays, so that later guesses do not move the tiles.
pub fn in_view<'a>(boards: impl IntoIterator<Item = Board<'a>>) -> Vec<i64> {
    let mut numbers = Vec::new();
    for board in boards {
        let left = board.possible();
        if board.secrets().code_shape().is_some() {
            numbers = left;
            continue;
        }
        numbers = board.tiles().map(|(number, _)| number).collect();
        if let (Some(low), Some(high), true) = (left.first(), left.last(), numbers.len() > FEW) {
            // The guess on each side of what is left stays in sight.
            numbers.retain(|number| (low - 1..=high + 1).contains(number));
        }
        if numbers.len() <= FEW {
            break;
        }
    }
    numbers
}

/// The page of `size` numbers that holds `wanted`. Pages are fixed, so a press on one of a page's
/// tiles never turns it.
pub fn page(numbers: &[i64], size: usize, wanted: i64) -> &[i64] {
    let index = numbers.partition_point(|number| *number < wanted).min(numbers.len() - 1);
    let start = index / size * size;
    &numbers[start..numbers.len().min(start + size)]
}
