//! All that a teacher keeps: class lists, and boards.

use serde::Serialize;

use super::class_list::list::ClassList;
use super::class_list::matching::{Matcher, Owner};
use super::saved_board::{SavedBoard, SavedResult};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ListsAndBoards {
    pub class_lists: Vec<ClassList>,
    /// The latest last.
    pub boards: Vec<SavedBoard>,
}

impl ListsAndBoards {
    pub fn class(&self, name: &str) -> Option<&ClassList> {
        self.class_lists.iter().find(|class| class.name == name)
    }

    pub fn class_mut(&mut self, name: &str) -> Option<&mut ClassList> {
        self.class_lists.iter_mut().find(|class| class.name == name)
    }

    pub fn board(&self, code: &str) -> Option<&SavedBoard> {
        self.boards.iter().find(|board| board.code == code)
    }

    pub fn board_mut(&mut self, code: &str) -> Option<&mut SavedBoard> {
        self.boards.iter_mut().find(|board| board.code == code)
    }

    pub fn class_of(&self, board: &SavedBoard) -> Option<&ClassList> {
        self.class(board.class.as_ref()?)
    }

    pub fn boards_of(&self, class: &str) -> impl Iterator<Item = &SavedBoard> {
        self.boards.iter().filter(move |board| board.class.as_deref() == Some(class))
    }

    /// Puts `new` in the place of the class of this name. Each result that had found its pupil stays
    /// with them, whatever the names are now. Those of a pupil who has gone become a visitor's.
    pub fn replace_class(&mut self, name: &str, new: ClassList) {
        let Some(old) = self.class_lists.iter_mut().find(|class| class.name == name) else {
            return;
        };
        let [before, after] = [&*old, &new].map(Matcher::new);
        for board in self.boards.iter_mut().filter(|board| board.class.as_deref() == Some(name)) {
            board.class = Some(new.name.clone());
            let claims: Vec<_> = board.results.iter().map(SavedResult::claim).collect();
            let owners = before.owners(&claims).into_iter().zip(after.owners(&claims));
            for (result, owners) in board.results.iter_mut().zip(owners) {
                result.owner = match owners {
                    (Some(Owner::Pupil(id)), _) if new.pupil(id).is_none() => Some(Owner::Visitor),
                    (Some(was), now) if now != Some(was) => Some(was),
                    _ => result.owner,
                };
            }
        }
        *old = new;
    }

    /// Deletes the list, and its boards with it.
    pub fn delete_class(&mut self, name: &str) {
        self.class_lists.retain(|class| class.name != name);
        self.boards.retain(|board| board.class.as_deref() != Some(name));
    }
}
