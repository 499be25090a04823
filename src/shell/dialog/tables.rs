//! Bodies that any program may use.

use super::body::Body;
use crate::common::words::t;

/// A table of plain text.
pub struct Sheet {
    /// Each column's heading, and its share of the width.
    pub columns: Vec<(String, f32)>,
    pub rows: Vec<Vec<String>>,
    pub marked: Option<usize>,
}

impl Body for Sheet {
    fn lines(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.join(", ")).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// Named numbers, set out side by side.
#[derive(Default)]
pub struct Figures(pub Vec<(String, String)>);

impl Body for Figures {
    fn lines(&self) -> Vec<String> {
        self.0.iter().map(|(name, value)| t!("figure", name, value)).collect()
    }
}
