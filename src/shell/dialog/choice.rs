//! What a player can choose.

use std::any::Any;

use super::answer::{AnyAnswer, CopyText};
use crate::common::typed_words::{is_letter, spellings};
use crate::common::words::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// The one that Enter presses.
    Main,
    Plain,
    /// A lesser choice, set apart from the others.
    Aside,
    /// It has no button on the card: the body's view shows it.
    Staged,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub label: String,
    pub answer: AnyAnswer,
    pub rank: Rank,
    /// It does what Esc does, so its dialog needs no ×.
    pub is_cancel: bool,
    /// What to type for it in a terminal, the usual spelling first. One of a single letter is
    /// also its key in a window.
    pub words: Vec<String>,
    /// For a switch or a tab: whether it is on.
    pub is_on: Option<bool>,
    /// The heading that a lesser choice stands under.
    pub group: Option<String>,
    /// Whether the choice opens the file picker, which a browser allows only during the press.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page reads it"))]
    pub picks_file: bool,
}

impl Choice {
    pub fn new(label: String, answer: impl Any + Send + Sync) -> Self {
        let answer = AnyAnswer::new(answer);
        Self {
            label,
            answer,
            rank: Rank::Plain,
            is_cancel: false,
            words: Vec::new(),
            is_on: None,
            group: None,
            picks_file: false,
        }
    }

    pub fn ok(answer: impl Any + Send + Sync) -> Self {
        Self::new(t!("ok"), answer).main()
    }

    pub fn cancel(answer: impl Any + Send + Sync) -> Self {
        Self { is_cancel: true, ..Self::new(t!("cancel"), answer) }
    }

    pub fn copy(text: String) -> Self {
        Self::new(t!("copy"), CopyText(text)).aside()
    }

    pub fn main(self) -> Self {
        Self { rank: Rank::Main, ..self }
    }

    pub fn aside(self) -> Self {
        Self { rank: Rank::Aside, ..self }
    }

    pub fn staged(self) -> Self {
        Self { rank: Rank::Staged, ..self }
    }

    pub fn picking_file(self) -> Self {
        Self { picks_file: true, ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self.aside() }
    }

    /// Takes the English words, and adds the language's own.
    pub fn words(self, english: &[&str]) -> Self {
        Self { words: spellings(english), ..self }
    }

    /// The letter that presses this choice in a window, as a keyboard shows it.
    pub fn key(&self) -> Option<String> {
        self.words.iter().find(|word| is_letter(word)).map(|letter| letter.to_uppercase())
    }

    pub fn yes(self) -> Self {
        self.words(&["yes", "y"])
    }

    pub fn no(self) -> Self {
        self.words(&["no", "n"])
    }
}
