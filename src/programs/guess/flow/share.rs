//! What a player can copy: a game's code or link, and a text about how it went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::phrases::summary;
use super::running::RunningGame;
use super::{daily, records};
use crate::common::words::{percent, t};
use crate::save::Saves;
use crate::shell::address;
use crate::shell::calendar::Calendar;
use crate::shell::catalogue::Shelf;
use crate::shell::launch::{Launch, Start};
use crate::shell::platform::Site;
use crate::shell::thanks::Farewell;

#[derive(SystemParam)]
pub struct Sharing<'w> {
    saves: Res<'w, Saves>,
    calendar: Res<'w, Calendar>,
    site: Option<Res<'w, Site>>,
}

/// What opens this game again.
fn launch_of(game: &RunningGame) -> Launch {
    let set_up = game.set_up().numbers().into_iter().filter(|_| game.mode.has_set_up()).collect();
    let start =
        game.day().map_or_else(|| Start::Code { code: game.code().clone(), set_up }, Start::Day);
    Launch { entry: game.mode.entry, start }
}

impl Sharing<'_> {
    /// The least that Play a code needs to open this game again, or a link on the web.
    pub fn link(&self, game: &RunningGame) -> String {
        let address = address::write(&launch_of(game));
        match &self.site {
            Some(site) => site.0.clone() + &address,
            None if game.mode.entry.shelf == Shelf::Lead => game.code().to_string(),
            None => address,
        }
    }

    pub fn farewell(&self, game: &RunningGame) -> Farewell {
        match game.day() {
            None => Farewell { to_share: self.text(game), lines: Vec::new() },
            Some(day) if game.is_complete() => Farewell {
                to_share: Some(daily::text_to_share(day, &records::daily_matches(game))),
                lines: vec![
                    t!("daily-legend"),
                    daily::standing(&self.calendar.today(), &self.saves.player().daily),
                ],
            },
            Some(_) => Farewell { to_share: None, lines: vec![t!("daily-place-kept")] },
        }
    }

    /// For a game that was started from a code. It gives away no number.
    fn text(&self, game: &RunningGame) -> Option<String> {
        if game.is_ranked || game.played().is_empty() || !game.is_players() {
            return None;
        }
        let (title, summary, link) = ((game.mode.entry.title)(), summary(game), self.link(game));
        Some(match game.totals().accuracy().map(percent) {
            Some(accuracy) => t!("share-with-accuracy", title, summary, accuracy, link),
            None => t!("share", title, summary, link),
        })
    }
}
