//! Count It: a count that runs by the real clock, and a countdown.

mod flow;
mod rules;
mod view;

use crate::common::words::t;
use crate::shell::catalogue::{Entry, Program, Shelf, Takes};

pub const PROGRAM: Program =
    Program { entries: || vec![ENTRY], flow: flow::plugin, view: view::plugin };

const ENTRY: Entry = Entry {
    name: "count-it",
    title: || t!("count-it-title"),
    blurb: || t!("count-it-blurb"),
    picture: &[],
    shelf: Shelf::More,
    menu_number: None,
    takes: Takes::Code,
    screen: flow::SCREEN,
    keys: || vec![[t!("key-digits"), t!("count-it-key-digits")]],
};
