//! Which puzzle is meant: one of a host's levels, a day's, or a recipe.

use std::fmt;

use jiff::civil::Date;
use rand::rngs::ChaCha12Rng;

use super::day_list::{FIRST_LISTED_DAY, recipe_of};
use super::model::host::{Host, LEVELS_A_HOST};
use super::model::recipe_text::RecipeError;
use super::model::rota::Slot;
use super::recipe::{Recipe, SolvedRecipe, Unplayable};
use super::solving::solver::Solver;
use crate::common::code::GameCode;
use crate::common::progress::streak::is_open;
use crate::common::text::{quoted, trimmed};

/// Three stars on this level, or on the last, earn the card that tells the host's idea.
const FIRST_IDEA_LEVEL: u8 = 4;

/// Why a text names no level. Each text is quoted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelError {
    /// The text starts with neither a host's name nor a digit.
    UnknownName(String),
    /// The host is known, but this is not the number of one of its levels.
    NoSuchLevel {
        host: &'static Host,
        number: String,
    },
    NotADate(String),
    DayToCome(Date),
    /// The text has a slash, but is no recipe. The host is the one that it starts with.
    Recipe(Option<&'static Host>, RecipeError),
    Unplayable(Unplayable),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum LevelKind {
    Number(u8),
    RotaDay(Date),
    ListedDay(Date),
    Recipe(SolvedRecipe),
}

/// A puzzle that can be played. It displays as its name, such as `balloons-3`, `2026-01-31` or
/// `toll/3-1-4`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    host: &'static Host,
    pub(super) kind: LevelKind,
}

impl From<SolvedRecipe> for Level {
    fn from(solved: SolvedRecipe) -> Self {
        Self { host: solved.recipe().host(), kind: LevelKind::Recipe(solved) }
    }
}

impl Level {
    pub fn all_of(host: &'static Host) -> impl Iterator<Item = Self> {
        (1..=LEVELS_A_HOST).map(move |number| Self { host, kind: LevelKind::Number(number) })
    }

    pub fn of_day(hosts: &'static [Host], day: Date) -> Self {
        if day < FIRST_LISTED_DAY {
            return Self::of_rota_day(hosts, day);
        }
        let host = host_of_recipe(hosts, recipe_of(day)).expect("the list holds recipes");
        Self { host, kind: LevelKind::ListedDay(day) }
    }

    /// The rota's puzzle, even for a day on the list. What a release with no list stored means this.
    pub fn of_rota_day(hosts: &'static [Host], day: Date) -> Self {
        let day_of_round = Slot::of(day).day_of_round();
        let host = hosts
            .iter()
            .find(|host| host.rota.as_ref().is_some_and(|its| its.day_of_round == day_of_round))
            .expect("every day of the round has a host");
        Self { host, kind: LevelKind::RotaDay(day) }
    }

    /// Reads what a player asked for: a name, or `today`. Days after tomorrow are secret.
    pub fn read(hosts: &'static [Host], text: &str, today: Date) -> Result<Self, LevelError> {
        if trimmed(text).eq_ignore_ascii_case("today") {
            return Ok(Self::of_day(hosts, today));
        }
        let level = Self::named(hosts, text)?;
        match level.day() {
            Some(day) if !is_open(day, today) => Err(LevelError::DayToCome(day)),
            _ => Ok(level),
        }
    }

    /// Reads a name that was saved or sent. Any date is accepted: the sender's may differ from
    /// ours.
    pub fn named(hosts: &'static [Host], name: &str) -> Result<Self, LevelError> {
        let name = trimmed(name);
        if name.trim_start_matches('-').starts_with(|symbol: char| symbol.is_ascii_digit()) {
            // Only a date as it is displayed: jiff would also take one with a time.
            let day = name.parse::<Date>().ok().filter(|day| day.to_string() == name);
            return Ok(Self::of_day(hosts, day.ok_or_else(|| LevelError::NotADate(quoted(name)))?));
        }
        if name.contains('/') {
            let recipe = Recipe::parse(hosts, name)
                .map_err(|why| LevelError::Recipe(host_of_recipe(hosts, name), why))?;
            return recipe.check().map(Self::from).map_err(LevelError::Unplayable);
        }
        let (host, number) = name.split_once('-').unwrap_or((name, ""));
        let host = hosts
            .iter()
            .find(|known| known.name.eq_ignore_ascii_case(host))
            .ok_or_else(|| LevelError::UnknownName(quoted(name)))?;
        Self::all_of(host)
            .find(|level| level.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| LevelError::NoSuchLevel { host, number: quoted(number) })
    }

    pub fn host(&self) -> &'static Host {
        self.host
    }

    /// The level's number on the map, counted from 1.
    pub fn number(&self) -> Option<u8> {
        let LevelKind::Number(number) = self.kind else { return None };
        Some(number)
    }

    pub fn day(&self) -> Option<Date> {
        match self.kind {
            LevelKind::RotaDay(day) | LevelKind::ListedDay(day) => Some(day),
            LevelKind::Number(_) | LevelKind::Recipe(_) => None,
        }
    }

    /// `None` for a day of the rota, whose range may start at any number.
    pub fn recipe(&self) -> Option<Recipe> {
        let text = match &self.kind {
            LevelKind::Recipe(solved) => return Some(solved.recipe().clone()),
            LevelKind::RotaDay(_) => return None,
            LevelKind::Number(number) => self.host.levels[usize::from(number - 1)],
            LevelKind::ListedDay(day) => &recipe_of(*day)[self.host.name.len() + 1..],
        };
        Some(Recipe::of_host(self.host, text).expect("a test reads every level and listed day"))
    }

    /// The same host's next level.
    pub fn next(&self) -> Option<Self> {
        Self::all_of(self.host).nth(self.number()?.into())
    }

    pub(super) fn has_idea_card(&self) -> bool {
        matches!(self.number(), Some(FIRST_IDEA_LEVEL | LEVELS_A_HOST))
    }

    /// A solver that holds this level's puzzle.
    pub fn solver(&self) -> Solver {
        match (&self.kind, self.recipe()) {
            (LevelKind::Recipe(solved), _) => solved.solver(),
            (_, Some(recipe)) => Solver::new(recipe.puzzle()),
            (_, None) => {
                let (day, rota) = self.day().zip(self.host.rota.as_ref()).expect("a rota's day");
                Solver::new((rota.deal)(Slot::of(day), &mut self.rng_for("deal")))
            }
        }
    }

    /// A generator that depends on the level's name alone. It is a released format.
    pub(super) fn rng_for(&self, purpose: &str) -> ChaCha12Rng {
        // A recipe can be too long for a game code.
        let (code, purpose) = match self.kind {
            LevelKind::Recipe(_) => (self.host.name.into(), format!("recipe/{self}/{purpose}")),
            _ => (self.to_string(), format!("puzzle/{purpose}")),
        };
        GameCode::new(&code).expect("a name is short").rng_for(&purpose)
    }
}

/// The host whose name and a slash start `text`.
pub fn host_of_recipe(hosts: &'static [Host], text: &str) -> Option<&'static Host> {
    let (name, _) = text.split_once('/')?;
    hosts.iter().find(|host| host.name.eq_ignore_ascii_case(name.trim()))
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            LevelKind::Number(number) => write!(out, "{}-{number}", self.host.name),
            LevelKind::RotaDay(day) | LevelKind::ListedDay(day) => write!(out, "{day}"),
            LevelKind::Recipe(solved) => write!(out, "{}", solved.recipe()),
        }
    }
}
