//! What the Devious host says up front.

use crate::flow::dialog::Dialog;
use crate::rules::guess::devious::LEVELS;

pub fn rules() -> Dialog {
    Dialog::notice("I play dirty")
        .line("I pick no secret. I give the answer that leaves the most numbers, and I give in only when one is left. But I never lie.")
        .line(format!(
            "You get just enough guesses for perfect play. A win moves you up a level, and there are {}.",
            LEVELS.len()
        ))
}
