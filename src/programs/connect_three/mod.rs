//! Connect Three: three in a row, against the host or a friend.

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
    name: "connect-three",
    title: || t!("connect-three-title"),
    blurb: || t!("connect-three-blurb"),
    picture: PICTURE,
    section: HubSection::More,
    terminal: TerminalMenu::Number(6),
    start: StartReader::CODE,
    screen: flow::SCREEN,
    status: |_, _, _| Default::default(),
    keys: || {
        vec![
            [t!("connect-key-digits"), t!("connect-key-digits-do")],
            [t!("key-arrows"), t!("connect-key-arrows-do")],
        ]
    },
};

const PICTURE: Picture = &[
    Block([-46.0, -46.0, -18.0, -18.0], 6.0, Green),
    Block([-14.0, -46.0, 14.0, -18.0], 6.0, DeepViolet),
    Block([18.0, -46.0, 46.0, -18.0], 6.0, DeepViolet),
    Block([-46.0, -14.0, -18.0, 14.0], 6.0, DeepViolet),
    Block([-14.0, -14.0, 14.0, 14.0], 6.0, Green),
    Block([18.0, -14.0, 46.0, 14.0], 6.0, DeepViolet),
    Block([-46.0, 18.0, -18.0, 46.0], 6.0, DeepViolet),
    Block([-14.0, 18.0, 14.0, 46.0], 6.0, DeepViolet),
    Block([18.0, 18.0, 46.0, 46.0], 6.0, Green),
    Glyphs([-32.0, -32.0, 22.0], "X", Dark),
    Glyphs([0.0, 0.0, 22.0], "X", Dark),
    Glyphs([32.0, 32.0, 22.0], "X", Dark),
    Glyphs([32.0, -32.0, 22.0], "O", White),
    Glyphs([-32.0, 0.0, 22.0], "O", White),
];
