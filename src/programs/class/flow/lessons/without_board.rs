//! What a teacher projects for a lesson that has no class game: its link, and its questions.

use crate::common::picture::Picture;
use crate::common::words::t;
use crate::programs::class::flow::paper::{self, Worksheet};
use crate::programs::class::flow::reading::CLASS;
use crate::programs::class::flow::ready::{Lesson, OpenAddress, plan};
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Body, Choice, Dialog, Handout, ShellAction};
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;
use crate::shell::settings::page_url;

/// The answer that shows one of a lesson's questions.
#[derive(Clone, Copy)]
pub struct ShowQuestion {
    lesson: &'static Lesson,
    index: usize,
    shows_answer: bool,
}

/// Words for the back row: a question and perhaps its answer, or an address to type.
pub struct Projected {
    pub text: String,
    pub answer: Option<String>,
    pub picture: Picture,
}

impl Body for Projected {
    fn lines(&self) -> Vec<String> {
        [self.text.clone()].into_iter().chain(self.answer.clone()).collect()
    }
}

pub fn dialog(lesson: &'static Lesson, page: Option<&PageUrl>, catalogue: Catalogue) -> Dialog {
    let entry = catalogue.named(lesson.entry).expect("a lesson's entry is in the catalogue");
    let link = address::link(page, &Launch::fresh(entry));
    let first = ShowQuestion { lesson, index: 0, shows_answer: false };
    let choices = [
        Choice {
            label: if page.is_some() { t!("class-copy-link") } else { t!("class-copy-code") },
            ..Choice::copy(link.clone())
        },
        plan::offer(lesson),
        paper::offer(Worksheet::of_lesson(lesson)),
        Choice::new((entry.title)(), OpenAddress(lesson.entry)),
        Choice::new(t!("plan-questions"), first).main(),
    ];
    let dialog = Dialog::question((lesson.title)(), choices).on_escape(OpenAddress(CLASS));
    if page.is_some() {
        dialog.line(t!("class-scan")).body(Handout::new(link.clone(), link))
    } else {
        let address = Projected { text: link, answer: None, picture: lesson.picture };
        dialog.line(t!("class-enter")).body(address).offering(page_url::offer())
    }
}

impl ShowQuestion {
    pub fn dialog(self) -> Dialog {
        let questions = self.lesson.questions;
        let question = &questions[self.index];
        let unanswered = |index| Self { index, shows_answer: false, ..self };
        let back =
            self.index.checked_sub(1).map(|index| Choice::new(t!("class-back"), unanswered(index)));
        let onward = if !self.shows_answer {
            Choice::new(t!("discuss-reveal"), Self { shows_answer: true, ..self })
        } else if self.index + 1 < questions.len() {
            Choice::new(t!("discuss-next"), unanswered(self.index + 1))
        } else {
            Choice::new(t!("done"), ShellAction::Close)
        };
        let title = t!("discuss-progress", number = self.index + 1, all = questions.len());
        let answer = self.shows_answer.then(question.answer);
        Dialog::question(title, [onward.main()])
            .offering(back)
            .body(Projected { text: (question.ask)(), answer, picture: self.lesson.picture })
            .on_escape(ShellAction::Close)
    }
}
