//! A lesson's plan, for the teacher.

use super::lesson::{Lesson, Question, Step};
use super::list::variations_of;
use crate::common::words::{Text, t};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};

/// The answer that opens a lesson's plan.
pub struct ShowPlan(pub &'static Lesson);

pub struct Plan {
    /// What it teaches, its steps, and something more.
    pub outline: [Section; 3],
    pub questions: Section,
}

pub struct Section {
    pub heading: String,
    pub items: Vec<Item>,
}

pub struct Item {
    /// A step's minutes, or a question's number.
    pub badge: Option<String>,
    pub text: String,
    pub answer: Option<String>,
}

impl Body for Plan {
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for section in self.outline.iter().chain([&self.questions]) {
            lines.push(section.heading.clone());
            for item in &section.items {
                lines.push(match &item.badge {
                    Some(name) => t!("labelled", name, value = item.text),
                    None => item.text.clone(),
                });
                lines.extend(item.answer.clone());
            }
        }
        lines
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn title(lesson: &Lesson) -> String {
    t!("plan-title", title = (lesson.title)())
}

/// For a screen that is about this lesson alone.
pub fn offer(lesson: &'static Lesson) -> Choice {
    Choice::new(t!("plan-of-board"), ShowPlan(lesson)).aside()
}

/// For a screen that has other lessons too.
pub fn offer_by_title(lesson: &'static Lesson) -> Choice {
    Choice { label: title(lesson), ..offer(lesson) }
}

pub fn dialog(lesson: &Lesson) -> Dialog {
    let plain = |text: Text| vec![Item { badge: None, text: text(), answer: None }];
    let step = |step: &Step| Item {
        badge: Some(t!("plan-minutes", minutes = step.minutes)),
        text: (step.what)(),
        answer: None,
    };
    let question = |(index, question): (usize, &Question)| Item {
        badge: Some((index + 1).to_string()),
        text: (question.ask)(),
        answer: Some((question.answer)()),
    };
    let plan = Plan {
        outline: [
            Section { heading: t!("plan-teaches"), items: plain(lesson.teaches) },
            Section { heading: t!("plan-steps"), items: lesson.steps.iter().map(step).collect() },
            Section { heading: t!("plan-more"), items: plain(lesson.more) },
        ],
        questions: Section {
            heading: t!("plan-questions"),
            items: lesson.questions.iter().enumerate().map(question).collect(),
        },
    };
    Dialog::closing(title(lesson), ShellAction::Close)
        .line(lesson.age_and_time())
        .offering(variations_of(lesson).map(offer_by_title))
        .body(plan)
}
