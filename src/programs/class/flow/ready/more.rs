//! Something more for a pupil who has finished a lesson's game.

use super::lesson::Lesson;
use crate::common::words::t;
use crate::shell::dialog::{Choice, Dialog};

/// The answer that opens an address, which is given without its `#`.
pub struct OpenAddress(pub &'static str);

/// Adds the lesson's suggestion to a pupil's last screen, with a button that opens it.
pub fn with_more(dialog: Dialog, lesson: Option<&Lesson>) -> Dialog {
    let Some(lesson) = lesson else { return dialog };
    let open = Choice::new(t!("plan-try-it"), OpenAddress(lesson.more_address));
    dialog.line(t!("plan-more-for-pupil", more = (lesson.more)())).offering([open])
}
