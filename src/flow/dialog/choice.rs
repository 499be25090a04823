//! What a player can choose, and the reply that says so.

use bevy::prelude::*;

use super::DialogId;
use crate::flow::catalogue::Program;
use crate::rules::guess::Answer;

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
    /// Leaves where there is nothing to lose.
    Back,
    Open(Program),
    PlayCode,
    Stats,
    Account,
    Settings,
    /// Asks for the list of keys.
    Keys,
    /// Plays without signing in.
    Guest,
    Letter(char),
    Export,
    Import,
    /// Brings a file of samples to the lab.
    Samples,
    Hint,
    /// One of a list that the dialog's owner knows.
    Pick(usize),
    Answer(Answer),
    /// Forgets the turns from this index on.
    TakeBack(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// The one that Enter presses.
    Main,
    Plain,
    /// A lesser choice, set apart from the others.
    Aside,
    /// It has no button: the stage shows it.
    Staged,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub label: String,
    pub action: Action,
    pub rank: Rank,
    /// What to type for it in a terminal, the usual spelling first.
    pub words: Vec<String>,
    /// For a switch or a tab: whether it is on.
    pub is_on: Option<bool>,
    /// The heading that a lesser choice stands under.
    pub group: Option<&'static str>,
}

impl Choice {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        let words: &[&str] = match action {
            Action::Yes => &["yes", "y"],
            Action::No => &["no", "n"],
            _ => &[],
        };
        Self {
            label: label.into(),
            action,
            rank: Rank::Plain,
            words: Vec::new(),
            is_on: None,
            group: None,
        }
        .words(words)
    }

    pub fn main(self) -> Self {
        Self { rank: Rank::Main, ..self }
    }

    pub fn aside(self) -> Self {
        Self { rank: Rank::Aside, ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self.aside() }
    }

    pub fn words(self, words: &[&str]) -> Self {
        Self { words: words.iter().map(|word| word.to_string()).collect(), ..self }
    }
}
