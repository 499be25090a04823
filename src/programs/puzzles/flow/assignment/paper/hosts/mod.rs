//! Each host's puzzle on paper. Each is one file, and one line in the list.

mod balloons;
mod clues;
mod digits;
mod echo;
mod fibber;
mod fox;
mod toll;
mod warmer;

use super::host_sheet::HostSheet;
use crate::programs::puzzles::rules::Host;

static SHEETS: &[HostSheet] = &[
    balloons::SHEET,
    warmer::SHEET,
    echo::SHEET,
    fibber::SHEET,
    digits::SHEET,
    clues::SHEET,
    fox::SHEET,
    toll::SHEET,
];

pub fn sheet_of(host: &Host) -> &'static HostSheet {
    SHEETS.iter().find(|sheet| sheet.host == host).expect("every host has a sheet")
}
