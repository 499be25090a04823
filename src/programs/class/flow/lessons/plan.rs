//! A lesson's plan, for the teacher.

use crate::common::words::t;
use crate::programs::class::flow::ready::{Figure, Lesson, Question};
use crate::shell::dialog::{Dialog, ShellAction};

fn question_lines(question: &Question) -> impl Iterator<Item = String> {
    let figure = match question.figure {
        Figure::Turn { round, turn } => Some(t!("plan-figure", round = round + 1, turn = turn + 1)),
        Figure::WinsAgainstSkill | Figure::None => None,
    };
    [(question.ask)(), (question.answer)()].into_iter().chain(figure)
}

pub fn dialog(lesson: &'static Lesson) -> Dialog {
    Dialog::closing(t!("plan-title", title = (lesson.title)()), ShellAction::Close)
        .line(t!("plan-age-and-time", age = lesson.age, minutes = lesson.minutes()))
        .line((lesson.teaches)())
        .lines(lesson.steps.iter().map(|step| (step.what)()))
        .lines(lesson.questions.iter().flat_map(question_lines))
        .line((lesson.more)())
}
