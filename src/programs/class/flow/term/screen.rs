//! The screen of a class's term.

use bevy::prelude::*;

use super::class_lists::{self, ClassMade, OpenClass};
use super::printing;
use super::table::{TermTable, term};
use crate::common::words::t;
use crate::programs::class::flow::questions::under;
use crate::programs::class::flow::reading::{self, BOARD};
use crate::programs::class::flow::saved;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::term::export;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::files::{Download, Print};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Term), publish);
    app.add_systems(OnExit(ClassState::Term), remove_resource::<OpenClass>);
    app.add_systems(PreUpdate, take_action.in_set(FlowSystems::Act));
    app.add_observer(open_new_class).add_observer(follow_save);
}

pub enum TermAction {
    Open(String),
    /// Opens the board with this class code.
    OpenBoard(String),
    SaveCsv,
    Print,
    Back,
}

/// A choice for each of the teacher's classes, and one to make another.
pub fn offers(saves: &Saves) -> Vec<Choice> {
    let classes = saved::teaching(saves)
        .class_lists
        .iter()
        .map(|class| Choice::new(class.name.clone(), TermAction::Open(class.name.clone())).aside());
    classes
        .chain([class_lists::new_class()])
        .map(|choice| under(t!("class-your-classes"), choice))
        .collect()
}

/// `None` if the class has been deleted.
fn dialog(name: &str, saves: &Saves, catalogue: Catalogue) -> Option<Dialog> {
    let teaching = saved::teaching(saves);
    let term = term(teaching, teaching.class(name)?, catalogue);
    let mut choices = vec![class_lists::show_list()];
    let mut lines = Vec::new();
    if term.lessons.is_empty() {
        lines.push(t!("term-empty"));
        choices.push(Choice::new(t!("term-open-lesson"), TermAction::Back).main());
    } else {
        choices.push(Choice::new(t!("class-csv"), TermAction::SaveCsv).aside());
        choices.push(Choice::new(t!("paper-print"), TermAction::Print).aside());
    }
    let in_doubt: usize = term.in_doubt.iter().sum();
    lines.extend((in_doubt > 0).then(|| t!("term-in-doubt", count = in_doubt)));
    Some(
        Dialog::question(name.into(), choices)
            .lines(lines)
            .body(TermTable::of(&term))
            .on_escape(TermAction::Back),
    )
}

fn publish(
    open: Res<OpenClass>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(dialog) = dialog(&open.0, &saves, *catalogue) {
        dialogs.publish(dialog);
    }
}

fn follow_save(
    _: On<SaveChanged>,
    open: Option<Res<OpenClass>>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    mut state: ResMut<NextState<ClassState>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(open) = open else { return };
    match dialog(&open.0, &saves, *catalogue) {
        Some(dialog) => dialogs.amend(dialog),
        None => {
            dialogs.clear_interruptions();
            state.set(ClassState::Lessons);
        }
    }
}

/// A class that is made for an open board leaves that board open.
fn open_new_class(
    made: On<ClassMade>,
    mut commands: Commands,
    now: Res<State<ClassState>>,
    mut state: ResMut<NextState<ClassState>>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if *now == ClassState::Lessons {
        commands.insert_resource(OpenClass(made.0.clone()));
        state.set(ClassState::Term);
        // The teacher sees how the names were read.
        if let Some(class) = saved::teaching(&saves).class(&made.0) {
            dialogs.interrupt(class_lists::list(class));
        }
    }
}

fn take_action(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    open: Option<Res<OpenClass>>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    mut state: ResMut<NextState<ClassState>>,
) {
    let Some(action) = reply.answer() else { return };
    match action {
        TermAction::Open(name) => {
            commands.insert_resource(OpenClass(name.clone()));
            state.set(ClassState::Term);
        }
        TermAction::OpenBoard(code) => {
            commands.insert_resource(OpenRequest::Again(reading::launch(
                BOARD,
                code.clone(),
                *catalogue,
            )));
        }
        TermAction::SaveCsv => {
            let teaching = saved::teaching(&saves);
            let Some(class) = open.and_then(|open| teaching.class(&open.0)) else { return };
            let bytes = export::csv(&term(teaching, class, *catalogue), &t!("number-decimal-mark"));
            commands.trigger(Download {
                name: format!("{}.csv", file_stem(&class.name)),
                bytes: bytes.into(),
            });
        }
        TermAction::Print => {
            let teaching = saved::teaching(&saves);
            let Some(class) = open.and_then(|open| teaching.class(&open.0)) else { return };
            let table = TermTable::of(&term(teaching, class, *catalogue));
            let html = printing::document(&class.name, &table);
            commands.trigger(Print { name: file_stem(&class.name), html });
        }
        TermAction::Back => state.set(ClassState::Lessons),
    }
}

/// A name that any file system takes, whatever the class is called.
fn file_stem(class: &str) -> String {
    let words =
        class.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    ["hunch"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}
