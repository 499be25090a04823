//! The pieces that every host reads its recipes with, and why a text is no recipe.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::Split;

use super::secrets::GuessError;
use crate::common::parsing::number::{NumberError, read_integer};

/// Why a text is no recipe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecipeError {
    /// The part that is wrong, as it was typed but in lower case.
    pub part: String,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    UnknownHost,
    /// The recipe stops too soon, or has nothing between two of its signs.
    Missing,
    /// The recipe has no place for the part.
    Unexpected,
    Number(NumberError),
    Repeated,
    /// A list is not this long.
    Length(RangeInclusive<usize>),
    /// The part rules out the last secret that there was.
    NothingFits,
    NotACard,
    NotARow,
    Code(GuessError),
    TooManyCodes {
        most: usize,
    },
    NotATunnel,
    NotNeighbours,
    /// No tunnels join this hole to the first one.
    CutOff,
    NoWayOut,
}

impl Fault {
    pub fn at(self, part: impl Display) -> RecipeError {
        RecipeError { part: part.to_string(), fault: self }
    }
}

/// The parts of a recipe between its slashes.
pub struct RecipeParts<'a>(Split<'a, char>);

impl<'a> RecipeParts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split('/'))
    }

    pub fn required(&mut self) -> Result<&'a str, RecipeError> {
        self.0.next().map(str::trim).filter(|part| !part.is_empty()).ok_or(Fault::Missing.at(""))
    }

    pub fn number(&mut self, range: RangeInclusive<u8>) -> Result<u8, RecipeError> {
        read_number(self.required()?, range)
    }

    /// The items of a last part such as `not-8-9`, of which there may be `most`. Empty if the
    /// recipe has no more parts.
    pub fn optional_list(&mut self, word: &str, most: usize) -> Result<Vec<&'a str>, RecipeError> {
        let Some(part) = self.0.next().map(str::trim) else { return Ok(Vec::new()) };
        match part.split_once('-') {
            Some((first, items)) if first == word => read_list(items, 1..=most),
            None if part == word || part.is_empty() => Err(Fault::Missing.at("")),
            _ => Err(Fault::Unexpected.at(part)),
        }
    }

    pub fn finish(mut self) -> Result<(), RecipeError> {
        self.0.next().map_or(Ok(()), |part| Err(Fault::Unexpected.at(part)))
    }
}

pub fn read_number(text: &str, range: RangeInclusive<u8>) -> Result<u8, RecipeError> {
    let range = i64::from(*range.start())..=i64::from(*range.end());
    let number = read_integer(text, range).map_err(|why| Fault::Number(why).at(text))?;
    Ok(number as u8)
}

/// Splits a part at its dashes.
pub fn read_list(part: &str, length: RangeInclusive<usize>) -> Result<Vec<&str>, RecipeError> {
    let items: Vec<_> = part.split('-').map(str::trim).take(length.end() + 1).collect();
    if items.contains(&"") {
        Err(Fault::Missing.at(""))
    } else if length.contains(&items.len()) {
        Ok(items)
    } else {
        Err(Fault::Length(length).at(part))
    }
}

/// Joins items with dashes.
pub fn write_list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("-")
}

/// The inverse of [`RecipeParts::optional_list`], with the slash before it.
pub fn write_optional_list(word: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    match write_list(items) {
        none if none.is_empty() => none,
        list => format!("/{word}-{list}"),
    }
}
