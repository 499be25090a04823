//! A dialog is data. A front end draws it, and sends one [`Reply`].

use std::sync::Arc;

use bevy::prelude::*;

use super::catalogue::Program;
use super::guess::report;
use crate::rules::guess::{Game, GuessesLeft};

/// Names one showing of one dialog.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DialogId(pub(super) u64);

/// The player's answer to a dialog.
#[derive(Message, Debug, Clone)]
pub struct Reply {
    pub dialog: DialogId,
    pub action: Action,
    /// What was in each field.
    pub values: Vec<String>,
}

impl Reply {
    pub fn value(&self, field: usize) -> &str {
        self.values.get(field).map_or("", String::as_str)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// The main button of a notice or a prompt.
    Ok,
    Yes,
    No,
    /// Asks whether to end the running game.
    Cancel,
    /// Nobody is left to ask: end the game, and then Hunch.
    EndOfInput,
    Open(Program),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Notice,
    Prompt,
    Question,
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

/// What a dialog holds besides words, fields and choices.
#[derive(Clone)]
pub enum Body {
    Nothing,
    Hub,
    Guesses { left: GuessesLeft, allowed: GuessesLeft },
    Report(Arc<Game>),
}

#[derive(Debug, Clone)]
pub struct Field {
    pub label: &'static str,
    /// What it holds when the dialog opens.
    pub text: String,
    /// Why its last value was refused.
    pub problem: Option<String>,
}

impl Field {
    pub fn number(label: &'static str) -> Self {
        Self { label, text: String::new(), problem: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// The one that Enter presses.
    Main,
    Plain,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub label: String,
    pub action: Action,
    pub rank: Rank,
    /// What to type for it in a terminal, the usual spelling first.
    pub words: Vec<String>,
}

impl Choice {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        let words: &[&str] = match action {
            Action::Yes => &["yes", "y"],
            Action::No => &["no", "n"],
            _ => &[],
        };
        Self { label: label.into(), action, rank: Rank::Plain, words: Vec::new() }.words(words)
    }

    pub fn main(self) -> Self {
        Self { rank: Rank::Main, ..self }
    }

    pub fn words(self, words: &[&str]) -> Self {
        Self { words: words.iter().map(|word| word.to_string()).collect(), ..self }
    }
}

/// A remark on what is being typed, before it is sent.
pub type Adviser = Arc<dyn Fn(&[String]) -> Option<String> + Send + Sync>;

#[derive(Clone)]
pub struct Dialog {
    pub id: DialogId,
    pub kind: Kind,
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    pub body: Body,
    pub fields: Vec<Field>,
    pub adviser: Option<Adviser>,
    /// What the choices answer, where the title is not the question.
    pub question: Option<String>,
    /// In reading order.
    pub choices: Vec<Choice>,
    /// What Esc and × do.
    pub escape: Action,
}

impl Dialog {
    fn new(kind: Kind, title: String, choices: Vec<Choice>) -> Self {
        Self {
            id: DialogId::default(),
            kind,
            title,
            tone: Tone::Plain,
            lines: Vec::new(),
            body: Body::Nothing,
            fields: Vec::new(),
            adviser: None,
            question: None,
            choices,
            escape: Action::Cancel,
        }
    }

    pub fn notice(title: impl Into<String>) -> Self {
        Self::new(Kind::Notice, title.into(), vec![Choice::new("OK", Action::Ok).main()])
    }

    pub fn prompt(title: impl Into<String>, fields: Vec<Field>, submit: &str) -> Self {
        let choices =
            vec![Choice::new("Cancel", Action::Cancel), Choice::new(submit, Action::Ok).main()];
        Self { fields, ..Self::new(Kind::Prompt, title.into(), choices) }
    }

    pub fn question(title: impl Into<String>, choices: impl Into<Vec<Choice>>) -> Self {
        Self::new(Kind::Question, title.into(), choices.into())
    }

    pub fn line(mut self, line: impl Into<String>) -> Self {
        self.lines.push(line.into());
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn body(self, body: Body) -> Self {
        Self { body, ..self }
    }

    pub fn asking(self, question: impl Into<String>) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    pub fn on_escape(self, escape: Action) -> Self {
        Self { escape, ..self }
    }

    pub fn advised_by(
        self,
        adviser: impl Fn(&[String]) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { adviser: Some(Arc::new(adviser)), ..self }
    }

    pub fn main_action(&self) -> Option<Action> {
        self.choices.iter().find(|choice| choice.rank == Rank::Main).map(|choice| choice.action)
    }

    pub fn reply(&self, action: Action, values: Vec<String>) -> Reply {
        Reply { dialog: self.id, action, values }
    }

    /// The dialog as lines of plain text, for a terminal or a screen reader.
    pub fn transcript(&self) -> Vec<(Tone, String)> {
        let problems = self.fields.iter().filter_map(|field| field.problem.clone());
        let mut said: Vec<_> = problems.map(|problem| (Tone::Bad, problem)).collect();
        // After a refusal the title is old news, and saying it again would read as a new answer.
        if said.is_empty() {
            said.push((self.tone, self.title.clone()));
        }
        let body = match &self.body {
            Body::Nothing | Body::Guesses { .. } => Vec::new(),
            Body::Hub => super::hub::menu(),
            Body::Report(game) => report::lines(game),
        };
        let rest = self.lines.iter().cloned().chain(body).chain(self.question.clone());
        said.extend(rest.map(|line| (Tone::Plain, line)));
        said
    }
}
