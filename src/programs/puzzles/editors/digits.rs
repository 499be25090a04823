//! Sets the shape of the codes of Digits, and the rows that are given.

use std::fmt;

use super::editor::{Advice, Control, Counter, Editor, Part, Place, Row, Workbench};
use crate::common::words::t;
use crate::programs::puzzles::hosts::digits::{HOST, MOST_CODES, MOST_ROWS, places};
use crate::programs::puzzles::rules::recipe_text::{read_number, write_optional_list};
use crate::programs::puzzles::rules::{CodeShape, Fault, GuessError, Recipe, RecipeParts};

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "3/4/given-123.1.1",
    open: |draft| Draft::read(draft).map(|draft| draft.workbench()),
    nearest_recipe: Some(|board| {
        let size = |shape: &CodeShape| format!("{}/{}", shape.length, shape.digits.len());
        board.secrets().code_shape().map(size).unwrap_or_default()
    }),
};

const LENGTH: Place = Place::Counter("length");
const DIGITS: Place = Place::Counter("digits");
/// Any longer code has too many orders.
const LONGEST_CODE: u8 = 5;

#[derive(Clone)]
struct GivenRow {
    code: Vec<u8>,
    /// How many are in place, and how many out of place.
    counts: [u8; 2],
}

#[derive(Clone)]
struct Draft {
    length: u8,
    digits: u8,
    rows: Vec<GivenRow>,
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let row = |GivenRow { code, counts: [in_place, out_of_place] }: &GivenRow| {
            let code: String = code.iter().map(u8::to_string).collect();
            format!("{code}.{in_place}.{out_of_place}")
        };
        let rows = write_optional_list("given", self.rows.iter().map(row));
        write!(out, "{}/{}{rows}", self.length, self.digits)
    }
}

impl Draft {
    fn read(text: &str) -> Option<Self> {
        let mut parts = RecipeParts::new(text);
        let length = parts.number(2..=LONGEST_CODE).ok()?;
        let digits = parts.number(length..=9).ok()?;
        let read_row = |text: &str| {
            let [code, in_place, out_of_place] = text.split('.').collect::<Vec<_>>()[..] else {
                return None;
            };
            let digit = |symbol: char| Some(symbol.to_digit(10)? as u8);
            let code: Vec<_> = code.chars().map(digit).collect::<Option<_>>()?;
            let count = |text| read_number(text, 0..=length).ok();
            let counts = [count(in_place)?, count(out_of_place)?];
            (code.len() == usize::from(length)).then_some(GivenRow { code, counts })
        };
        let rows = parts.optional_list("given", MOST_ROWS).ok()?;
        let rows = rows.into_iter().map(read_row).collect::<Option<_>>()?;
        parts.finish().ok()?;
        Some(Self { length, digits, rows })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// Each row is cut, or filled up with digits that it lacks.
    fn with_length(&self, length: u8) -> Self {
        let fitted = |row: &GivenRow| {
            let unused = (1..=9).filter(|digit| !row.code.contains(digit));
            let code = row.code.iter().copied().chain(unused).take(length.into()).collect();
            GivenRow { code, counts: row.counts.map(|count| count.min(length)) }
        };
        let rows = self.rows.iter().map(fitted).collect();
        Self { length, digits: self.digits.max(length), rows }
    }

    /// Adds a row that agrees with the others, if they agree among themselves.
    fn with_new_row(&self) -> Option<Self> {
        if self.rows.len() == MOST_ROWS {
            return None;
        }
        // A few more digits than a recipe may have would make thousands of codes.
        let most_digits = if self.length == 2 { 9 } else { 6 };
        let shape = CodeShape { length: self.length, digits: 1..=self.digits.min(most_digits) };
        let codes = shape.codes();
        let answer = |guess: &[u8], code: &[u8]| <[u8; 2]>::from(places(guess, code));
        let fits =
            |code: &&Vec<u8>| self.rows.iter().all(|row| answer(&row.code, code) == row.counts);
        let hidden = codes.iter().rev().find(fits).or(codes.last())?;
        let is_new =
            |code: &&Vec<u8>| *code != hidden && self.rows.iter().all(|row| row.code != **code);
        let code = codes.iter().find(is_new)?.clone();
        let row = GivenRow { counts: answer(&code, hidden), code };
        Some(self.changed(|draft| draft.rows.push(row)))
    }

    /// The first thing that is wrong. Rows are added one by one, to find the one to point at.
    fn flaw(&self) -> Option<Advice> {
        (0..=self.rows.len()).find_map(|row| {
            let so_far = self.changed(|draft| draft.rows.truncate(row));
            let words = match Recipe::of_host(&HOST, &so_far.to_string()).err()?.fault {
                _ if row == 0 => {
                    let words = t!("maker-too-many-codes", most = MOST_CODES);
                    return Some(Advice::at([LENGTH, DIGITS], words));
                }
                Fault::Code(GuessError::RepeatedDigit(digit)) => t!("maker-row-twice", row, digit),
                Fault::Code(_) => t!("maker-row-outside", row, most = self.digits),
                Fault::Repeated => t!("maker-row-repeated", row),
                _ => t!("maker-row-nothing-fits", row),
            };
            Some(Advice::at([Place::Row(row - 1)], words))
        })
    }

    fn row(&self, index: usize) -> Row {
        let given = &self.rows[index];
        let row = index + 1;
        let digit = |(at, &digit): (usize, &u8)| {
            let next = self.changed(|draft| draft.rows[index].code[at] = digit % self.digits + 1);
            (digit, Control::new(t!("maker-row-digit", row, place = at + 1, digit), next))
        };
        let count = |kind: usize, name: String| {
            let count = given.counts[kind];
            let higher = (count + 1) % (self.length + 1);
            let next = self.changed(|draft| draft.rows[index].counts[kind] = higher);
            let label = t!("labelled", name, value = count);
            let name = t!("maker-row-count", row, count = label.as_str());
            (label, Control::new(name, next))
        };
        let without = self.changed(|draft| _ = draft.rows.remove(index));
        Row {
            digits: given.code.iter().enumerate().map(digit).collect(),
            counts: [count(0, t!("puzzle-key-in-place")), count(1, t!("puzzle-key-out-of-place"))],
            remove: Control::new(t!("maker-row-remove", row), without),
        }
    }

    fn workbench(&self) -> Workbench {
        let with_length = |length| self.with_length(length);
        let with_digits = |digits| Self { digits, ..self.clone() };
        let counters = [
            Counter::new(LENGTH, t!("maker-length"), self.length, 2..=LONGEST_CODE, with_length),
            Counter::new(DIGITS, t!("maker-digits"), self.digits, self.length..=9, with_digits),
        ];
        let rows = (0..self.rows.len()).map(|index| self.row(index)).collect();
        let next = self.with_new_row().map(|draft| draft.to_string());
        let rows = Part::Rows(rows, Control { name: t!("maker-row-add"), next });
        Workbench {
            parts: counters.into_iter().map(Part::Counter).chain([rows]).collect(),
            instructions: t!("maker-how-digits"),
            flaw: self.flaw(),
            if_too_hard: Advice::at([DIGITS], t!("maker-use-fewer")),
        }
    }
}
