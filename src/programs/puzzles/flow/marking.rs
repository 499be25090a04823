//! Keeps the player's marks with the attempt. Marking publishes no dialog, so what is typed stays.

use bevy::prelude::*;

use super::answers::Act;
use super::help::practice::Practise;
use super::running::{News, RunningPuzzle};
use super::states::SCREEN;
use crate::programs::puzzles::rules::marks::{Marks, Spot};
use crate::programs::puzzles::section::MarkRecords;
use crate::save::Saves;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notepad>().add_observer(follow_other_window);
    app.add_systems(OnEnter(SCREEN), open_notepad);
    app.add_systems(
        PreUpdate,
        (mark.in_set(FlowSystems::Act), clear_with_attempt.in_set(FlowSystems::Save))
            .run_if(resource_exists::<RunningPuzzle>),
    );
}

/// The marks of the puzzle that is being played.
#[derive(Resource, Default)]
pub struct Notepad {
    pub marks: Marks,
    /// The place being marked, on a stage that has room for only one at a time.
    pub open_place: Option<u8>,
}

/// What a player can do to the [`Notepad`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Marking {
    Change(Spot),
    Open(u8),
    Close,
}

/// The name that the marks are saved under. Pupils may share a device, so in an assigned game each
/// has their own. Practice saves nothing.
fn saved_name(puzzle: &RunningPuzzle) -> Option<String> {
    let level = puzzle.attempt.level();
    match &puzzle.assigned {
        Some(assigned) => Some(format!("{level} in {:08x}", assigned.sitting?)),
        None => (!puzzle.attempt.is_practice()).then(|| level.to_string()),
    }
}

fn open_notepad(
    puzzle: Option<Res<RunningPuzzle>>,
    saves: Res<Saves>,
    mut notepad: ResMut<Notepad>,
) {
    let name = puzzle.and_then(|puzzle| saved_name(&puzzle));
    let marks = name.map(|name| saves.records::<MarkRecords>().of(&name));
    *notepad = Notepad { marks: marks.unwrap_or_default(), open_place: None };
}

fn follow_other_window(
    _: On<SaveChanged>,
    puzzle: If<Res<RunningPuzzle>>,
    saves: Res<Saves>,
    mut notepad: ResMut<Notepad>,
) {
    if let Some(name) = saved_name(&puzzle) {
        notepad.marks = saves.records::<MarkRecords>().of(&name);
    }
}

impl Notepad {
    /// Edits what the save holds by now, so that a mark made in another window is not lost.
    fn edit(&mut self, puzzle: &RunningPuzzle, saves: &mut Saves, edit: impl Fn(&mut Marks)) {
        let saved = saved_name(puzzle).and_then(|name| {
            saves.change_records(|records: &mut MarkRecords| records.edit(name, &edit))
        });
        match saved {
            Some(marks) => self.marks = marks,
            None => edit(&mut self.marks),
        }
    }
}

fn mark(
    reply: Res<CurrentReply>,
    puzzle: Res<RunningPuzzle>,
    mut saves: ResMut<Saves>,
    mut notepad: ResMut<Notepad>,
) {
    match reply.answer() {
        Some(&Marking::Change(spot)) => {
            notepad.edit(&puzzle, &mut saves, |marks| marks.change(spot))
        }
        Some(&Marking::Open(place)) => notepad.open_place = Some(place),
        Some(Marking::Close) => notepad.open_place = None,
        None => {}
    }
}

/// Marks end with their attempt: at its last move, or at a Restart.
fn clear_with_attempt(
    reply: Res<CurrentReply>,
    puzzle: Res<RunningPuzzle>,
    mut saves: ResMut<Saves>,
    mut notepad: ResMut<Notepad>,
) {
    if reply.is(Practise::Leave) {
        *notepad = Notepad::default();
    }
    let Some(act) = reply.answer::<Act>() else { return };
    notepad.open_place = None;
    let has_restarted = *act == Act::Restart && !matches!(puzzle.news, News::Refusal(_));
    if (has_restarted || puzzle.attempt.ending().is_some()) && !notepad.marks.is_empty() {
        notepad.edit(&puzzle, &mut saves, |marks| *marks = Marks::default());
    }
}
