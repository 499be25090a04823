//! How a host with no secret chooses its answer.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::puzzle::{Reply, Split};

/// The replies after which a win costs the most, and of those the ones that leave the most secrets.
/// The host draws among them. Empty if the guess is right.
pub fn hardest_replies(solver: &mut Solver, split: &Split) -> Vec<Reply> {
    let mut hardness =
        |reply: &Reply| (solver.cost_needed(reply.position), reply.position.possible.count());
    let rated: Vec<_> = split.replies.iter().map(|reply| (*reply, hardness(reply))).collect();
    let hardest = rated.iter().map(|&(_, hardness)| hardness).max();
    let is_hardest = |&(_, hardness): &(Reply, _)| Some(hardness) == hardest;
    rated.into_iter().filter(is_hardest).map(|(reply, _)| reply).collect()
}
