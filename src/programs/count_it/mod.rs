//! Count It: a count that runs by the real clock, and a countdown.

mod flow;
mod rules;
#[cfg(feature = "window")]
mod view;

use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::shell::catalogue::{Entry, HubSection, Program, StartReader, TerminalMenu};

pub const PROGRAM: Program = Program {
    entries: || vec![ENTRY],
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
    ..Program::EMPTY
};

const ENTRY: Entry = Entry {
    name: "count-it",
    title: || t!("count-it-title"),
    blurb: || t!("count-it-blurb"),
    picture: PICTURE,
    section: HubSection::More,
    terminal: TerminalMenu::Absent,
    start: StartReader::CODE,
    screen: flow::SCREEN,
    status: |_, _, _| Default::default(),
    keys: || vec![[t!("key-digits"), t!("count-it-key-digits")]],
};

const PICTURE: Picture = &[
    Glyphs([-38.0, 13.0, 36.0], "1", Pink),
    Glyphs([-12.0, 7.0, 54.0], "2", Aqua),
    Glyphs([26.0, 0.0, 74.0], "3", Orange),
];
