//! The small questions that a teacher's screens share.

use std::any::Any;

use crate::common::errors::{AnyError, LocalizedError};
use crate::common::words::t;
use crate::programs::class::rules::class_list::pasted::{LONGEST_NAME, tidied};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};

#[derive(Debug)]
struct TooLong;

impl LocalizedError for TooLong {
    fn message(&self) -> String {
        t!("class-text-too-long", most = LONGEST_NAME)
    }
}

/// A title or a name, which may be empty.
pub fn read_title(typed: &str) -> Result<String, AnyError> {
    let title = tidied(typed);
    if title.chars().count() > LONGEST_NAME { Err(TooLong.into()) } else { Ok(title) }
}

pub fn ask_for_text(
    title: String,
    label: String,
    typed: &str,
    problem: Option<String>,
    answer: impl Any + Send + Sync,
) -> Dialog {
    let form = Form::of([Field::text(label).refusing(typed, problem)]);
    Dialog::prompt(title, form, Choice::new(t!("done"), answer)).on_escape(ShellAction::Close)
}

/// Enter cancels it.
pub fn ask_to_delete(title: String, line: String, answer: impl Any + Send + Sync) -> Dialog {
    let choices =
        [Choice::new(t!("delete"), answer).yes(), Choice::cancel(ShellAction::Close).no().main()];
    Dialog::question(title, choices).line(line).on_escape(ShellAction::Close)
}

/// The choice, under a heading.
pub fn under(heading: String, choice: Choice) -> Choice {
    Choice { group: Some(heading), ..choice }
}
