//! Hand in now: the result of a class game as it stands. Every dialog of play is given the choice
//! here, so the game's own program need know nothing of it.

use bevy::prelude::*;

use super::handout::Links;
use super::session::{self, PupilSession};
use crate::common::typed_words::spellings;
use crate::common::words::t;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::scoring::score::Score;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, DialogKind, Handout, Recipient, ShellAction};
use crate::shell::schedule::FlowSystems;

const WORDS: &[&str] = &["hand-in"];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_result.run_if(chose(HandInNow)).in_set(FlowSystems::Act));
    // By `Update`, the state that play has reached has published its dialog.
    app.add_systems(Update, offer.run_if(session::is_playing));
}

#[derive(Clone, PartialEq)]
struct HandInNow;

pub fn how_to_type() -> String {
    t!("class-type-hand-in", word = spellings(WORDS).swap_remove(0))
}

/// How far an unfinished game has come. It does not say how well, which would be advice.
pub fn progress(record: &Record, catalogue: Catalogue) -> Option<String> {
    let judges = &mut reading::judges(&record.game, catalogue);
    let score = Score::of(record, judges).filter(|score| !score.is_finished)?;
    Some(t!("class-progress", count = score.rounds.len(), all = judges.len()))
}

fn offer(session: If<Res<PupilSession>>, mut dialogs: ResMut<Dialogs>) {
    let Some(top) = dialogs.top() else { return };
    let has_it = top.choices.iter().any(|choice| choice.answer.is(HandInNow));
    if has_it || session.rival.is_some() || top.body_as::<Handout>().is_some() {
        return;
    }
    // A terminal lists the words of a question, and scripts rely on that list.
    let is_prompt = top.for_terminal().is_some_and(|dialog| dialog.kind == DialogKind::Prompt);
    let choice = Choice::new(t!("class-hand-in-now"), HandInNow).aside();
    dialogs.offer_on_top(if is_prompt { choice.words(WORDS) } else { choice });
}

fn show_result(
    mut commands: Commands,
    session: Res<PupilSession>,
    links: Links,
    mut dialogs: ResMut<Dialogs>,
) {
    let record = &session.record;
    let Some(progress) = progress(record, *links.catalogue) else {
        return commands.run_system_cached(session::resume);
    };
    let title = t!("class-so-far", name = record.name);
    let news = record.title().into_iter().chain([progress]).collect();
    let dialog = links
        .handout(record, Recipient::Teacher)
        .dialog(title, news, Recipient::Teacher)
        .offering([Choice::new(t!("class-play-on"), ShellAction::Close)])
        .on_escape(ShellAction::Close);
    let in_terminal = dialog.to_notice(ShellAction::Close);
    dialogs.interrupt(dialog.or_in_terminal(in_terminal));
}
