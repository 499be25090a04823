//! What a player can copy: a game's code or link, and a text about how it went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::daily;
use super::report::summary;
use super::review::percent;
use crate::flow::calendar::Calendar;
use crate::flow::catalogue::Program;
use crate::flow::launch::{Launch, Site};
use crate::flow::screen::Farewell;
use crate::rules::guess::{Game, Guesser, Mode};
use crate::save::Saves;

#[derive(SystemParam)]
pub struct Sharing<'w> {
    launch: Res<'w, Launch>,
    saves: Res<'w, Saves>,
    calendar: Res<'w, Calendar>,
    site: Option<Res<'w, Site>>,
}

impl Sharing<'_> {
    /// The least that Play a code needs to open this game again, or a link on the web.
    pub fn link(&self, game: &Game) -> String {
        let address = Launch { code: Some(game.code().clone()), ..self.launch.clone() }.address();
        match &self.site {
            Some(site) => site.0.clone() + &address,
            None if self.launch.program == Program::Classic => game.code().to_string(),
            None => address,
        }
    }

    pub fn farewell(&self, game: &Game) -> Farewell {
        if game.mode() != Mode::Daily {
            return Farewell { to_share: self.text(game), lines: Vec::new() };
        }
        if !game.is_complete() {
            return Farewell {
                to_share: None,
                lines: vec!["Your place in the Daily is kept.".into()],
            };
        }
        let standing = daily::standing(&self.calendar.today(), &self.saves.player().daily);
        Farewell {
            to_share: Some(daily::result(game)),
            lines: vec![daily::LEGEND.into(), standing],
        }
    }

    /// For a game that was started from a code. It gives away no number.
    fn text(&self, game: &Game) -> Option<String> {
        self.launch.code.as_ref()?;
        if game.played().is_empty() || game.mode().guesser() != Guesser::Player {
            return None;
        }
        let accuracy =
            game.totals().accuracy().map(|share| format!(", accuracy {}", percent(share)));
        let (title, accuracy) = (self.launch.program.entry().title, accuracy.unwrap_or_default());
        Some(format!("Hunch {title}: {}{accuracy}. Your turn: {}", summary(game), self.link(game)))
    }
}
