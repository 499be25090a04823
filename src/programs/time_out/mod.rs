//! Time Out: five words, letter by letter, in one minute.

mod flow;
mod rules;
mod section;
#[cfg(feature = "window")]
mod view;

use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::save::SectionType;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, Program, StartReader, TerminalMenu};

pub const PROGRAM: Program = Program {
    entries: || vec![ENTRY],
    flow: flow::plugin,
    #[cfg(feature = "window")]
    view: view::plugin,
    sections: &[
        SectionType::of::<section::BestRound>(),
        SectionType::of::<section::RecentAnswers>(),
    ],
    ..Program::EMPTY
};

const ENTRY: Entry = Entry {
    name: "time-out",
    title: || t!("time-out-title"),
    blurb: || t!("time-out-blurb"),
    picture: PICTURE,
    section: HubSection::More,
    terminal: TerminalMenu::Absent,
    start: StartReader::CODE,
    screen: flow::SCREEN,
    status: |_, player, _| {
        let best = flow::scores::best_of(player);
        HubStatus::noting(best.map(|best| t!("time-out-best", points = best.points)))
    },
    keys: || vec![[t!("time-out-key-letters"), t!("time-out-key-letters-do")]],
};

const PICTURE: Picture = &[
    Block([-10.0, -50.0, 10.0, -39.0], 4.0, Mist),
    Hoop([-42.0, -36.0, 42.0, 48.0], 11.0, Coral),
    Line(
        &[(-35.5, 15.0), (-36.0, -1.0), (-29.0, -16.0), (-16.0, -27.0), (0.0, -30.5)],
        11.5,
        DeepViolet,
    ),
    Glyphs([0.0, 6.0, 30.0], "42", Cream),
];
