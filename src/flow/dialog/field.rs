//! The fields of a prompt.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Number,
    Text,
    Password,
}

/// Finds a field's problem, given the values of the fields up to and including it.
pub type Check = fn(&[String]) -> Option<String>;

#[derive(Debug, Clone)]
pub struct Field {
    pub label: &'static str,
    pub holds: Holds,
    /// What it holds when the dialog opens.
    pub text: String,
    /// Why its last value was refused.
    pub problem: Option<String>,
    /// Lets a terminal, which asks for one field at a time, refuse a value at once.
    pub check: Check,
}

impl Field {
    pub fn number(label: &'static str) -> Self {
        Self { label, holds: Holds::Number, text: String::new(), problem: None, check: |_| None }
    }

    pub fn text(label: &'static str) -> Self {
        Self { holds: Holds::Text, ..Self::number(label) }
    }

    pub fn password() -> Self {
        Self { holds: Holds::Password, ..Self::number("Password") }
    }

    pub fn checked_by(self, check: Check) -> Self {
        Self { check, ..self }
    }
}
