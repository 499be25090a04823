//! For a class: one game for everybody, and their results on one board. There is no server, so a
//! game travels as a code, and a result as a link. A challenge is a class of two.

pub mod flow;
pub mod rules;
#[cfg(feature = "window")]
mod view;

use flow::reading::{self, BOARD, CHALLENGE, CLASS, RESULT};

use crate::common::words::t;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, Program, Takes};

pub const PROGRAM: Program = Program {
    entries,
    referees: &[],
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
};

const ENTRY: Entry = Entry {
    name: CLASS,
    title: || t!("class-title"),
    blurb: || t!("class-blurb"),
    picture: &[],
    section: HubSection::Masthead,
    menu_number: None,
    takes: Takes::Data {
        check: |text, catalogue| reading::game(text, catalogue).map(drop),
        find: rules::code::find,
    },
    screen: flow::states::SCREEN,
    keys: Vec::new,
    status: |_, _, _| HubStatus::default(),
};

/// The hub leaves out those that only a link leads to.
fn entries() -> Vec<Entry> {
    let link = |name, check| Entry {
        name,
        section: HubSection::Aside,
        takes: Takes::Data { check, find: |_| None },
        status: |_, _, _| HubStatus { is_empty: true, ..HubStatus::default() },
        ..ENTRY
    };
    vec![
        ENTRY,
        link(BOARD, reading::check_board),
        link(RESULT, |text, catalogue| reading::class_result(text, catalogue).map(drop)),
        link(CHALLENGE, |text, catalogue| reading::challenge(text, catalogue).map(drop)),
    ]
}
