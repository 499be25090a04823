//! What a dialog holds besides words, fields and choices.

use std::any::Any;

use super::answer::AnyAnswer;

/// A dialog's custom content. A program defines its own bodies, and its view registers how each is
/// drawn.
pub trait Body: Any + Send + Sync {
    /// The body in plain text, for a terminal or a screen reader.
    fn lines(&self) -> Vec<String>;

    /// The body in plain text for a terminal, where that differs from `lines`.
    fn terminal_lines(&self) -> Vec<String> {
        self.lines()
    }

    /// Whether it is there to be read at leisure, and so is not spoken as it appears.
    fn is_long(&self) -> bool {
        false
    }

    /// Whether the same body is in one dialog after another, so that their card should not animate in.
    fn is_ongoing(&self) -> bool {
        false
    }

    /// Whether it is played against a clock, so that input may still be on its way when it ends.
    fn is_race(&self) -> bool {
        false
    }

    /// Whether a second press on the same spot answers it, so that a quick one is no mistake.
    fn awaits_second_press(&self) -> bool {
        false
    }

    /// Whether the camera should be on while it shows.
    fn uses_camera(&self) -> bool {
        false
    }

    /// Parses a line typed in a terminal that is not the word of a choice.
    fn understand(&self, _line: &str) -> Option<AnyAnswer> {
        None
    }

    /// The command word that `understand` accepts before a number, if a terminal should mention
    /// one.
    fn command(&self) -> Option<&'static str> {
        None
    }
}
