//! The export and import answers, which a desktop and a browser each carry out in their own way.

use crate::save::Scope;

pub const FILE_NAME: &str = "hunch-save.json";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Transfer {
    Export(Scope),
    Import,
}
