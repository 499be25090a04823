//! A dialog, and the reply to one.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::Message;

use super::answer::{AnyAnswer, ShellAction};
use super::body::Body;
use super::choice::{Choice, Rank};
use super::form::Form;

/// Names one showing of one dialog. A later one is greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DialogId(pub(super) u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DialogKind {
    Notice,
    Prompt,
    Question,
    /// Work is going on, and the dialog will be replaced without a reply.
    Progress,
}

/// What a title means. The words say it too, so a front end may ignore this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    TooHigh,
    TooLow,
    Good,
    Bad,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Win,
    Loss,
}

/// What is lost by cancelling a dialog. A window goes by this, and a terminal always asks to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CancelEffect {
    /// The game would end.
    EndsGame,
    /// The game would be left, and can be continued.
    KeepsPlace,
    /// Play has not begun, so there is nothing to ask.
    JustLeaves,
}

/// What a terminal shows for a dialog. A terminal has no stage and no buttons, and scripts rely on
/// the order of its prompts.
#[derive(Clone)]
pub enum TerminalForm {
    Same,
    Other(Box<Dialog>),
    /// The terminal takes the main choice without asking.
    Skipped,
}

#[derive(Clone)]
pub struct Dialog {
    pub id: DialogId,
    pub kind: DialogKind,
    pub title: String,
    pub tone: Tone,
    /// The win or the loss that it announces.
    pub ending: Option<Ending>,
    pub lines: Vec<String>,
    pub body: Option<Arc<dyn Body>>,
    pub form: Form,
    /// What the choices answer, where the title is not the question.
    pub question: Option<String>,
    /// The choices, in reading order.
    pub choices: Vec<Choice>,
    /// What Esc and × do.
    pub escape: AnyAnswer,
    pub cancel_effect: CancelEffect,
    /// A name by which the dialog's owner can find it on the stack.
    pub tag: Option<&'static str>,
    pub terminal_form: TerminalForm,
}

#[derive(Message, Debug, Clone)]
pub struct Reply {
    pub dialog: DialogId,
    pub answer: AnyAnswer,
    /// What was in each field.
    pub values: Vec<String>,
    /// The dialog's cancel effect, as the front end showed it.
    pub cancel_effect: CancelEffect,
}

impl Dialog {
    pub fn new(kind: DialogKind, title: String, choices: impl Into<Vec<Choice>>) -> Self {
        Self {
            id: DialogId::default(),
            kind,
            title,
            tone: Tone::Plain,
            ending: None,
            lines: Vec::new(),
            body: None,
            form: Form::default(),
            question: None,
            choices: choices.into(),
            escape: AnyAnswer::new(ShellAction::Cancel),
            cancel_effect: CancelEffect::EndsGame,
            tag: None,
            terminal_form: TerminalForm::Same,
        }
    }

    /// A dialog with only an OK button, which sends `answer`.
    pub fn notice(title: String, answer: impl Any + Send + Sync) -> Self {
        Self::new(DialogKind::Notice, title, [Choice::ok(answer)])
    }

    /// A notice that sends `answer` on Esc as well as on OK.
    pub fn closing(title: String, answer: impl Any + Send + Sync + Clone) -> Self {
        Self::notice(title, answer.clone()).on_escape(answer)
    }

    pub fn prompt(title: String, form: Form, submit: Choice) -> Self {
        let choices = [Choice::cancel(ShellAction::Cancel), submit.main()];
        Self { form, ..Self::new(DialogKind::Prompt, title, choices) }
    }

    pub fn question(title: String, choices: impl Into<Vec<Choice>>) -> Self {
        Self::new(DialogKind::Question, title, choices)
    }

    pub fn line(self, line: String) -> Self {
        self.lines([line])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Adds choices, which come before those that it has.
    pub fn offering(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices.splice(..0, choices);
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn won(self) -> Self {
        Self { ending: Some(Ending::Win), tone: Tone::Good, ..self }
    }

    pub fn lost(self) -> Self {
        let tone = if self.tone == Tone::Plain { Tone::Bad } else { self.tone };
        Self { ending: Some(Ending::Loss), tone, ..self }
    }

    pub fn body(self, body: impl Body) -> Self {
        Self { body: Some(Arc::new(body)), ..self }
    }

    pub fn asking(self, question: String) -> Self {
        Self { question: Some(question), ..self }
    }

    /// Changes what Esc does, and the Cancel button with it.
    pub fn on_escape(mut self, answer: impl Any + Send + Sync) -> Self {
        self.escape = AnyAnswer::new(answer);
        let cancels = self.choices.iter_mut().filter(|choice| choice.is_cancel);
        cancels.for_each(|choice| choice.answer = self.escape.clone());
        self
    }

    pub fn cancel_effect(self, cancel_effect: CancelEffect) -> Self {
        Self { cancel_effect, ..self }
    }

    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn tagged(self, tag: &'static str) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// A terminal shows `other` instead.
    pub fn or_in_terminal(self, other: Self) -> Self {
        Self { terminal_form: TerminalForm::Other(Box::new(other)), ..self }
    }

    /// The same words and body with nothing to choose, as [`closing`](Self::closing) gives.
    pub fn to_notice(&self, answer: impl Any + Send + Sync + Clone) -> Self {
        let notice = Self::closing(self.title.clone(), answer);
        Self { tone: self.tone, lines: self.lines.clone(), body: self.body.clone(), ..notice }
    }

    pub fn skipped_in_terminal(self) -> Self {
        Self { terminal_form: TerminalForm::Skipped, ..self }
    }

    /// `None` if a terminal skips it.
    pub fn for_terminal(&self) -> Option<Self> {
        let shown = match &self.terminal_form {
            TerminalForm::Same => self,
            TerminalForm::Other(other) => other,
            TerminalForm::Skipped => return None,
        };
        Some(Self { id: self.id, cancel_effect: CancelEffect::EndsGame, ..shown.clone() })
    }

    pub fn body_as<B: Body>(&self) -> Option<&B> {
        (self.body.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn uses_camera(&self) -> bool {
        self.body.as_ref().is_some_and(|body| body.uses_camera())
    }

    pub fn main_answer(&self) -> Option<AnyAnswer> {
        let main = self.choices.iter().find(|choice| choice.rank == Rank::Main);
        main.map(|choice| choice.answer.clone())
    }

    pub fn reply(&self, answer: AnyAnswer, values: Vec<String>) -> Reply {
        Reply { dialog: self.id, answer, values, cancel_effect: self.cancel_effect }
    }

    pub fn plain_text(&self) -> String {
        self.transcript(Body::lines)
            .into_iter()
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The dialog as lines of plain text, for a terminal or a screen reader.
    pub fn transcript(&self, body_lines: fn(&dyn Body) -> Vec<String>) -> Vec<(Tone, String)> {
        let mut said: Vec<_> = self.form.problems().map(|why| (Tone::Bad, why.clone())).collect();
        // After a refused value, omit the title: repeated, it would read as a new answer.
        if said.is_empty() {
            said.push((self.tone, self.title.clone()));
        }
        let body = self.body.iter().flat_map(|body| body_lines(&**body));
        let rest = self.lines.iter().cloned().chain(body).chain(self.question.clone());
        said.extend(rest.map(|line| (Tone::Plain, line)));
        said
    }
}
