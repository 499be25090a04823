//! Fox: hides in one of some holes, and must run along a tunnel after each wrong guess.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::burrow::{Burrow, Cell, Way};
use crate::programs::puzzles::rules::dealing::sizes::draw_size;
use crate::programs::puzzles::rules::{
    Answer, Dealing, Fact, Host, IndexedMove, Position, Puzzle, Reply, Secrets, Set, ToRecipe,
};

pub const HOST: Host = Host {
    name: "fox",
    levels: [
        "ef-fg",
        "ef-fg-gh",
        "bc-c2g-gk-kl",
        "ae-ef-fg-gh",
        "a2b-ae-bc-bf-cd-cg-e2f-g2f",
        "c2d-g2c-dh-fg-gh-gk-l2h-kl",
        "ab-bc-bf-fg-fj-gk-kl",
        "b2a-ae-c2b-bf-cd-cg-d2h-fj-gh-hl",
    ],
    parse: |parts| Ok(Arc::new(Fox::new(Burrow::parse(parts.required()?)?))),
    numbers_to_text: |numbers| Some(Burrow::from_number(*numbers.first()?).to_string()),
    dealing: Dealing { draw, grades: 1..=100, weight: 20 },
    rota: None,
};

fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    let holes = draw_size(rng, grade, 4..=11);
    Burrow::draw(rng, holes).to_string()
}

/// The possible secrets of a position are the holes where it could be now.
pub struct Fox {
    burrow: Burrow,
    holes: Vec<Cell>,
    secrets: Secrets,
    /// For each hole, those that it can run to.
    exits: Vec<Set>,
}

impl Fox {
    fn new(burrow: Burrow) -> Self {
        let holes = burrow.holes();
        let index = |cell| holes.partition_point(|&hole| hole < cell);
        let mut exits = vec![Set::EMPTY; holes.len()];
        for (from, to) in burrow.runs() {
            exits[index(from)] = exits[index(from)] | Set::only(index(to) as u8);
        }
        Self { secrets: Secrets::counting_from(1, holes.len() as u8), burrow, holes, exits }
    }

    pub fn burrow(&self) -> &Burrow {
        &self.burrow
    }

    /// The number of the hole in `cell`.
    pub fn number_of(&self, cell: Cell) -> i64 {
        self.holes.partition_point(|&hole| hole <= cell) as i64
    }
}

impl Puzzle for Fox {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn facts(&self) -> Vec<Fact> {
        let mut two_way = Vec::new();
        let mut one_way = Vec::new();
        for (&(first, second), way) in &self.burrow().tunnels {
            let [first, second] = [first, second].map(|cell| self.number_of(cell));
            match way {
                Way::Both => two_way.push((first, second)),
                Way::Forward => one_way.push((first, second)),
                Way::Backward => one_way.push((second, first)),
            }
        }
        let two_way = (!two_way.is_empty()).then_some(Fact::Tunnels(two_way));
        let one_way = (!one_way.is_empty()).then_some(Fact::OneWayTunnels(one_way));
        two_way.into_iter().chain(one_way).collect()
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let unsearched = (position.possible - Set::only(guess)).iter();
        let next = unsearched.fold(Set::EMPTY, |next, hole| next | self.exits[usize::from(hole)]);
        vec![Reply { answer: Answer::NotIt, position: Position::of(next) }]
    }

    fn came_from(&self, index: u8) -> Option<Set> {
        let leads_here = |&hole: &u8| self.exits[usize::from(hole)].contains(index);
        Some(self.secrets.all().iter().filter(leads_here).collect())
    }

    /// Looking where it cannot be rules out nothing.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.possible.iter().map(IndexedMove::Guess).collect()
    }
}

impl ToRecipe for Fox {
    fn to_text(&self) -> String {
        self.burrow.to_string()
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.burrow.to_number()]
    }

    fn canonical_form(&self) -> Vec<u64> {
        self.burrow.canonical_form()
    }
}
