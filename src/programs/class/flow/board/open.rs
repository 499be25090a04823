//! The board that is on the screen, and what its tabs share.

use std::hash::BuildHasher;

use bevy::prelude::*;
use foldhash::fast::FixedState;

use super::standings;
use crate::common::words::t;
use crate::programs::class::flow::saved;
use crate::programs::class::rules::board::{Board, Row};
use crate::programs::class::rules::class_list::list::PupilId;
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::save::{SaveError, Saves};
use crate::shell::dialog::{Choice, Dialog};

#[derive(Resource)]
pub struct OpenBoard {
    pub board: Board,
    pub code: String,
    pub tab: Tab,
    /// Whether Discuss and Pupils show who played how. A board is often on a projector, so it opens
    /// without.
    pub shows_names: bool,
    /// Lines that report on the latest change to the results.
    pub news: Vec<String>,
    /// The corrections that can be taken back, the latest last.
    pub undo_steps: Vec<UndoStep>,
}

/// A result as it was before the teacher renamed, moved or removed it.
pub struct UndoStep {
    pub index: usize,
    pub row: Row,
    /// The pupil who was given the result's name as a spelling.
    pub taught: Option<PupilId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Join,
    Collect,
    Discuss,
    Pupils,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Join, Self::Collect, Self::Discuss, Self::Pupils];

    fn title(self) -> String {
        match self {
            Self::Join => t!("class-tab-join"),
            Self::Collect => t!("class-tab-collect"),
            Self::Discuss => t!("class-tab-discuss"),
            Self::Pupils => t!("class-tab-pupils"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardAction {
    Open(Tab),
    ShowNames(bool),
    /// Opens the review of the row with this index.
    Review(usize),
    /// Offers to rename, move or remove the row with this index.
    Correct(usize),
    Back,
}

impl OpenBoard {
    pub fn new(board: Board, code: String, saves: &Saves) -> Self {
        let mut open = Self {
            board,
            code,
            tab: Tab::Join,
            shows_names: false,
            news: Vec::new(),
            undo_steps: Vec::new(),
        };
        open.follow(saved::teaching(saves));
        if !open.board.rows().is_empty() {
            open.tab = Tab::Collect;
        }
        open
    }

    /// Shows what the save holds, which another window may have changed.
    pub fn follow(&mut self, teaching: &ListsAndBoards) {
        match teaching.board(&self.code) {
            Some(held) => self.board.load(&held.results, teaching.class_of(held)),
            None => self.board.load(&[], None),
        }
    }

    /// Changes the board as the save has it by now, and saves it.
    pub fn change<T>(
        &mut self,
        saves: &mut Saves,
        apply: impl FnOnce(&mut Board, &mut ListsAndBoards) -> T,
    ) -> Result<T, SaveError> {
        let changed = saved::change_teaching(saves, |teaching| {
            self.follow(teaching);
            let result = apply(&mut self.board, teaching);
            if let Some(held) = teaching.board_mut(&self.code) {
                held.results = self.board.to_saved();
            }
            result
        });
        self.follow(saved::teaching(saves));
        changed
    }

    /// The indices of the rows, in an order that tells nothing of who they are or how they played.
    pub fn shuffled(&self) -> Vec<usize> {
        let rows = self.board.rows();
        let mut order: Vec<_> = (0..rows.len()).collect();
        order.sort_by_key(|&index| {
            let record = &rows[index].record;
            FixedState::default().hash_one((&self.code, &record.name, record.mark))
        });
        order
    }

    /// What Discuss and Pupils call each row: its name, or "Pupil 7" while names are hidden.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.board.rows().iter().map(standings::name).collect();
        if !self.shows_names {
            for (index, number) in self.shuffled().into_iter().zip(1usize..) {
                names[index] = t!("class-pupil", number);
            }
        }
        names
    }

    /// The choice that shows the names, or hides them again.
    pub fn names_choice(&self) -> Choice {
        let label = if self.shows_names { t!("class-hide") } else { t!("class-show-names") };
        Choice::new(label, BoardAction::ShowNames(!self.shows_names)).aside()
    }

    /// A tab's dialog, with no title yet. The tabs are its first choices.
    pub fn page(&self, choices: impl IntoIterator<Item = Choice>) -> Dialog {
        let tabs = Tab::ALL.map(|tab| {
            Choice::new(tab.title(), BoardAction::Open(tab)).switch(tab == self.tab).staged()
        });
        let choices: Vec<_> = tabs.into_iter().chain(choices).collect();
        Dialog::question(String::new(), choices).on_escape(BoardAction::Back)
    }
}
