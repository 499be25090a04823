//! The Collect tab: who has handed in and who is missing, the board's class, and sending on all
//! its results.

use bevy::prelude::*;

use super::adding::AddResults;
use super::corrections::Correction;
use super::scan;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::board::open::{BoardAction, OpenBoard};
use crate::programs::class::flow::board::roll::{Roll, is_in_doubt};
use crate::programs::class::flow::reading::{self, RESULT};
use crate::programs::class::flow::saved;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::flow::term::class_lists::{self, ClassMade};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::files::Download;
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let system = take_action.run_if(in_state(ClassState::Board));
    app.add_observer(join_new_class).add_systems(PreUpdate, system.in_set(FlowSystems::Act));
}

enum Action {
    AskForClass,
    SetClass(Option<String>),
    SendAll,
    SaveAll(String),
}

pub struct Arrivals(pub Roll);

impl Body for Arrivals {
    fn lines(&self) -> Vec<String> {
        self.0.in_words()
    }

    fn is_long(&self) -> bool {
        true
    }
}

pub fn dialog(open: &OpenBoard) -> Dialog {
    let board = &open.board;
    let mut choices = vec![Choice::new(t!("class-add"), AddResults).main(), scan::offer()];
    let mut lines = open.news.clone();
    let in_doubt: Vec<_> =
        (0..board.rows().len()).filter(|&at| is_in_doubt(board, &board.rows()[at])).collect();
    if let Some(&first) = in_doubt.first() {
        choices.push(Choice::new(
            t!("class-sort-names", count = in_doubt.len()),
            BoardAction::Correct(first),
        ));
    }
    if !open.undo_steps.is_empty() {
        choices.push(Choice::new(t!("class-undo"), Correction::Undo).aside());
    }
    let class = match board.class() {
        Some(class) => t!("class-of-board", name = class.name),
        None => t!("class-choose"),
    };
    let choose = Choice::new(class, Action::AskForClass);
    choices.push(if board.class().is_some() { choose.aside() } else { choose });
    if !board.rows().is_empty() {
        choices.push(Choice::new(t!("class-send-all"), Action::SendAll).aside());
    }
    if lines.is_empty() {
        lines.push(if board.rows().is_empty() {
            t!("class-waiting-line")
        } else {
            t!("class-press-a-name")
        });
        lines.extend(board.class().is_none().then(|| t!("class-choose-why")));
    }
    open.page(choices).lines(lines).body(Arrivals(Roll::of_arrivals(board)))
}

fn class_question(open: &OpenBoard, saves: &Saves) -> Dialog {
    let now = open.board.class().map(|class| &class.name);
    let lists = saved::teaching(saves).class_lists.iter().map(|class| {
        let answer = Action::SetClass(Some(class.name.clone()));
        Choice::new(class.name.clone(), answer).switch(now == Some(&class.name))
    });
    let mut choices: Vec<_> = lists.collect();
    choices.extend(now.map(|_| Choice::new(t!("class-no-class"), Action::SetClass(None)).aside()));
    choices.push(Choice::cancel(ShellAction::Close));
    choices.push(class_lists::new_class().main());
    Dialog::question(t!("class-which"), choices)
        .line(t!("class-choose-why"))
        .on_escape(ShellAction::Close)
}

/// A line for each result, with its name and its link.
fn all_links(
    open: &OpenBoard,
    saves: &Saves,
    catalogue: Catalogue,
    site: Option<&PageUrl>,
) -> String {
    let held = saved::board(saves, &open.code);
    let title = held.map(|held| held.title.as_str()).filter(|title| !title.is_empty());
    let lines = open.board.rows().iter().map(|row| {
        let text = row.record.clone().titled(title).write();
        let link = address::link(site, &reading::launch(RESULT, text, catalogue));
        t!("labelled", name = row.name, value = link) + "\n"
    });
    lines.collect()
}

fn set_class(open: &mut OpenBoard, saves: &mut Saves, class: Option<String>) {
    let code = open.code.clone();
    let changed = open.change(saves, |_, teaching| {
        if let Some(held) = teaching.board_mut(&code) {
            held.class = class;
        }
    });
    open.news = changed.err().iter().map(LocalizedError::sentence).collect();
}

fn join_new_class(made: On<ClassMade>, open: Option<ResMut<OpenBoard>>, mut saves: ResMut<Saves>) {
    if let Some(mut open) = open {
        set_class(&mut open, &mut saves, Some(made.0.clone()));
    }
}

fn take_action(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    site: Option<Res<PageUrl>>,
    mut open: ResMut<OpenBoard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(action) = reply.answer() else { return };
    match action {
        Action::AskForClass => dialogs.interrupt(class_question(&open, &saves)),
        Action::SetClass(class) => set_class(&mut open, &mut saves, class.clone()),
        Action::SendAll => {
            let text = all_links(&open, &saves, *catalogue, site.as_deref());
            let as_file = Choice::new(t!("class-save-results"), Action::SaveAll(text.clone()));
            dialogs.interrupt(
                Dialog::question(t!("class-send-all"), [as_file, Choice::copy(text).main()])
                    .line(t!("class-send-all-line", count = open.board.rows().len()))
                    .on_escape(ShellAction::Close),
            );
        }
        Action::SaveAll(text) => {
            let name = format!("hunch-{}.txt", open.code);
            commands.trigger(Download { name, bytes: text.as_bytes().into() });
        }
    }
}
