//! The lines of `--help` that are worked out. The rest are the arguments' doc comments.

use super::play::named_entries;
use crate::common::language::Language;
use crate::shell::catalogue::Catalogue;

pub fn program(catalogue: Catalogue) -> String {
    let names: Vec<_> = named_entries(catalogue).iter().map(|entry| entry.name).collect();
    format!("Skip the hub and open one of: {}", names.join(", "))
}

pub fn language() -> String {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    format!("Speak one of: {}", tags.join(", "))
}
