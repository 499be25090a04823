//! Reads the value of one argument.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};

use crate::common::code::GameCode;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::language::Language;
use crate::common::parsing::number::read_integer;
use crate::common::text::quoted;
use crate::common::words::t;
use crate::third_party::clap::unmarked;

/// A value as it was typed.
pub fn text(value: &str) -> Result<String, std::convert::Infallible> {
    Ok(unmarked(value).into())
}

/// A path as it was typed, which need not be text.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(|path| match path.to_str() {
        Some(text) => PathBuf::from(unmarked(text)),
        None => path.into(),
    })
}

pub fn integer(value: &str, range: RangeInclusive<i64>) -> Result<i64, AnyError> {
    Ok(read_integer(value, range)?)
}

pub fn code(value: &str) -> Result<GameCode, AnyError> {
    Ok(GameCode::new(value)?)
}

pub fn language(value: &str) -> Result<Language, AnyError> {
    let known: Vec<_> = Language::all().collect();
    Language::named(value).map_or_else(|| one_of(value, &known, Language::tag), Ok)
}

#[derive(Debug)]
struct NotOneOf {
    value: String,
    names: Vec<&'static str>,
}

impl LocalizedError for NotOneOf {
    fn message(&self) -> String {
        t!("not-one-of", value = quoted(&self.value), names = self.names.join(", "))
    }
}

/// The one of `known` that `value` names.
pub fn one_of<T: Copy>(
    value: &str,
    known: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, AnyError> {
    known.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(value)).ok_or_else(|| {
        NotOneOf { value: value.into(), names: known.iter().copied().map(name).collect() }.into()
    })
}
