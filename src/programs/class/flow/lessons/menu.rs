//! A teacher's first screen: the ready lessons, a game of their own, and their boards.

use bevy::prelude::*;

use super::plan;
use crate::common::words::t;
use crate::programs::class::flow::pupil::device_results;
use crate::programs::class::flow::reading::{self, BOARD};
use crate::programs::class::flow::ready::{LESSONS, Lesson, OpenAddress};
use crate::programs::class::flow::saved;
use crate::programs::class::flow::set_up::{self, NewBoard};
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::flow::term;
use crate::programs::class::rules::saved_board::SavedBoard;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::day_in_words;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::launch::address;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Lessons), offer).add_observer(follow_save);
    app.add_systems(PreUpdate, open_chosen.in_set(FlowSystems::Act));
}

enum Open {
    Lesson(&'static Lesson),
    Plan(&'static Lesson),
    Board(String),
}

/// The blurb of each ready lesson. They are the dialog's first choices.
pub struct Blurbs(pub Vec<String>);

impl Body for Blurbs {
    fn lines(&self) -> Vec<String> {
        self.0.clone()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn dialog(saves: &Saves, catalogue: Catalogue) -> Dialog {
    let grouped =
        |group: String| move |choice: Choice| Choice { group: Some(group.clone()), ..choice };
    let ready =
        LESSONS.iter().map(|lesson| Choice::new((lesson.title)(), Open::Lesson(lesson)).staged());
    let plans = LESSONS.iter().map(|lesson| {
        Choice::new(t!("plan-title", title = (lesson.title)()), Open::Plan(lesson)).aside()
    });
    let own = set_up::offers(catalogue).map(grouped(t!("class-own")));
    let of_board = |board @ SavedBoard { code, made, results, .. }: &SavedBoard| {
        let title = saved::title(board, catalogue).unwrap_or_else(|| code.clone());
        let label =
            t!("class-saved-board", title, day = day_in_words(*made), count = results.len());
        Choice::new(label, Open::Board(code.clone())).aside()
    };
    let boards = saved::teaching(saves).boards.iter().rev().map(of_board);
    let boards = boards.map(grouped(t!("class-boards")));
    let played = device_results::offer_if_any(saves).map(grouped(t!("class-played-here")));
    let choices: Vec<_> = ready
        .chain(plans)
        .chain(term::screen::offers(saves))
        .chain(own)
        .chain(played)
        .chain(boards)
        .collect();
    Dialog::question(t!("class-title"), choices)
        .line(t!("class-line"))
        .body(Blurbs(LESSONS.iter().map(|lesson| (lesson.blurb)()).collect()))
        .on_escape(ShellAction::Leave)
}

fn offer(saves: Res<Saves>, catalogue: Res<Catalogue>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog(&saves, *catalogue));
}

fn follow_save(
    _: On<SaveChanged>,
    state: Option<Res<State<ClassState>>>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if state.is_some_and(|state| *state == ClassState::Lessons) {
        dialogs.amend(dialog(&saves, *catalogue));
    }
}

fn open_chosen(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(OpenAddress(path)) = reply.answer() {
        commands.insert_resource(OpenRequest::from(address::read(path, *catalogue)));
    }
    match reply.answer() {
        Some(Open::Plan(lesson)) => dialogs.interrupt(plan::dialog(lesson)),
        Some(&Open::Lesson(lesson)) => commands.run_system_cached_with(start, lesson),
        Some(Open::Board(code)) => {
            commands.insert_resource(OpenRequest::Again(reading::launch(
                BOARD,
                code.clone(),
                *catalogue,
            )));
        }
        None => {}
    }
}

/// Opens a new board for a lesson. Hints are off, so that the board shows the class's own guesses.
pub fn start(In(lesson): In<&'static Lesson>, mut commands: Commands, catalogue: Res<Catalogue>) {
    if let Some((kind, set_up)) = lesson.game(*catalogue) {
        commands.trigger(NewBoard { kind, set_up, allows_hints: false, title: String::new() });
    }
}
