//! The panel of names: a tile for each result, and for each pupil who has none yet. It is put into
//! words when the board changes, not as it is drawn.

use std::cmp::Reverse;

use super::open::{BoardAction, OpenBoard};
use super::standings;
use crate::common::words::t;
use crate::programs::class::flow::phrases;
use crate::programs::class::rules::board::{Board, Row};
use crate::programs::class::rules::class_list::matching::Owner;
use crate::programs::class::rules::name::name_key;

pub struct Roll {
    pub heading: String,
    pub tiles: Vec<Tile>,
    /// The indices of the tiles with the most to say. Every tile is as large as these need.
    pub longest: Vec<usize>,
}

pub struct Tile {
    pub name: String,
    pub note: Option<String>,
    /// The skill, from -100 to 100.
    pub skill: Option<i32>,
    pub badge: Badge,
    pub state: TileState,
    /// Whether it stands out, as its dot does on a chart.
    pub is_marked: bool,
    /// What pressing it does.
    pub action: Option<BoardAction>,
    pub spoken: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TileState {
    HandedIn,
    Missing,
    /// The teacher has yet to say whose it is.
    InDoubt,
}

/// What stands at the right of a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    None,
    Tick,
    /// The skill, in figures.
    Skill,
}

impl Tile {
    pub fn new(name: String, note: Option<String>, state: TileState) -> Self {
        let spoken = match &note {
            Some(value) => t!("labelled", name, value),
            None => name.clone(),
        };
        let badge = if state == TileState::HandedIn { Badge::Tick } else { Badge::None };
        Self { name, note, skill: None, badge, state, is_marked: false, action: None, spoken }
    }

    /// A result's tile, with its skill, which opens its review.
    pub fn of_skill(name: &str, index: usize, row: &Row) -> Self {
        let in_full = phrases::with_remarks(name.into(), &row.score);
        Self {
            spoken: t!("labelled", name = in_full, value = phrases::score_and_skill(&row.score)),
            name: name.into(),
            badge: Badge::None,
            note: None,
            skill: row.score.skill.percent(),
            state: TileState::HandedIn,
            is_marked: false,
            action: Some(BoardAction::Review(index)),
        }
    }
}

pub fn is_in_doubt(board: &Board, row: &Row) -> bool {
    board.class().is_some() && row.owner.is_none()
}

/// "26 of 28 are in".
pub fn heading(board: &Board) -> String {
    let Some(class) = board.class() else {
        return t!("class-roll-count", count = board.rows().len());
    };
    let is_pupils = |row: &&Row| matches!(row.owner, Some(Owner::Pupil(_))) && row.attempt == 1;
    t!(
        "class-roll-out-of",
        count = board.rows().iter().filter(is_pupils).count(),
        all = class.pupils.len()
    )
}

/// The results in doubt, then the class in its list's order, then anybody else by name.
fn in_order_of_list(board: &Board, tile_of: &dyn Fn(usize, &Row) -> Tile) -> Vec<Tile> {
    let mut rows: Vec<_> = board.rows().iter().enumerate().collect();
    rows.sort_by_cached_key(|(_, row)| name_key(&row.name));
    let tiles_of = |owner: Option<Owner>| {
        let own = rows.iter().filter(move |(_, row)| row.owner == owner);
        own.map(|&(index, row)| tile_of(index, row)).collect::<Vec<_>>()
    };
    let mut tiles = tiles_of(None);
    for pupil in board.class().iter().flat_map(|class| &class.pupils) {
        let own = tiles_of(Some(Owner::Pupil(pupil.id)));
        if own.is_empty() {
            tiles.push(Tile::new(
                pupil.name.clone(),
                Some(t!("class-not-yet")),
                TileState::Missing,
            ));
        }
        tiles.extend(own);
    }
    tiles.extend(tiles_of(Some(Owner::Visitor)));
    tiles
}

impl Roll {
    pub fn new(heading: String, tiles: Vec<Tile>) -> Self {
        const MEASURED: usize = 40;
        let length = |tile: &Tile| tile.name.len() + tile.note.as_ref().map_or(0, String::len);
        let mut longest: Vec<_> = (0..tiles.len()).collect();
        longest.sort_by_key(|&index| Reverse(length(&tiles[index])));
        longest.truncate(MEASURED);
        Self { heading, tiles, longest }
    }

    /// Who has handed in and who is missing, with nothing of how they played.
    pub fn of_arrivals(board: &Board) -> Self {
        let tile_of = |index, row: &Row| {
            let (note, state) = match row.owner {
                _ if is_in_doubt(board, row) => (Some(t!("class-in-doubt")), TileState::InDoubt),
                Some(Owner::Visitor) => (Some(t!("class-visitor")), TileState::HandedIn),
                _ => (
                    (!row.score.is_finished).then(|| t!("class-not-finished")),
                    TileState::HandedIn,
                ),
            };
            Tile {
                action: Some(BoardAction::Correct(index)),
                ..Tile::new(standings::name(row), note, state)
            }
        };
        Self::new(heading(board), in_order_of_list(board, &tile_of))
    }

    /// Each result's skill, in no order of rank.
    pub fn of_skills(open: &OpenBoard) -> Self {
        let names = open.names();
        let tile_of = |index: usize, row: &Row| Tile::of_skill(&names[index], index, row);
        let rows = open.board.rows();
        let tiles = match open.shows_names {
            true => in_order_of_list(&open.board, &tile_of),
            false => {
                open.shuffled().into_iter().map(|index| tile_of(index, &rows[index])).collect()
            }
        };
        Self::new(heading(&open.board), tiles)
    }

    /// For a screen reader.
    pub fn in_words(&self) -> Vec<String> {
        let tiles = self.tiles.iter().map(|tile| tile.spoken.clone());
        [self.heading.clone()].into_iter().chain(tiles).collect()
    }
}
