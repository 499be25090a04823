//! For a class: the ready lessons, the teacher's classes and boards, and a game of their own.

use std::ops::Range;

use super::boards::{self, GoToBoard};
use crate::common::words::t;
use crate::programs::class::flow::pupil::device_results;
use crate::programs::class::flow::questions::under;
use crate::programs::class::flow::ready::{self, LESSONS, Lesson, plan};
use crate::programs::class::flow::{set_up, term};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};

pub struct StartLesson(pub &'static Lesson);

pub struct LessonCards(pub Vec<LessonCard>);

/// A lesson, with the indices of its choices in the dialog.
pub struct LessonCard {
    pub lesson: &'static Lesson,
    pub start: usize,
    pub variations: Range<usize>,
    pub plan: usize,
}

impl Body for LessonCards {
    fn lines(&self) -> Vec<String> {
        let line = |LessonCard { lesson, .. }: &LessonCard| {
            t!("labelled", name = (lesson.title)(), value = (lesson.blurb)())
        };
        self.0.iter().map(line).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn offer(lesson: &'static Lesson, catalogue: Catalogue) -> Choice {
    let title = (lesson.title)();
    let choice = match catalogue.referee_of(lesson.entry) {
        Some(_) => Choice::new(title, StartLesson(lesson)),
        // There is no class code to go by, so a reload finds it by its name.
        None => Choice::new(title, GoToBoard(lesson.name.into())),
    };
    choice.staged()
}

pub fn dialog(saves: &Saves, catalogue: Catalogue) -> Dialog {
    let mut choices = Vec::new();
    let mut cards = Vec::new();
    for lesson in LESSONS {
        let start = choices.len();
        choices.push(offer(lesson, catalogue));
        choices.extend(ready::variations_of(lesson).map(|other| offer(other, catalogue)));
        let plan = choices.len();
        choices.push(plan::offer_by_title(lesson).staged());
        cards.push(LessonCard { lesson, start, variations: start + 1..plan, plan });
    }
    choices.extend(term::screen::offers(saves));
    choices.extend(boards::latest(saves, catalogue));
    choices.extend(set_up::offers(catalogue).map(|choice| under(t!("class-own"), choice)));
    let played = device_results::offer_if_any(saves);
    choices.extend(played.map(|choice| under(t!("class-played-here"), choice)));
    Dialog::question(t!("class-title"), choices)
        .line(t!("class-line"))
        .body(LessonCards(cards))
        .on_escape(ShellAction::Leave)
}
