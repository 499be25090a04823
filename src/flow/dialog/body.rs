//! What a dialog holds besides words, fields and choices.

use std::sync::Arc;

use crate::flow::guess::report::Report;
use crate::flow::stats::StatsPage;
use crate::flow::{connect_three, hub, lab, time_out};
use crate::rules::connect_three::Board;
use crate::rules::count_it::Colour;
use crate::rules::guess::GuessesLeft;
use crate::rules::test_frame::Histogram;
use crate::rules::time_out::Round;

#[derive(Clone)]
pub enum Body {
    Nothing,
    Hub,
    Guesses { left: GuessesLeft, allowed: GuessesLeft },
    Report(Report),
    Stats(Arc<StatsPage>),
    Sheet(Arc<Sheet>),
    Round(Box<Round>),
    Board(Board),
    Counter(String, Colour),
    Histogram(Arc<Histogram>),
}

impl Body {
    /// The same in plain text.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Nothing | Self::Guesses { .. } => Vec::new(),
            Self::Hub => hub::menu(),
            Self::Report(report) => report.lines(),
            Self::Stats(page) => page.lines(),
            Self::Sheet(sheet) => sheet.rows.iter().map(|row| row.join(", ")).collect(),
            Self::Board(board) => connect_three::rows(*board),
            Self::Counter(number, _) => vec![number.clone()],
            Self::Histogram(histogram) => lab::band_verdict(histogram).into_iter().collect(),
            Self::Round(round) => {
                vec![time_out::round::place(round), time_out::round::blanks(round)]
            }
        }
    }
}

/// A table of plain text.
pub struct Sheet {
    /// Each column's heading, and its share of the width.
    pub columns: &'static [(&'static str, f32)],
    pub rows: Vec<Vec<String>>,
    pub marked: Option<usize>,
}

/// An illustration. The dialog's words tell the same story.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    Grades,
    Inbox,
    Kettle,
    Locked,
    Unlocked,
}
