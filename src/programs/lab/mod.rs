//! The Random Lab: the test frame, with its reports as dialogs.

mod flow;
pub mod rules;
mod view;

pub use flow::phrases::summary;
pub use flow::test_run::run_test_frame;

use crate::common::words::t;
use crate::shell::catalogue::{Entry, Program, Shelf, Takes};

pub const PROGRAM: Program =
    Program { entries: || vec![ENTRY], flow: flow::plugin, view: view::plugin };

const ENTRY: Entry = Entry {
    name: "lab",
    title: || t!("lab-title"),
    blurb: || t!("lab-blurb"),
    picture: &[],
    shelf: Shelf::More,
    menu_number: Some(7),
    takes: Takes::Code,
    screen: flow::SCREEN,
    keys: Vec::new,
};
