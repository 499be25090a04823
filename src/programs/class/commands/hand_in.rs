//! `hunch class hand-in`, and `hunch class play --hand-in`.

use std::io::{self, Write};

use crate::cli::saves;
use crate::common::assignment::Assignment;
use crate::common::text::quoted;
use crate::common::words::t;
use crate::programs::class::flow::pupil::joining::is_named;
use crate::programs::class::flow::pupil::{device_results, hand_in_now, handout};
use crate::programs::class::flow::saved;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::command_error::{CommandError, complain};
use crate::shell::dialog::Recipient;
use crate::shell::settings::page_url;

pub fn all(catalogue: Catalogue) -> Result<(), CommandError> {
    let mut saves = saves::open(catalogue)?;
    let page = page_url::of(&saves);
    let lines = device_results::all_links(&mut saves, catalogue, page.as_ref());
    if lines.is_empty() {
        complain(&t!("class-none-played"));
    }
    Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

/// Prints the latest result of this name, finished or not. A name that has not begun is refused:
/// after a slip in typing it, an empty result would pass for the pupil's work.
pub fn one(game: &Assignment, name: &str, catalogue: Catalogue) -> Result<(), CommandError> {
    let mut saves = saves::open(catalogue)?;
    saved::mark_unfinished(&mut saves, catalogue);
    let Some(record) = saved::sessions(&saves, game).find(is_named(name)) else {
        return Err(CommandError::Failed(t!("class-not-begun", name = quoted(name))));
    };
    if let Some(progress) = hand_in_now::progress(&record, catalogue) {
        _ = writeln!(io::stderr(), "{progress}");
    }
    let link = handout::link(&record, Recipient::Teacher, catalogue, page_url::of(&saves).as_ref());
    Ok(writeln!(io::stdout(), "{}", handout::result_line(&link))?)
}
