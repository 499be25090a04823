//! The fields of a prompt.

use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FieldKind {
    Number,
    Text,
    Email,
    Password,
    /// Text of any length, such as cells that are pasted from a spreadsheet.
    Lines,
    /// Lines that may be typed one by one, so Enter starts the next and does not send the form.
    List,
}

impl FieldKind {
    #[cfg(feature = "window")]
    pub fn has_lines(self) -> bool {
        matches!(self, Self::Lines | Self::List)
    }
}

/// Finds a field's problem, given the values of the fields up to and including it.
pub type Check = fn(&[String]) -> Option<String>;

#[derive(Debug, Clone)]
pub struct Field {
    pub label: String,
    pub kind: FieldKind,
    /// What it holds when the dialog opens.
    pub text: String,
    /// Why its last value was refused.
    pub problem: Option<String>,
    /// Lets a terminal, which asks for one field at a time, refuse a value at once.
    pub check: Check,
}

impl Field {
    pub fn number(label: String) -> Self {
        Self { label, kind: FieldKind::Number, text: String::new(), problem: None, check: |_| None }
    }

    pub fn text(label: String) -> Self {
        Self { kind: FieldKind::Text, ..Self::number(label) }
    }

    pub fn lines(label: String) -> Self {
        Self { kind: FieldKind::Lines, ..Self::number(label) }
    }

    pub fn list(label: String) -> Self {
        Self { kind: FieldKind::List, ..Self::number(label) }
    }

    pub fn email(label: String) -> Self {
        Self { kind: FieldKind::Email, ..Self::number(label) }
    }

    pub fn password(label: String) -> Self {
        Self { kind: FieldKind::Password, ..Self::number(label) }
    }

    pub fn checked_by(self, check: Check) -> Self {
        Self { check, ..self }
    }

    /// Refills the field with what was typed, and sets what is wrong with it.
    pub fn refusing(self, text: &str, problem: Option<String>) -> Self {
        Self { text: text.into(), problem, ..self }
    }
}

/// A remark on what is being typed, before it is sent.
type Adviser = Arc<dyn Fn(&[String]) -> Option<String> + Send + Sync>;

#[derive(Clone, Default)]
pub struct Form {
    pub fields: Vec<Field>,
    /// Named values for the first fields, all at once.
    pub presets: Vec<(String, Vec<String>)>,
    adviser: Option<Adviser>,
    is_labelled: bool,
}

impl Form {
    pub fn of(fields: impl Into<Vec<Field>>) -> Self {
        Self { fields: fields.into(), ..Self::default() }
    }

    pub fn presets(self, presets: impl Into<Vec<(String, Vec<String>)>>) -> Self {
        Self { presets: presets.into(), ..self }
    }

    /// Shows even a lone field's label, for a dialog whose own words do not ask for its value.
    pub fn labelled(self) -> Self {
        Self { is_labelled: true, ..self }
    }

    pub fn shows_labels(&self) -> bool {
        self.is_labelled || self.fields.len() > 1
    }

    pub fn advised_by(
        self,
        adviser: impl Fn(&[String]) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { adviser: Some(Arc::new(adviser)), ..self }
    }

    /// Fills the fields.
    pub fn holding(mut self, values: &[String]) -> Self {
        self.fields.iter_mut().zip(values).for_each(|(field, value)| field.text.clone_from(value));
        self
    }

    /// Gives each field the problem that its check finds.
    pub fn checked(mut self) -> Self {
        let values: Vec<_> = self.fields.iter().map(|field| field.text.clone()).collect();
        for (index, field) in self.fields.iter_mut().enumerate() {
            field.problem = (field.check)(&values[..=index]);
        }
        self
    }

    /// Gives each field a problem that no check of its own could find, such as a name in use.
    pub fn with_problems(mut self, problems: impl IntoIterator<Item = Option<String>>) -> Self {
        for (field, problem) in self.fields.iter_mut().zip(problems) {
            field.problem = problem;
        }
        self
    }

    pub fn advice(&self, values: &[String]) -> Option<String> {
        self.adviser.as_ref()?(values)
    }

    pub fn problems(&self) -> impl Iterator<Item = &String> {
        self.fields.iter().flat_map(|field| &field.problem)
    }
}
