//! The card that tells a host's idea. It is earned with three stars, or offered after two misses.

use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{self, Go};
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::states::{PuzzleState, SCREEN};
use crate::programs::puzzles::rules::{Attempt, Host};
use crate::programs::puzzles::section::PuzzleMisses;
use crate::save::{Player, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::platform::InTerminal;
use crate::shell::schedule::FlowSystems;

const MISSES_BEFORE_OFFER: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Idea), show_earned_card);
    app.add_systems(PreUpdate, open_card.run_if(in_state(SCREEN)).in_set(FlowSystems::Act));
}

/// The picture of a host's idea. The dialog's words say the same.
pub struct IdeaBody(pub &'static Host);

impl Body for IdeaBody {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

fn notice_name(host: &Host) -> String {
    format!("idea-{}", host.name)
}

pub fn has_seen(player: &Player, host: &Host) -> bool {
    player.told.contains(&notice_name(host))
}

fn record_seen(saves: &mut Saves, host: &Host) {
    if !has_seen(saves.player(), host) {
        saves.change_player(|player| player.told.insert(notice_name(host)));
    }
}

pub fn record_miss(saves: &mut Saves, host: &Host) {
    saves.change_records(|records: &mut PuzzleMisses| {
        let misses = records.puzzle_misses.entry(host.name.into()).or_default();
        *misses = misses.saturating_add(1);
    });
}

/// Whether the player has missed often enough to be offered the card, and has yet to see it.
pub fn is_due(player: &Player, host: &Host) -> bool {
    let misses = player.get::<PuzzleMisses>().puzzle_misses.get(host.name);
    misses.is_some_and(|&misses| misses >= MISSES_BEFORE_OFFER) && !has_seen(player, host)
}

/// Whether a terminal prints the card with this attempt's result.
pub fn is_printed(player: &Player, attempt: &Attempt) -> bool {
    let is_earned = attempt.ending().is_some_and(|ending| ending.earns_idea_card);
    is_earned || attempt.review().is_some() && is_due(player, attempt.level().host())
}

pub fn record_printed(
    _: If<Res<InTerminal>>,
    puzzle: Res<RunningPuzzle>,
    mut saves: ResMut<Saves>,
) {
    if puzzle.assigned.is_none() && is_printed(saves.player(), &puzzle.attempt) {
        record_seen(&mut saves, puzzle.attempt.level().host());
    }
}

/// The choice that opens the card over any dialog, if the card is due or has been seen.
pub fn offer(player: &Player, host: &'static Host) -> Option<Choice> {
    let is_open = is_due(player, host) || has_seen(player, host);
    is_open.then(|| Choice::new(t!("review-idea"), Go::Idea(host)))
}

/// The card's title, and then its line.
pub fn in_words(host: &Host) -> [String; 2] {
    [t!("puzzle-idea-title", host = host.name), t!("puzzle-idea", host = host.name)]
}

fn open_card(reply: Res<CurrentReply>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    let Some(&Go::Idea(host)) = reply.answer() else { return };
    record_seen(&mut saves, host);
    let [title, line] = in_words(host);
    dialogs.interrupt(Dialog::closing(title, ShellAction::Close).line(line).body(IdeaBody(host)));
}

fn show_earned_card(
    puzzle: Res<RunningPuzzle>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let level = puzzle.attempt.level();
    record_seen(&mut saves, level.host());
    let [title, line] = in_words(level.host());
    let dialog = Dialog::question(title, [answers::next_level(level).main()]).line(line);
    dialogs.publish(dialog.body(IdeaBody(level.host())).on_escape(Go::Map));
}
