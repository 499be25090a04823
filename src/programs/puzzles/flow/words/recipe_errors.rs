//! Why a recipe was refused, in the player's words.

use crate::common::errors::LocalizedError;
use crate::common::text::quoted;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Fault, Host, MOST_GUESSES, RecipeError, Unplayable};

/// `host` is the one that the text starts with.
pub fn message(host: Option<&Host>, error: &RecipeError) -> String {
    let part = quoted(&error.part);
    let example = host.map(|host| format!("{}/{}", host.name, host.levels[0])).unwrap_or_default();
    match &error.fault {
        Fault::UnknownHost => t!("recipe-unknown-host", part),
        Fault::Missing => t!("recipe-missing", example),
        Fault::Unexpected => t!("recipe-unexpected", part, example),
        Fault::Number(why) => t!("recipe-bad-number", cause = why.message()),
        Fault::Repeated => t!("recipe-repeated", part),
        Fault::Length(length) => {
            t!("recipe-length", part, least = length.start(), most = length.end())
        }
        Fault::NothingFits => t!("recipe-nothing-fits", part),
        Fault::NotACard => t!("recipe-not-a-card", part),
        Fault::NotARow => t!("recipe-not-a-row", part),
        Fault::Code(why) => t!("recipe-bad-code", part, cause = why.message()),
        Fault::TooManyCodes { most } => t!("recipe-too-many-codes", part, most),
        Fault::NotATunnel => t!("recipe-not-a-tunnel", part),
        Fault::NotNeighbours => t!("recipe-not-neighbours", part),
        Fault::CutOff => t!("recipe-cut-off", part),
        Fault::NoWayOut => t!("recipe-no-way-out", part),
    }
}

impl LocalizedError for Unplayable {
    fn message(&self) -> String {
        match self {
            Self::NoSolution => t!("recipe-no-solution"),
            Self::TooLong => t!("recipe-too-long", most = MOST_GUESSES),
            Self::TooBigToCheck => t!("recipe-too-big"),
        }
    }
}
