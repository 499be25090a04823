//! For this project's tests and benchmarks alone. It is no part of the API, and may change.

use bevy::prelude::*;
use rand::Rng;

pub use crate::common::assignment::{Assignment, Judge, Round};
use crate::common::language::Language;
pub use crate::common::sweep::sweep;
use crate::programs::CATALOGUE;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::formats::code;
pub use crate::programs::class::rules::formats::record::Record;
pub use crate::programs::puzzles::hosts::HOSTS;
pub use crate::programs::puzzles::rules::dealing::dealer::{Dealer, pick_host};
pub use crate::programs::puzzles::rules::dealing::weeks::deal_weeks;
pub use crate::programs::puzzles::rules::{Attempt, Grade, HelpPolicy, Level, Move, Recipe};
pub use crate::save::BROWSER_QUOTA;
use crate::save::Save;
pub use crate::shell::camera::{CameraError, CameraEvent, SupportsCamera};
use crate::shell::catalogue::{Entry, HubSection};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, DialogKind};
pub use crate::shell::platform::repeat_fresh_codes;
use crate::shell::screen::Screen;
#[cfg(feature = "window")]
pub use crate::window::dialog::sharing::Copied;
#[cfg(feature = "window")]
use crate::window::stage::Host;

/// The title of each entry that has a card in a new player's hub.
pub fn titles_of_cards() -> Vec<String> {
    let has_card = |entry: &Entry| {
        use HubSection::{Featured, Guessing, Lead, More};
        let status = (entry.status)(
            entry,
            &Save::new(&CATALOGUE.schema()).guest,
            jiff::civil::date(2026, 6, 15),
        );
        !status.is_empty && matches!(entry.section, Lead | Featured | Guessing | More)
    };
    CATALOGUE.entries().into_iter().filter(has_card).map(|entry| (entry.title)()).collect()
}

/// The address of the hub, and of each entry in the catalogue.
pub fn addresses() -> Vec<String> {
    let entries = CATALOGUE.entries().into_iter().map(|entry| format!("#{}", entry.name));
    [String::new()].into_iter().chain(entries).collect()
}

/// A new class game with no hints, and its class code. `choices` are as `hunch class new` takes them.
pub fn class_game(
    entry: &str,
    choices: &[&str],
    rng: &mut impl Rng,
) -> Option<(Assignment, String)> {
    let referee = CATALOGUE.referee_of(entry)?;
    let choices: Vec<_> = choices.iter().map(ToString::to_string).collect();
    let set_up = (referee.read)(&choices, jiff::civil::Date::ZERO).ok()?;
    let game =
        Assignment { kind: referee.kind, code: code::fresh_seed(rng), allows_hints: false, set_up };
    code::write(&game).map(|code| (game, code))
}

/// A judge for each round of a class game.
pub fn judges(game: &Assignment) -> Vec<Box<dyn Judge>> {
    reading::judges(game, CATALOGUE)
}

/// Whether the hub is showing, with nothing over it.
pub fn is_at_hub(app: &App) -> bool {
    let world = app.world();
    *world.resource::<State<Screen>>() == Screen::Hub
        && !world.resource::<Dialogs>().is_interrupted()
}

/// Whether the dialog on top will be replaced without a reply, once some work is done.
pub fn is_working(app: &App) -> bool {
    app.world()
        .resource::<Dialogs>()
        .top()
        .is_some_and(|dialog| dialog.kind == DialogKind::Progress)
}

/// Whether a page would have its camera on.
pub fn uses_camera(app: &App) -> bool {
    app.world().resource::<Dialogs>().top().is_some_and(Dialog::uses_camera)
}

/// Whether the app that last ran on this thread speaks English.
pub fn speaks_english() -> bool {
    Language::spoken() == Language::ENGLISH
}

/// Whether the host has a place on the stage.
#[cfg(feature = "window")]
pub fn shows_host(app: &App) -> bool {
    app.world().resource::<Host>().spot.is_some()
}
