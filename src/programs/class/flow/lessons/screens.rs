//! Publishes the teacher's first screens, and acts on what is chosen there.

use bevy::prelude::*;

use super::boards::{self, GoToBoard, ShowPage};
use super::menu::{self, StartLesson};
use super::without_board::{self, ShowQuestion};
use crate::programs::class::flow::reading::{self, BOARD};
use crate::programs::class::flow::ready::plan::{self, ShowPlan};
use crate::programs::class::flow::ready::{DICE, Lesson, OpenAddress};
use crate::programs::class::flow::set_up::NewBoard;
use crate::programs::class::flow::states::ClassState;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::Dialog;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::launch::address;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::PageUrl;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Lessons), publish);
    app.add_systems(OnEnter(ClassState::DieLesson), publish);
    app.add_observer(follow_save).add_systems(PreUpdate, open_chosen.in_set(FlowSystems::Act));
}

/// `None` in a state that has another owner.
fn dialog(
    state: ClassState,
    saves: &Saves,
    page: Option<&PageUrl>,
    catalogue: Catalogue,
) -> Option<Dialog> {
    match state {
        ClassState::Lessons => Some(menu::dialog(saves, catalogue)),
        ClassState::DieLesson => Some(without_board::dialog(&DICE, page, catalogue)),
        _ => None,
    }
}

fn publish(
    state: Res<State<ClassState>>,
    saves: Res<Saves>,
    page: Option<Res<PageUrl>>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(dialog) = dialog(**state, &saves, page.as_deref(), *catalogue) {
        dialogs.publish(dialog);
    }
}

fn follow_save(
    _: On<SaveChanged>,
    state: Option<Res<State<ClassState>>>,
    saves: Res<Saves>,
    page: Option<Res<PageUrl>>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(state) = state
        && let Some(dialog) = dialog(**state, &saves, page.as_deref(), *catalogue)
    {
        dialogs.amend(dialog);
    }
}

fn open_chosen(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(&StartLesson(lesson)) = reply.answer() {
        commands.run_system_cached_with(start, lesson);
    } else if let Some(GoToBoard(code)) = reply.answer() {
        let launch = reading::launch(BOARD, code.clone(), *catalogue);
        commands.insert_resource(OpenRequest::Again(launch));
    } else if let Some(OpenAddress(path)) = reply.answer() {
        commands.insert_resource(OpenRequest::from(address::read(path, *catalogue)));
    } else if let Some(ShowPlan(lesson)) = reply.answer() {
        dialogs.interrupt(plan::dialog(lesson));
    } else if let Some(&ShowPage(page)) = reply.answer() {
        dialogs.interrupt(boards::page(&saves, page, *catalogue));
    } else if let Some(question) = reply.answer::<ShowQuestion>() {
        dialogs.interrupt(question.dialog());
    }
}

/// Opens a new board for a lesson. Hints are off, so that the board shows the class's own guesses.
pub fn start(
    In(lesson): In<&'static Lesson>,
    mut commands: Commands,
    catalogue: Res<Catalogue>,
    mut state: ResMut<NextState<ClassState>>,
) {
    match lesson.game(*catalogue) {
        Some((kind, set_up)) => {
            commands.trigger(NewBoard { kind, set_up, allows_hints: false, title: String::new() });
        }
        None => state.set(ClassState::DieLesson),
    }
}
