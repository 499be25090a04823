//! A solved puzzle as a link, a QR code and a challenge.

use bevy::prelude::*;

use super::drafts;
use super::screen::Share;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::referee::{self, REFEREE};
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level, Move};
use crate::programs::puzzles::section::maker::{MOST_PUZZLES, MadePuzzle};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::Challenge;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Handout, Recipient, ShellAction};
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, share.in_set(FlowSystems::Act));
}

pub fn where_it_is_kept(saves: &Saves, recipe: &str) -> String {
    if drafts::records(saves).has_room_for(recipe) {
        t!("maker-kept")
    } else {
        t!("maker-not-kept", most = MOST_PUZZLES)
    }
}

/// `None` if the saved moves do not solve the puzzle, as after an edit of the save.
fn challenge(made: &MadePuzzle) -> Option<Challenge> {
    let level = Level::named(HOSTS, &made.recipe).ok()?;
    let moves = made.moves.iter().copied().map_while(Move::numbered);
    let attempt = Attempt::replay(level, HelpPolicy::Free, moves).ok()?;
    attempt.ending().and_then(|_| referee::challenge(&attempt))
}

fn share(
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    page_url: Option<Res<PageUrl>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(Share(recipe)) = reply.answer() else { return };
    let Some(entry) = catalogue.named(REFEREE.entry) else { return };
    let made = drafts::records(&saves).solution_of(recipe).cloned();
    if let Some(made) = &made {
        // There may be room for it by now.
        drafts::change_records(&mut saves, |maker| maker.keep(made));
    }
    let link = address::link(page_url.as_deref(), &Launch::new(entry, LevelName::new(recipe)));
    let dialog = Handout::new(link.clone(), link)
        .dialog(t!("send-title"), Vec::new(), Recipient::Friend)
        .line(where_it_is_kept(&saves, recipe))
        .offering(made.as_ref().and_then(challenge).map(Challenge::offer));
    dialogs.interrupt(dialog.on_escape(ShellAction::Close));
}
