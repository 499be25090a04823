//! For a class: one game for everybody, and their results on one board. There is no server, so a
//! game travels as a code, and a result as a link. A challenge is a class of two.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
pub mod flow;
pub mod rules;
mod section;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
mod view;

use flow::reading::{self, BOARD, CHALLENGE, CLASS, ClassLink, RESULT};

use crate::common::words::t;
use crate::save::SectionType;
use crate::shell::catalogue::start::Parameter;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, Program, StartReader, TerminalMenu};

pub const PROGRAM: Program = Program {
    entries,
    unfinished: flow::pupil::unfinished::latest,
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
    sections: &[SectionType::of::<section::Classes>(), SectionType::of::<section::Teaching>()],
    #[cfg(not(target_arch = "wasm32"))]
    commands: commands::ALL,
    ..Program::EMPTY
};

const ENTRY: Entry = Entry {
    name: CLASS,
    title: || t!("class-title"),
    blurb: || t!("class-blurb"),
    picture: &[],
    section: HubSection::Masthead,
    terminal: TerminalMenu::Absent,
    start: StartReader {
        parameters: &[Parameter::Text, Parameter::Caption],
        read: |arguments, catalogue| ClassLink::checked(arguments, catalogue, reading::game),
        find_text: rules::formats::code::find,
    },
    screen: flow::states::SCREEN,
    keys: || vec![[t!("key-arrows"), t!("discuss-keys")]],
    status: |_, _, _| HubStatus::default(),
};

/// The class's entries. The hub hides the three that only a link leads to.
fn entries() -> Vec<Entry> {
    let link = |name, read| Entry {
        name,
        section: HubSection::Aside,
        start: StartReader { parameters: &[Parameter::Text], read, ..StartReader::NOTHING },
        status: |_, _, _| HubStatus { is_empty: true, ..HubStatus::default() },
        ..ENTRY
    };
    vec![
        ENTRY,
        link(BOARD, |arguments, catalogue| {
            ClassLink::checked(arguments, catalogue, reading::check_board)
        }),
        link(RESULT, |arguments, catalogue| {
            ClassLink::checked(arguments, catalogue, reading::class_result)
        }),
        link(CHALLENGE, |arguments, catalogue| {
            ClassLink::checked(arguments, catalogue, reading::challenge)
        }),
    ]
}
