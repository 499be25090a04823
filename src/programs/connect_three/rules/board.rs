//! The board, and when a game on it is over.

use std::fmt;

/// Boxes are numbered from 0, in reading order.
pub const BOXES: usize = 9;

pub type Line = [usize; 3];

const LINES: [Line; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Win(Side, Line),
    Draw,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board([Option<Side>; BOXES]);

impl Board {
    pub fn mark(self, place: usize) -> Option<Side> {
        self.0[place]
    }

    pub fn turn(self) -> Side {
        if self.free().count() % 2 == 1 { Side::X } else { Side::O }
    }

    pub(super) fn free(self) -> impl Iterator<Item = usize> {
        (0..BOXES).filter(move |&place| self.0[place].is_none())
    }

    /// The board after a move, unless the box is taken or the game is over.
    pub fn after(self, place: usize) -> Option<Self> {
        let is_allowed = self.0.get(place)?.is_none() && self.ending().is_none();
        is_allowed.then(|| self.marked(place, self.turn()))
    }

    pub(super) fn marked(mut self, place: usize, side: Side) -> Self {
        self.0[place] = Some(side);
        self
    }

    pub fn ending(self) -> Option<Ending> {
        let win = LINES.into_iter().find_map(|line @ [first, second, third]| {
            let side = self.0[first]?;
            (self.0[second] == Some(side) && self.0[third] == Some(side))
                .then_some(Ending::Win(side, line))
        });
        win.or_else(|| self.free().next().is_none().then_some(Ending::Draw))
    }
}

/// How the boards so far have ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub x: usize,
    pub o: usize,
    pub draws: usize,
}

impl Tally {
    pub fn add(&mut self, ending: Ending) {
        match ending {
            Ending::Win(Side::X, _) => self.x += 1,
            Ending::Win(Side::O, _) => self.o += 1,
            Ending::Draw => self.draws += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(board: Board, tally: &mut Tally) {
        if let Some(ending) = board.ending() {
            tally.add(ending);
        }
        (0..BOXES).filter_map(|place| board.after(place)).for_each(|next| walk(next, tally));
    }

    #[test]
    fn the_whole_tree_has_255168_games() {
        let mut tally = Tally::default();
        walk(Board::default(), &mut tally);
        assert_eq!(tally, Tally { x: 131_184, o: 77_904, draws: 46_080 });
    }
}
