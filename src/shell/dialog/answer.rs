//! Answers to dialogs. Each dialog's owner has its own answer type, and reads only that type.

use std::any::Any;
use std::sync::Arc;

/// An answer on its way through a front end, which need not know its type.
#[derive(Debug, Clone)]
pub struct AnyAnswer(Arc<dyn Any + Send + Sync>);

impl AnyAnswer {
    pub fn new(answer: impl Any + Send + Sync) -> Self {
        Self(Arc::new(answer))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }

    pub fn is<T: Any + PartialEq>(&self, answer: T) -> bool {
        self.get() == Some(&answer)
    }
}

/// The answers that the shell acts on, whoever's dialog they come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShellAction {
    /// Asks whether to end the running game.
    Cancel,
    /// The input is closed: ends the game, and then Hunch.
    EndOfInput,
    /// Ends a program in which there is nothing to lose.
    Leave,
    /// Goes to the hub at once. A saved game stays saved.
    Home,
    /// Ends a game with the thanks.
    Thank,
    /// Takes an interrupting dialog away, and does nothing else.
    Close,
    /// Asks for the list of keys.
    Keys,
}

/// A window acts on this answer itself, and the dialog stays up.
pub struct CopyText(pub String);
