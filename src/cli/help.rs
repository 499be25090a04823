//! The lines of `--help` that are worked out. The rest are the arguments' doc comments.

use crate::common::language::Language;
use crate::programs::CATALOGUE;
use crate::programs::lab::rules::Generator;
use crate::shell::catalogue::Entry;

pub fn program() -> String {
    let names: Vec<_> = CATALOGUE
        .entries()
        .into_iter()
        .filter(Entry::opens_by_name)
        .map(|entry| entry.name)
        .collect();
    format!("Skip the hub and open one of: {}", names.join(", "))
}

pub fn language() -> String {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    format!("Speak one of: {}", tags.join(", "))
}

pub fn generator() -> String {
    let names: Vec<_> = Generator::ALL[1..].iter().map(|generator| generator.name()).collect();
    format!("Swap in a flawed generator: {}", names.join(", "))
}
