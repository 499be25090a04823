//! The class game that the hub offers to carry on with.

use crate::common::words::t;
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::formats::{code, title};
use crate::programs::class::rules::scoring::score::Score;
use crate::save::Saves;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::{Catalogue, UnfinishedGame};

/// Enough for a whole class on one device. The hub must not wait while a year's results are read.
const MOST_SESSIONS: usize = 40;

/// The class game that was played last on this device, if anybody has yet to finish it. An earlier
/// lesson is over, and opens only by its code.
pub fn latest(saves: &Saves, catalogue: Catalogue) -> Option<UnfinishedGame> {
    let mut sessions: Vec<_> = saved::all_sessions(saves).take(MOST_SESSIONS).collect();
    let (code, game) =
        sessions.iter().find_map(|held| Some((code::write(&held.game)?, held.game.clone())))?;
    sessions.retain(|held| held.game == game);
    let judges = &mut reading::judges(&game, catalogue);
    if judges.is_empty() {
        return None;
    }
    let unfinished =
        sessions.iter().find(|held| !Score::of(held, judges).is_some_and(|it| it.is_finished))?;
    let title = unfinished.title().unwrap_or_default();
    let caption = Some(title::write(&title));
    let arguments = Arguments { text: Some(code), caption, ..Arguments::default() };
    let label =
        if title.is_empty() { t!("class-continue") } else { t!("class-continue-titled", title) };
    Some(UnfinishedGame { label, entry: catalogue.named(reading::CLASS)?, arguments })
}
