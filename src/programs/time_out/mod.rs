//! Time Out: five words, letter by letter, in one minute.

mod flow;
mod rules;
mod view;

use crate::common::words::t;
use crate::shell::catalogue::{Entry, Program, Shelf, Takes};

pub const PROGRAM: Program =
    Program { entries: || vec![ENTRY], flow: flow::plugin, view: view::plugin };

const ENTRY: Entry = Entry {
    name: "time-out",
    title: || t!("time-out-title"),
    blurb: || t!("time-out-blurb"),
    picture: &[],
    shelf: Shelf::More,
    menu_number: None,
    takes: Takes::Code,
    screen: flow::SCREEN,
    keys: || vec![[t!("time-out-key-letters"), t!("time-out-key-letters-do")]],
};
