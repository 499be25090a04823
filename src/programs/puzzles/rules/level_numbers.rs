//! Levels as the numbers of a class code or a result. `docs/classes.md` gives the format, which is
//! released.

use jiff::Span;
use jiff::civil::Date;

use super::day_list::FIRST_LISTED_DAY;
use super::level::{Level, LevelKind};
use super::model::host::{Host, LEVELS_A_HOST};
use super::recipe::Recipe;

/// A lower number is a level's place on the map. After this one comes a day's place in the list.
const LISTED_DAY: u64 = 128;
/// This plus a host's place starts a recipe. Then come a count, and that many numbers.
const FIRST_RECIPE: u64 = 129;
/// From this up, a number holds the digits of a day of the rota.
const FIRST_ROTA_DAY: u64 = 10_000;

pub fn encode(hosts: &'static [Host], level: &Level) -> Vec<u64> {
    let host = hosts.iter().take_while(|host| *host != level.host()).count() as u64;
    match &level.kind {
        LevelKind::Number(number) => vec![host * u64::from(LEVELS_A_HOST) + u64::from(number - 1)],
        LevelKind::RotaDay(day) => {
            let year = (i64::from(day.year()) + 9999) as u64;
            vec![FIRST_ROTA_DAY + year * 10_000 + day.month() as u64 * 100 + day.day() as u64]
        }
        LevelKind::ListedDay(day) => {
            vec![LISTED_DAY, day.duration_since(FIRST_LISTED_DAY).as_hours() as u64 / 24]
        }
        LevelKind::Recipe(solved) => {
            let numbers = solved.recipe().to_numbers();
            [vec![FIRST_RECIPE + host, numbers.len() as u64], numbers].concat()
        }
    }
}

/// A level as its numbers give it. Whether a recipe can be played is known only once it is solved.
pub enum Decoded {
    Level(Level),
    Unsolved(Recipe),
}

impl Decoded {
    /// `None` for a recipe that cannot be played.
    pub fn solved(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Unsolved(recipe) => recipe.check().ok().map(Level::from),
        }
    }
}

/// Takes one level from the front of `numbers`, and solves nothing.
pub fn decode(hosts: &'static [Host], numbers: &mut &[u64]) -> Option<Decoded> {
    let level = match *numbers.split_off_first()? {
        place @ ..LISTED_DAY => hosts.iter().flat_map(Level::all_of).nth(place as usize)?,
        LISTED_DAY => {
            let days = i64::try_from(*numbers.split_off_first()?).ok()?;
            let day = FIRST_LISTED_DAY.checked_add(Span::new().try_days(days).ok()?).ok()?;
            Level::of_day(hosts, day)
        }
        tag @ FIRST_RECIPE..FIRST_ROTA_DAY => {
            let host = hosts.get((tag - FIRST_RECIPE) as usize)?;
            let count = usize::try_from(*numbers.split_off_first()?).ok()?;
            return Recipe::from_numbers(host, numbers.split_off(..count)?).map(Decoded::Unsolved);
        }
        serial @ FIRST_ROTA_DAY.. => {
            let digits = serial - FIRST_ROTA_DAY;
            let year = i16::try_from(digits / 10_000).ok()? - 9999;
            let day = Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()?;
            Level::of_rota_day(hosts, day)
        }
    };
    Some(Decoded::Level(level))
}
