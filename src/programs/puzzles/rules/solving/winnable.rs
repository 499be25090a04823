//! Whether a puzzle can be won at all, however long it takes. Positions may repeat, so no search to
//! a depth can tell that it cannot.

use super::solver::{PositionMap, Solver};
use crate::programs::puzzles::rules::model::puzzle::Split;

pub fn is_winnable(solver: &mut Solver) -> bool {
    let start = solver.puzzle().start();
    if solver.puzzle().can_try_each() {
        return true;
    }
    // Every position that play can reach is unproved, until a step leads from it to won ones alone.
    let mut unproved = reachable(solver);
    loop {
        let wins = |split: &Split| {
            split.replies.iter().all(|reply| !unproved.contains_key(&reply.position))
        };
        let won: Vec<_> = unproved
            .iter()
            .filter(|(_, splits)| splits.iter().any(wins))
            .map(|(&position, _)| position)
            .collect();
        if won.is_empty() {
            return !unproved.contains_key(&start);
        }
        for position in won {
            unproved.remove(&position);
        }
    }
}

fn reachable(solver: &mut Solver) -> PositionMap<Vec<Split>> {
    let mut found = PositionMap::default();
    let mut waiting = vec![solver.puzzle().start()];
    while let Some(position) = waiting.pop() {
        if found.contains_key(&position) {
            continue;
        }
        let is_over = solver.puzzle().is_dead_end(position) || solver.has_given_up();
        let splits = if is_over { Vec::new() } else { solver.splits(position) };
        waiting.extend(splits.iter().flat_map(|split| &split.replies).map(|reply| reply.position));
        found.insert(position, splits);
    }
    found
}
