//! A dialog is data. A front end draws it, and sends one [`Reply`].

mod body;
mod choice;
mod field;

use std::sync::Arc;

pub use body::{Body, Picture, Sheet};
pub use choice::{Action, Choice, Rank, Reply};
pub use field::{Field, Holds};

use crate::rules::guess::Outcome;

/// Names one showing of one dialog. A later one is greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DialogId(pub(super) u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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

/// A remark on what is being typed, before it is sent.
pub type Adviser = Arc<dyn Fn(&[String]) -> Option<String> + Send + Sync>;

#[derive(Clone)]
pub struct Dialog {
    pub id: DialogId,
    pub kind: Kind,
    pub title: String,
    pub tone: Tone,
    /// The win or the loss that it announces.
    pub outcome: Outcome,
    pub lines: Vec<String>,
    pub body: Body,
    pub picture: Option<Picture>,
    /// Named numbers, set out side by side.
    pub figures: Vec<(&'static str, String)>,
    pub fields: Vec<Field>,
    pub adviser: Option<Adviser>,
    /// Named values for all the fields at once.
    pub presets: Vec<(&'static str, Vec<String>)>,
    /// A terminal command and its highest number: `review 2` is `Pick(1)`.
    pub numbered: Option<(&'static str, usize)>,
    /// What a Copy button copies.
    pub copy: Option<String>,
    /// The number that the stage should point at.
    pub spotlight: Option<i64>,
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
            outcome: Outcome::Unfinished,
            lines: Vec::new(),
            body: Body::Nothing,
            picture: None,
            figures: Vec::new(),
            fields: Vec::new(),
            adviser: None,
            presets: Vec::new(),
            numbered: None,
            copy: None,
            spotlight: None,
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

    pub fn won(self) -> Self {
        Self { outcome: Outcome::Win, tone: Tone::Good, ..self }
    }

    pub fn lost(self) -> Self {
        let tone = if self.tone == Tone::Plain { Tone::Bad } else { self.tone };
        Self { outcome: Outcome::Loss, tone, ..self }
    }

    pub fn body(self, body: Body) -> Self {
        Self { body, ..self }
    }

    pub fn showing(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn asking(self, question: impl Into<String>) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    pub fn pointing_at(self, number: i64) -> Self {
        Self { spotlight: Some(number), ..self }
    }

    /// Fills the fields.
    pub fn holding(mut self, values: &[String]) -> Self {
        self.fields.iter_mut().zip(values).for_each(|(field, value)| field.text.clone_from(value));
        self
    }

    /// Gives each field the problem that its check finds.
    pub fn checked(mut self) -> Self {
        let values: Vec<_> = self.fields.iter().map(|field| field.text.clone()).collect();
        self.fields.iter_mut().for_each(|field| field.problem = (field.check)(&values));
        self
    }

    /// Changes what Esc does, and the Cancel button with it.
    pub fn on_escape(mut self, escape: Action) -> Self {
        let cancels = self.choices.iter_mut().filter(|choice| choice.action == Action::Cancel);
        cancels.for_each(|choice| choice.action = escape);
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

    pub fn plain_text(&self) -> String {
        self.transcript().into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }

    /// The dialog as lines of plain text, for a terminal or a screen reader.
    pub fn transcript(&self) -> Vec<(Tone, String)> {
        let problems = self.fields.iter().filter_map(|field| field.problem.clone());
        let mut said: Vec<_> = problems.map(|problem| (Tone::Bad, problem)).collect();
        // After a refusal the title is old news, and saying it again would read as a new answer.
        if said.is_empty() {
            said.push((self.tone, self.title.clone()));
        }
        let figures = self.figures.iter().map(|(name, value)| format!("{name} {value}"));
        let body = figures.chain(self.body.lines());
        let rest = self.lines.iter().cloned().chain(body).chain(self.question.clone());
        said.extend(rest.map(|line| (Tone::Plain, line)));
        said
    }
}
