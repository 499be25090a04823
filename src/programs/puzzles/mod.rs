//! Puzzles: eight hosts that halving does not beat. There is no luck, and a best way to play.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod editors;
mod flow;
pub mod hosts;
#[allow(missing_docs, reason = "only the benchmark sees it from outside")]
pub mod rules;
mod section;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
mod view;

use crate::common::words::t;
use crate::save::SectionType;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, Program, StartReader, TerminalMenu};

pub const PROGRAM: Program = Program {
    entries: || vec![ENTRY, CLIMB, MAKER],
    referees: &[flow::assignment::referee::REFEREE],
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
    sections: &[
        SectionType::of::<section::PuzzleRecords>(),
        SectionType::of::<section::MarkRecords>(),
        SectionType::of::<section::PuzzleMisses>(),
        SectionType::of::<section::DayRecords>(),
        SectionType::of::<section::climb::ClimbRecords>(),
        SectionType::of::<section::maker::MakerRecords>(),
    ],
    #[cfg(feature = "window")]
    stats: |query| flow::summary::stats::page(query, view::portrait),
    #[cfg(not(feature = "window"))]
    stats: |query| flow::summary::stats::page(query, |_| &[]),
    #[cfg(not(target_arch = "wasm32"))]
    commands: commands::ALL,
    ..Program::EMPTY
};

const ENTRY: Entry = Entry {
    name: "puzzles",
    title: || t!("puzzles-title"),
    blurb: || t!("puzzles-blurb"),
    #[cfg(feature = "window")]
    picture: view::GROUP_PORTRAIT,
    #[cfg(not(feature = "window"))]
    picture: &[],
    section: HubSection::Featured,
    terminal: TerminalMenu::Number(9),
    start: flow::start::READER,
    screen: flow::states::SCREEN,
    keys: || vec![[t!("key-digits"), t!("puzzle-key-digits")]],
    status: flow::summary::hub_status::of,
};

const CLIMB: Entry = Entry {
    name: flow::start::CLIMB,
    title: || t!("climb-title"),
    blurb: || t!("climb-blurb"),
    section: HubSection::FeaturedButton,
    terminal: TerminalMenu::Word,
    start: StartReader::NOTHING,
    status: flow::climb::status::in_hub,
    ..ENTRY
};

const MAKER: Entry = Entry {
    name: flow::maker::screen::ENTRY_NAME,
    title: || t!("maker-title"),
    blurb: || t!("maker-blurb"),
    section: HubSection::FeaturedButton,
    terminal: TerminalMenu::Absent,
    // A pasted recipe is a puzzle to play, and not one's own.
    start: StartReader { find_text: |_| None, ..flow::start::READER },
    keys: Vec::new,
    status: |_, _, _| HubStatus { note: Some(t!("maker-short")), ..HubStatus::default() },
    ..ENTRY
};
