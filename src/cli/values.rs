//! Reads the value of one argument. An error is a clause.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};

use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::language::Language;
use crate::common::number::read_integer;
use crate::common::text::quoted;
use crate::common::words::t;

/// Put before a value that starts with a dash, so that clap does not take it for a flag. clap
/// knows `-5` for a number, but not `-1,000`.
pub const VALUE_MARK: char = '\u{FEFF}';

pub fn mark(argument: OsString) -> OsString {
    match argument.to_str() {
        Some("-" | "-h" | "-V") | None => argument,
        Some(text) if text.starts_with('-') && !text.starts_with("--") => {
            format!("{VALUE_MARK}{text}").into()
        }
        Some(_) => argument,
    }
}

fn unmarked(value: &str) -> &str {
    value.strip_prefix(VALUE_MARK).filter(|rest| rest.starts_with('-')).unwrap_or(value)
}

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

pub fn integer(value: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    read_integer(value, range).map_err(|why| why.message())
}

pub fn code(value: &str) -> Result<GameCode, String> {
    GameCode::new(value).map_err(|why| why.message())
}

pub fn language(value: &str) -> Result<Language, String> {
    let known: Vec<_> = Language::all().collect();
    Language::named(value).map_or_else(|| one_of(value, &known, Language::tag), Ok)
}

/// The one of `known` that `value` names.
pub fn one_of<T: Copy>(value: &str, known: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    known.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(value)).ok_or_else(|| {
        let names: Vec<_> = known.iter().copied().map(name).collect();
        t!("not-one-of", value = quoted(value), names = names.join(", "))
    })
}
