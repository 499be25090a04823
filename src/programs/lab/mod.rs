//! The Random Lab: the test frame, with its reports as dialogs, and Test a die.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod flow;
pub mod rules;
mod section;
#[cfg(feature = "window")]
mod view;

pub use flow::test_run::run_test_frame;

use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::save::SectionType;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, Program, StartReader, TerminalMenu};

pub const PROGRAM: Program = Program {
    entries: || vec![ENTRY, DIE],
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
    sections: &[SectionType::of::<section::DieThrows>()],
    #[cfg(not(target_arch = "wasm32"))]
    commands: commands::ALL,
    ..Program::EMPTY
};

const ENTRY: Entry = Entry {
    name: "lab",
    title: || t!("lab-title"),
    blurb: || t!("lab-blurb"),
    picture: PICTURE,
    section: HubSection::More,
    terminal: TerminalMenu::Number(7),
    start: StartReader::CODE,
    screen: flow::SCREEN,
    status: |_, _, _| Default::default(),
    keys: Vec::new,
};

const DIE: Entry = Entry {
    name: flow::die::NAME,
    title: || t!("die-title"),
    terminal: TerminalMenu::Absent,
    start: StartReader::NOTHING,
    screen: flow::die::SCREEN,
    // Test a die is reached through the Lab, or by its address.
    status: |_, _, _| HubStatus { is_empty: true, ..Default::default() },
    keys: || vec![[t!("key-digits"), t!("key-die-digits-does")], ["U".into(), t!("die-undo")]],
    ..ENTRY
};

const PICTURE: Picture = &[
    Block([-46.0, -48.0, -6.0, -8.0], 9.0, Cream),
    Disc([-36.0, -38.0, 3.6], Dark),
    Disc([-16.0, -38.0, 3.6], Dark),
    Disc([-26.0, -28.0, 3.6], Dark),
    Disc([-36.0, -18.0, 3.6], Dark),
    Disc([-16.0, -18.0, 3.6], Dark),
    Block([-46.0, 10.0, -34.0, 46.0], 3.0, Aqua),
    Block([-30.0, 5.0, -18.0, 46.0], 3.0, Aqua),
    Block([-14.0, 13.0, -2.0, 46.0], 3.0, Aqua),
    Block([2.0, 7.0, 14.0, 46.0], 3.0, Aqua),
    Block([18.0, 9.0, 30.0, 46.0], 3.0, Aqua),
    Block([34.0, -16.0, 46.0, 46.0], 3.0, Aqua),
];
