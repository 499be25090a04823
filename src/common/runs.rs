//! A set of whole numbers, kept as runs, so that a billion in a row take no more room than one.

use std::ops::RangeInclusive;

/// Runs in rising order that do not touch.
pub type Runs = Vec<RangeInclusive<i64>>;

pub fn of(mut numbers: Vec<i64>) -> Runs {
    numbers.sort();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next);
    runs.map(|run| run[0]..=run[run.len() - 1]).collect()
}

pub fn contains(runs: &Runs, number: i64) -> bool {
    runs.iter().any(|run| run.contains(&number))
}

pub fn count(runs: &Runs) -> i64 {
    count_below(runs, i64::MAX)
}

pub fn count_below(runs: &Runs, limit: i64) -> i64 {
    runs.iter().map(|run| (limit.min(run.end() + 1) - run.start()).max(0)).sum()
}

/// From the lowest number to the highest.
pub fn span(runs: &Runs) -> Option<RangeInclusive<i64>> {
    Some(*runs.first()?.start()..=*runs.last()?.end())
}

pub fn numbers(runs: &Runs) -> impl Iterator<Item = i64> {
    runs.iter().cloned().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_hold_what_their_numbers_do() {
        let runs = of(vec![7, -1, 3, 0, 4, 5]);
        assert_eq!(runs, [-1..=0, 3..=5, 7..=7]);
        assert_eq!(numbers(&runs).collect::<Vec<_>>(), [-1, 0, 3, 4, 5, 7]);
        assert_eq!([-5, 0, 2, 4, 7, 8].map(|limit| count_below(&runs, limit)), [0, 1, 2, 3, 5, 6]);
        assert_eq!((count(&runs), span(&runs)), (6, Some(-1..=7)));
        assert!(contains(&runs, 4) && !contains(&runs, 6));
    }
}
