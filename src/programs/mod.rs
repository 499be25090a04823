//! The catalogue: the only file that names every program.

pub mod class;
mod connect_three;
mod count_it;
pub mod guess;
pub mod lab;
pub mod puzzles;
mod time_out;

use crate::shell::catalogue::Catalogue;

/// Every program. Each section of the hub lists its entries in this order.
pub const CATALOGUE: Catalogue = Catalogue(&[
    guess::PROGRAM,
    puzzles::PROGRAM,
    time_out::PROGRAM,
    connect_three::PROGRAM,
    count_it::PROGRAM,
    lab::PROGRAM,
    class::PROGRAM,
]);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_entries_share_a_name_or_a_number() {
        let mut names = HashSet::new();
        let mut numbers = HashSet::new();
        for entry in CATALOGUE.entries() {
            assert!(names.insert(entry.name), "{}", entry.name);
            assert!(
                entry.terminal.number().is_none_or(|number| numbers.insert(number)),
                "{}",
                entry.name
            );
        }
    }
}
