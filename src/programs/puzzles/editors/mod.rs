//! How each host's puzzle is changed by hand. Each is one file, and one line in the list.

mod balloons;
mod clues;
mod digits;
mod echo;
pub mod editor;
mod fibber;
mod fox;
mod numbers;
mod toll;
mod warmer;

use editor::Editor;

use super::rules::Host;

/// In the maker's order, which starts with the hosts that have most to change.
pub static EDITORS: &[Editor] = &[
    fox::EDITOR,
    toll::EDITOR,
    balloons::EDITOR,
    warmer::EDITOR,
    echo::EDITOR,
    fibber::EDITOR,
    digits::EDITOR,
    clues::EDITOR,
];

pub fn editor_of(host: &Host) -> &'static Editor {
    EDITORS.iter().find(|editor| editor.host == host).expect("every host has an editor")
}
