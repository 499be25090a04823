//! The Join tab: how pupils reach the game. The board is renamed and deleted here too.

use bevy::prelude::*;

use super::open::{BoardAction, OpenBoard, Tab};
use crate::common::qr::Qr;
use crate::common::words::t;
use crate::programs::class::flow::ready::{self, Lesson, plan};
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::flow::{paper, questions, reading, saved};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog};
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::settings::page_url;

pub fn plugin(app: &mut App) {
    let system = take_action.run_if(in_state(ClassState::Board));
    app.add_systems(PreUpdate, system.in_set(FlowSystems::Act));
}

enum Action {
    AskForTitle,
    Retitle,
    AskToDelete,
    Delete,
}

pub struct Joining {
    /// The game, in words.
    pub game: String,
    pub code: String,
    worksheet: paper::Worksheet,
    /// The link and its QR code are `None` without a `PageUrl`.
    pub link: Option<String>,
    pub qr: Option<Qr>,
    lesson: Option<&'static Lesson>,
}

impl Joining {
    pub fn of(open: &OpenBoard, title: &str, catalogue: Catalogue, site: Option<&PageUrl>) -> Self {
        let launch = reading::joining_launch(&open.code, title, catalogue);
        let link = site.map(|site| address::link(Some(site), &launch));
        Self {
            game: reading::describe(&open.board.game, catalogue).unwrap_or_default(),
            code: open.code.clone(),
            worksheet: paper::Worksheet::of_game(open.board.game.clone(), title.into(), catalogue),
            qr: link.as_deref().and_then(Qr::of),
            link,
            lesson: ready::lesson_of(&open.board.game, catalogue),
        }
    }

    pub fn in_words(&self) -> Vec<String> {
        let code = t!("class-code-line", code = self.code);
        [self.game.clone(), code].into_iter().chain(self.link.clone()).collect()
    }
}

impl Body for Joining {
    fn lines(&self) -> Vec<String> {
        self.in_words()
    }

    fn is_long(&self) -> bool {
        true
    }
}

pub fn dialog(open: &OpenBoard, joining: Joining) -> Dialog {
    let mut choices = vec![
        Choice::new(t!("class-go-collect"), BoardAction::Open(Tab::Collect)).main(),
        match joining.link.clone() {
            Some(link) => Choice { label: t!("class-copy-link"), ..Choice::copy(link) },
            None => Choice { label: t!("class-copy-code"), ..Choice::copy(open.code.clone()) },
        },
    ];
    choices.push(paper::offer(joining.worksheet.clone()));
    if joining.link.is_none() {
        choices.extend(page_url::offer());
    }
    choices.extend(joining.lesson.map(plan::offer));
    choices.push(Choice::new(t!("class-retitle"), Action::AskForTitle).aside());
    choices.push(Choice::new(t!("class-delete-board"), Action::AskToDelete).aside());
    open.page(choices).lines(open.news.clone()).body(joining)
}

fn title_prompt(typed: &str, problem: Option<String>) -> Dialog {
    questions::ask_for_text(
        t!("class-retitle"),
        t!("class-title-field"),
        typed,
        problem,
        Action::Retitle,
    )
}

fn take_action(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    open: Res<OpenBoard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(action) = reply.answer() else { return };
    match action {
        Action::AskForTitle => {
            let title = saved::board(&saves, &open.code).map_or("", |held| &held.title);
            dialogs.interrupt(title_prompt(title, None));
        }
        Action::Retitle => {
            let retitled = questions::read_title(reply.value(0)).and_then(|title| {
                Ok(saved::change_teaching(&mut saves, |teaching| {
                    if let Some(held) = teaching.board_mut(&open.code) {
                        held.title = title;
                    }
                })?)
            });
            match retitled {
                Ok(()) => commands.trigger(SaveChanged),
                Err(why) => dialogs.interrupt(title_prompt(reply.value(0), Some(why.sentence()))),
            }
        }
        Action::AskToDelete => {
            let line = t!("class-delete-line", count = open.board.rows().len());
            dialogs.interrupt(questions::ask_to_delete(t!("class-delete"), line, Action::Delete));
        }
        Action::Delete => {
            saved::delete_from_teaching(&mut saves, |teaching| {
                teaching.boards.retain(|board| board.code != open.code);
            });
            commands.trigger(SaveChanged);
        }
    }
}
