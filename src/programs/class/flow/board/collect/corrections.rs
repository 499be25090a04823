//! Putting one result right: saying whose it is, renaming it or removing it, and taking that back.

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::board::open::{BoardAction, OpenBoard, UndoStep};
use crate::programs::class::flow::board::roll::is_in_doubt;
use crate::programs::class::flow::board::standings;
use crate::programs::class::flow::questions::{self, under};
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::board::{Board, Corrections, Row};
use crate::programs::class::rules::class_list::list::{ClassList, PupilId};
use crate::programs::class::rules::class_list::matching::{Matcher, Owner};
use crate::programs::class::rules::formats::record::Identity;
use crate::programs::class::rules::name::{name_key, read_name};
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let system = take_action.run_if(in_state(ClassState::Board));
    app.add_systems(PreUpdate, system.in_set(FlowSystems::Act));
}

/// A result is named by its identity, as another window may change the rows under a dialog.
pub enum Correction {
    Move(Identity, Owner),
    AskForName(Identity),
    Rename(Identity),
    Remove(Identity),
    Undo,
}

enum Edit {
    Move(Owner),
    Rename(String),
    Remove,
}

/// The pupils to choose from: those whom the name fits, then those with no result, then the rest.
fn pupil_choices(board: &Board, class: &ClassList, row: &Row) -> Vec<Choice> {
    let matcher = Matcher::new(class);
    let candidates = matcher.candidates(row.given_name());
    let mut groups = [const { Vec::new() }; 4];
    for pupil in &class.pupils {
        let owner = Owner::Pupil(pupil.id);
        let has_result = board.rows().iter().any(|other| other.owner == Some(owner));
        let (group, heading) = match has_result {
            _ if row.owner == Some(owner) => continue,
            false if candidates.contains(&pupil.id) => (0, t!("class-could-be")),
            false => (1, t!("class-not-in-yet")),
            true if candidates.contains(&pupil.id) => (2, t!("class-in-already")),
            true => (3, t!("class-in-already")),
        };
        let choice =
            Choice::new(pupil.name.clone(), Correction::Move(row.record.identity(), owner));
        groups[group].push(under(heading, choice.aside()));
    }
    groups.concat()
}

fn question(board: &Board, row: &Row) -> Dialog {
    let identity = || row.record.identity();
    let mut choices = Vec::new();
    let mut title = standings::name(row);
    let mut lines = Vec::new();
    if let Some(class) = board.class() {
        choices = pupil_choices(board, class, row);
        if row.owner != Some(Owner::Visitor) {
            choices.push(Choice::new(
                t!("class-is-visitor"),
                Correction::Move(identity(), Owner::Visitor),
            ));
        }
        if row.owner.is_none() {
            title = t!("class-who-is", name = title);
            lines.push(telling_apart(board, row));
            let is_shared = Matcher::new(class).candidates(row.given_name()).len() > 1;
            lines.extend(is_shared.then(|| t!("class-shared-name")));
        } else {
            lines.push(t!("class-move-line", name = row.record.name));
        }
    }
    choices.push(Choice::new(t!("class-rename"), Correction::AskForName(identity())));
    choices.push(Choice::new(t!("class-remove"), Correction::Remove(identity())));
    Dialog::question(title, choices).lines(lines).on_escape(ShellAction::Close)
}

/// What lets a teacher ask two pupils of one name whose a result is: its first moves.
fn telling_apart(board: &Board, row: &Row) -> String {
    const MOST_MOVES: usize = 4;
    let first_moves = row.record.rounds.iter().take(1).flat_map(|round| &round.moves);
    let names: Vec<_> =
        first_moves.take(MOST_MOVES).map(|&it| board.judges[0].name_of(it)).collect();
    if names.is_empty() {
        t!("class-no-score")
    } else {
        t!("class-began-with", moves = names.join(", "))
    }
}

fn name_prompt(identity: &Identity, typed: &str, problem: Option<String>) -> Dialog {
    let answer = Correction::Rename(identity.clone());
    questions::ask_for_text(t!("class-rename"), t!("class-name"), typed, problem, answer)
}

/// A name that is a pupil's own on the list is never taken for another's nickname.
fn is_new_spelling(class: &ClassList, id: PupilId, name: &str) -> bool {
    let key = name_key(name);
    let has_as_spelling = |other: &PupilId| {
        let mut spellings = class.pupil(*other).into_iter().flat_map(|pupil| &pupil.spellings);
        *other != id && spellings.any(|spelling| name_key(spelling) == key)
    };
    Matcher::new(class).candidates(name).iter().all(has_as_spelling)
}

/// Gives the row to `owner`. A name that fitted nobody is remembered as that pupil's. If it had been
/// remembered as another's, it now fits both, and the teacher is asked from here on.
fn move_row(step: &mut UndoStep, owner: Owner, board: &mut Board, teaching: &mut ListsAndBoards) {
    board.confirm_owner(owner);
    board.correct(step.index, Corrections { owner: Some(owner), ..step.row.corrections.clone() });
    let name = step.row.given_name();
    if let Owner::Pupil(id) = owner
        && let Some(class) = board.class().and_then(|class| teaching.class_mut(&class.name))
        && is_new_spelling(class, id, name)
        && let Some(pupil) = class.pupil_mut(id)
    {
        pupil.spellings.push(name.into());
        step.taught = Some(id);
    }
}

/// Makes the edit, and says what came of it.
fn apply(identity: &Identity, edit: Edit, open: &mut OpenBoard, saves: &mut Saves) -> String {
    let changed = open.change(saves, |board, teaching| {
        let index = board.index_of(identity)?;
        let mut step = UndoStep { index, row: board.rows()[index].clone(), taught: None };
        match edit {
            Edit::Move(owner) => move_row(&mut step, owner, board, teaching),
            Edit::Rename(name) => {
                board.correct(index, Corrections { renamed: Some(name), owner: None })
            }
            Edit::Remove => board.remove(index),
        }
        Some(step)
    });
    let step = match changed {
        Ok(Some(step)) => step,
        Ok(None) => return t!("class-result-gone"),
        Err(why) => return why.sentence(),
    };
    let name = step.row.name.clone();
    let news = match open.board.index_of(identity).map(|index| &open.board.rows()[index]) {
        None => t!("class-removed", name),
        Some(now) if now.owner == Some(Owner::Visitor) => t!("class-now-visitor", name),
        Some(now) if step.taught.is_some() => {
            t!("class-remembered", name = now.given_name(), now = now.name)
        }
        Some(now) => t!("class-moved", name, now = now.name),
    };
    open.undo_steps.push(step);
    news
}

fn undo(open: &mut OpenBoard, saves: &mut Saves) -> Option<String> {
    let step = open.undo_steps.pop()?;
    let changed = open.change(saves, |board, teaching| {
        board.restore(step.index, step.row.clone());
        let class = teaching.class_mut(&board.class()?.name)?;
        class.pupil_mut(step.taught?)?.spellings.retain(|name| name != step.row.given_name());
        Some(())
    });
    Some(match changed {
        Ok(_) => t!("class-undone", name = step.row.name),
        Err(why) => {
            open.undo_steps.push(step);
            why.sentence()
        }
    })
}

fn take_action(
    reply: Res<CurrentReply>,
    mut open: ResMut<OpenBoard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(&BoardAction::Correct(index)) = reply.answer()
        && let Some(row) = open.board.rows().get(index)
    {
        dialogs.interrupt(question(&open.board, row));
    }
    let Some(correction) = reply.answer() else { return };
    let row_of = |identity| open.board.index_of(identity).map(|index| &open.board.rows()[index]);
    let (identity, edit) = match correction {
        Correction::Undo => {
            open.news = undo(&mut open, &mut saves).into_iter().collect();
            return;
        }
        Correction::AskForName(identity) => {
            let name = row_of(identity).map_or("", Row::given_name);
            return dialogs.interrupt(name_prompt(identity, name, None));
        }
        Correction::Rename(identity) => match read_name(reply.value(0)) {
            Ok(name) => (identity, Edit::Rename(name)),
            Err(why) => {
                return dialogs.interrupt(name_prompt(
                    identity,
                    reply.value(0),
                    Some(why.sentence()),
                ));
            }
        },
        Correction::Move(identity, owner) => (identity, Edit::Move(*owner)),
        Correction::Remove(identity) => (identity, Edit::Remove),
    };
    let was_in_doubt = row_of(identity).is_some_and(|row| is_in_doubt(&open.board, row));
    let goes_on = was_in_doubt && matches!(edit, Edit::Move(_));
    open.news = vec![apply(identity, edit, &mut open, &mut saves)];
    let board = &open.board;
    if goes_on && let Some(next) = board.rows().iter().find(|row| is_in_doubt(board, row)) {
        dialogs.interrupt(question(board, next));
    }
}
