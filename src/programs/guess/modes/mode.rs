//! One value says all that differs between the modes. It has no defaults, so none is forgotten.

use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::guess::rules::Dealer;
use crate::save::Player;
use crate::shell::catalogue::status::{DayProgress, GameOfDay, HubStatus};
use crate::shell::catalogue::{Entry, Takes};
use crate::shell::screen::Screen;

pub const SCREEN: Screen = Screen::Program("guess");

#[derive(Debug)]
pub struct Mode {
    /// A mode that takes a set-up asks for one. One that takes a day has one game a day. In one
    /// that takes a level, each win moves the player up.
    pub entry: Entry,
    pub deal: Dealer,
    pub guesser: Guesser,
    /// What the host says before the first match.
    pub rules: Option<fn() -> Notice>,
    pub allows_hints: bool,
}

/// Who chooses the guesses. Only `Player`'s are saved and reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Host,
    Teacher,
    /// The player, for one move of an old slip.
    Practiser,
    /// The player, from the position of a slip.
    SecondTry,
}

pub struct Notice {
    pub title: String,
    pub lines: Vec<String>,
}

impl Mode {
    pub fn is_daily(&self) -> bool {
        matches!(self.entry.takes, Takes::Day)
    }

    /// How many levels it has, if it has any.
    pub fn levels(&self) -> Option<usize> {
        match self.entry.takes {
            Takes::CodeAndLevel(levels) => Some(levels),
            _ => None,
        }
    }

    pub fn has_set_up(&self) -> bool {
        matches!(self.entry.takes, Takes::CodeAndSetUp(_))
    }
}

pub fn keys() -> Vec<[String; 2]> {
    vec![
        [t!("key-digits"), t!("guess-key-digits")],
        [t!("guess-key-answers"), t!("guess-key-answers-do")],
        [t!("guess-key-rows"), t!("guess-key-rows-do")],
    ]
}

/// Whether the save holds the attempt that counts at this day's game.
pub fn is_half_played(entry: &Entry, player: &Player, day: Date) -> bool {
    let code = day.to_string();
    player.games.iter().any(|game| game.ranked && game.mode == entry.name && game.code == code)
}

fn daily_standing(entry: &Entry, player: &Player, today: Date) -> HubStatus {
    let game_of = |day, title| GameOfDay {
        day,
        title,
        blurb: t!("standing-daily"),
        level: None,
        progress: DayProgress::of(
            player.daily.days.contains_key(&day),
            is_half_played(entry, player, day),
        ),
    };
    let yesterdays = today.yesterday().ok().map(|day| game_of(day, t!("standing-yesterday")));
    HubStatus::of_days(
        game_of(today, (entry.title)()),
        yesterdays,
        player.daily.days.keys().copied().collect(),
    )
}

pub fn status(entry: &Entry, player: &Player, today: Date) -> HubStatus {
    let saved = player.games.iter().rev().find(|game| game.ranked && game.mode == entry.name);
    let number = saved.map(|game| game.earlier.len() + game.recent.len());
    let note = match entry.takes {
        Takes::Day => return daily_standing(entry, player, today),
        Takes::CodeAndLevel(levels) => {
            return HubStatus::noting(
                player.levels.get(entry.name).map(|level| t!("standing-level", level, levels)),
            );
        }
        Takes::CodeAndSetUp(_) => {
            player.last_set_up.map(|[low, high, guesses]| t!("standing-set-up", low, high, guesses))
        }
        _ => None,
    };
    let to_continue = number.map(|number| t!("standing-continue", number));
    HubStatus { can_continue: to_continue.is_some(), ..HubStatus::noting(to_continue.or(note)) }
}
