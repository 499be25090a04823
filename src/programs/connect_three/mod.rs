//! Connect Three: three in a row, against the host or a friend.

mod flow;
mod rules;
mod view;

use crate::common::words::t;
use crate::shell::catalogue::{Entry, Program, Shelf, Takes};

pub const PROGRAM: Program =
    Program { entries: || vec![ENTRY], flow: flow::plugin, view: view::plugin };

const ENTRY: Entry = Entry {
    name: "connect-three",
    title: || t!("connect-three-title"),
    blurb: || t!("connect-three-blurb"),
    picture: &[],
    shelf: Shelf::More,
    menu_number: Some(6),
    takes: Takes::Code,
    screen: flow::SCREEN,
    keys: || {
        vec![
            [t!("connect-key-digits"), t!("connect-key-digits-do")],
            [t!("key-arrows"), t!("connect-key-arrows-do")],
        ]
    },
};
