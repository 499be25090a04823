//! What a player can copy: a game's code or link, and a text about how it went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::daily::{self, ReviewDaily};
use crate::common::words::{percent, t};
use crate::programs::guess::flow::phrases::summary;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::saving::records;
use crate::programs::guess::modes::GuessStart;
use crate::programs::guess::section::GuessRecords;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::day_in_words;
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::hub::day_result::{Countdown, DayClock};
use crate::shell::launch::thanks::ThanksText;
use crate::shell::launch::{Launch, address, pasted};
use crate::shell::platform::PageUrl;

#[derive(SystemParam)]
pub struct Sharing<'w> {
    catalogue: Res<'w, Catalogue>,
    saves: Res<'w, Saves>,
    clock: DayClock<'w>,
    page_url: Option<Res<'w, PageUrl>>,
}

/// The launch that opens this game again.
fn launch_of(game: &RunningGame) -> Launch {
    let code = game.code().clone();
    let start = match (game.day(), game.first_level()) {
        (Some(day), _) => GuessStart::Day(day),
        _ if game.mode.has_set_up() => GuessStart::CodeWithSetUp(code, game.set_up()),
        (None, 1) => return Launch::new(game.mode.entry, code),
        (None, level) => GuessStart::CodeAtLevel(code, level),
    };
    Launch::new(game.mode.entry, start)
}

impl Sharing<'_> {
    /// The shortest text that "Play a code" needs to open this game again.
    pub fn code(&self, game: &RunningGame) -> String {
        pasted::shortest(&launch_of(game), *self.catalogue)
    }

    /// The text that the Copy button gives: the game's code, or a link on the web.
    pub fn link(&self, game: &RunningGame) -> String {
        if self.page_url.is_some() { self.address(game) } else { self.code(game) }
    }

    /// The game's address. Unlike a bare code, it can be told from the words around it.
    fn address(&self, game: &RunningGame) -> String {
        address::link(self.page_url.as_deref(), &launch_of(game))
    }

    /// The screen that a finished Daily ends on.
    pub fn daily_ending(&self, game: &RunningGame, day: Date) -> Dialog {
        let records = self.saves.records::<GuessRecords>();
        let is_news = game.is_complete();
        let matches = match records.daily.days.get(&day) {
            Some(earlier) if !is_news => earlier.clone(),
            _ => records::daily_matches(game),
        };
        let to_share = daily::text_to_share(day, &matches, game.is_ranked, self.address(game));
        let score = daily::score(&matches);
        let date = t!("daily-day", day = day_in_words(day));
        let (title, mut lines) = match (is_news, day == self.clock.today()) {
            (true, true) => (score, Vec::new()),
            (true, false) => (score, vec![date]),
            (false, true) => (t!("daily-played"), vec![score]),
            (false, false) => (date, vec![score]),
        };
        lines.extend((!game.is_ranked).then(|| t!("daily-earlier")));
        let countdown = self.countdown(game);
        let in_terminal = Dialog::closing(title.clone(), ShellAction::Leave)
            .lines(to_share.lines().map(String::from))
            .lines(lines.clone())
            .line(countdown.in_words());
        daily::ending(title, &matches, countdown, to_share)
            .lines(lines)
            .offering(is_news.then(|| Choice::new(t!("day-review"), ReviewDaily)))
            .or_in_terminal(in_terminal)
    }

    fn countdown(&self, game: &RunningGame) -> Countdown {
        self.clock.countdown(game.mode.entry, daily::countdown_wording)
    }

    pub fn farewell(&self, game: &RunningGame) -> ThanksText {
        match game.day() {
            None => ThanksText { to_share: self.text(game), lines: Vec::new() },
            Some(day) if game.is_complete() => ThanksText {
                to_share: Some(daily::text_to_share(
                    day,
                    &records::daily_matches(game),
                    game.is_ranked,
                    self.address(game),
                )),
                lines: vec![self.countdown(game).in_words()],
            },
            Some(_) => ThanksText { to_share: None, lines: vec![t!("daily-place-kept")] },
        }
    }

    /// The text to share, for a game that was started from a code. It gives away no number.
    fn text(&self, game: &RunningGame) -> Option<String> {
        if game.is_ranked || game.played().is_empty() || !game.is_guessed_by_player() {
            return None;
        }
        let title = (game.mode.entry.title)();
        let summary = summary(game);
        let link = self.address(game);
        Some(match game.totals().accuracy().map(percent) {
            Some(accuracy) => t!("share-with-accuracy", title, summary, accuracy, link),
            None => t!("share", title, summary, link),
        })
    }
}
