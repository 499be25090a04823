//! The head of a file as a table, and what has been decided about it so far.

use crate::programs::lab::rules::reading::cell::{Kind, NumberParser};
use crate::programs::lab::rules::reading::head::{Head, Sample};
use crate::programs::lab::rules::reading::request::Request;
use crate::programs::lab::rules::reading::rows::Row;
use crate::programs::lab::rules::reading::summary::Role;
use crate::programs::lab::rules::reading::vocabulary::{Words, says_only};

/// A table with one throw or one count to a row has few columns of numbers.
pub const FEW_COLUMNS: usize = 4;

pub struct Table<'a> {
    pub head: &'a Head,
    pub request: &'a Request,
    pub numerals: NumberParser,
    /// The heading of each column, empty where it has none. With no heading row, the list is empty.
    pub headings: Vec<String>,
    pub heading_row: Option<Row>,
    /// What comes before this line is a title, or the heading.
    pub first_line: u64,
    pub body: Vec<&'a Sample>,
    pub roles: Vec<Role>,
    /// Where the faces are named. `None` unless the table is a tally.
    pub faces: Option<Faces>,
}

/// Where a tally says which face a count is of.
#[derive(Debug, Clone, PartialEq)]
pub enum Faces {
    Down(usize),
    /// The face that heads each column, if any.
    Across(Vec<Option<i128>>),
    /// Nowhere: the rows are the faces, from low to high.
    InRowOrder,
}

impl Table<'_> {
    pub fn having(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|at| self.roles[*at] == role).collect()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    pub fn is_headed(&self, column: usize, lists: &[Words]) -> bool {
        lists.iter().any(|list| says_only(self.heading(column), list))
    }

    /// How many of a column's cells are of some kind, and not empty.
    pub fn count(&self, column: usize, is_so: impl Fn(Kind) -> bool) -> usize {
        let kinds = self.body.iter().map(|sample| sample.kind(column));
        kinds.filter(|kind| *kind != Kind::Empty && is_so(*kind)).count()
    }

    pub fn is_mostly_filled(&self, column: usize) -> bool {
        self.count(column, |_| true) * 2 >= self.body.len()
    }

    pub fn numbers(&self, column: usize) -> Vec<i128> {
        self.body.iter().filter_map(|sample| sample.kind(column).number()).collect()
    }

    /// Whether a column's numbers could be throws, with a slip or a total among them.
    pub fn holds_faces(&self, column: usize) -> bool {
        let numbers = self.numbers(column);
        self.numerals.strays(&numbers) <= (numbers.len() / 10).max(2).min(numbers.len() / 2)
    }
}

/// Whether each number is one more than the last.
pub fn is_series(numbers: &[i128]) -> bool {
    numbers.is_sorted_by(|one, next| next.checked_sub(*one) == Some(1))
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    std::collections::BTreeSet::from_iter(items).len()
}
