//! Publishes the open tab of the board, and keeps it up to date.

use bevy::prelude::*;

use super::collect;
use super::discuss::{self, Discussion};
use super::open::{BoardAction, OpenBoard, Tab};
use super::{join, pupils, standings};
use crate::common::words::t;
use crate::programs::class::flow::reading::CLASS;
use crate::programs::class::flow::saved;
use crate::programs::class::flow::states::{ClassState, SCREEN};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Dialog, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::PageUrl;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Board), dialog.pipe(publish)).add_observer(follow_save);
    app.add_systems(OnExit(SCREEN), remove_resource::<OpenBoard>);
    app.add_systems(
        PreUpdate,
        (
            use_board.in_set(FlowSystems::Act),
            dialog
                .pipe(amend)
                .run_if(resource_exists_and_changed::<OpenBoard>)
                .in_set(FlowSystems::Save),
        )
            .run_if(in_state(ClassState::Board)),
    );
}

fn dialog(
    mut open: ResMut<OpenBoard>,
    discussion: Res<Discussion>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    site: Option<Res<PageUrl>>,
) -> Dialog {
    let open = open.bypass_change_detection();
    let held = saved::board(&saves, &open.code);
    let own_title = held.and_then(|held| saved::title(held, *catalogue));
    let joining = join::Joining::of(
        open,
        own_title.as_deref().unwrap_or_default(),
        *catalogue,
        site.as_deref(),
    );
    let mut title = own_title.unwrap_or_else(|| t!("class-untitled"));
    if let Some(class) = open.board.class() {
        title = t!("labelled", name = class.name, value = title);
    }
    let in_terminal = Dialog::closing(title.clone(), ShellAction::Leave)
        .lines(open.news.clone())
        .lines(joining.in_words())
        .lines(standings::in_words(&open.board));
    let page = match open.tab {
        Tab::Join => join::dialog(open, joining),
        Tab::Collect => collect::tab::dialog(open),
        Tab::Discuss => discuss::dialog(open, &discussion, *catalogue),
        Tab::Pupils => pupils::dialog(open),
    };
    Dialog { title, ..page }.or_in_terminal(in_terminal)
}

fn publish(In(dialog): In<Dialog>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog);
}

fn amend(In(dialog): In<Dialog>, mut dialogs: ResMut<Dialogs>) {
    dialogs.amend(dialog);
}

fn back_to_lessons(commands: &mut Commands, catalogue: Catalogue) {
    if let Some(entry) = catalogue.named(CLASS) {
        commands.insert_resource(OpenRequest::Again(Launch::fresh(entry)));
    }
}

fn use_board(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    mut open: ResMut<OpenBoard>,
) {
    match reply.answer() {
        Some(&BoardAction::Open(tab)) => {
            open.tab = tab;
            open.news.clear();
        }
        Some(&BoardAction::ShowNames(shows_names)) => open.shows_names = shows_names,
        Some(BoardAction::Back) => back_to_lessons(&mut commands, *catalogue),
        Some(BoardAction::Review(_) | BoardAction::Correct(_)) | None => {}
    }
}

fn follow_save(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    open: Option<ResMut<OpenBoard>>,
) {
    match open {
        Some(mut open) if saved::board(&saves, &open.code).is_some() => {
            open.follow(saved::teaching(&saves));
        }
        Some(_) => back_to_lessons(&mut commands, *catalogue),
        None => {}
    }
}
