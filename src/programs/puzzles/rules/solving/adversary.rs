//! How a host with no secret chooses its answer.

use rand::Rng;

use super::solver::Solver;
use crate::common::random::pick;
use crate::programs::puzzles::rules::model::answer::Answer;
use crate::programs::puzzles::rules::model::host::Reply;
use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::model::position::{Memory, Position};

/// The reply after which the most guesses are needed, and how many that is. Ties go to the reply
/// that leaves the most secrets, and then to `rng`.
pub(crate) fn hardest_reply(
    solver: &mut Solver,
    position: Position,
    step: IndexedMove,
    rng: &mut impl Rng,
) -> (Reply, u8) {
    let replies = solver.puzzle().fitting_replies(position, step);
    let mut hardness = |after: Position| (solver.guesses_needed(after), after.possible().count());
    let mut rated: Vec<_> =
        replies.into_iter().map(|reply| (reply, hardness(reply.position))).collect();
    let Some(hardest) = rated.iter().map(|&(_, hardness)| hardness).max() else {
        return (Reply { answer: Answer::Correct, position: found(position) }, 0);
    };
    rated.retain(|&(_, hardness)| hardness == hardest);
    let &(reply, (guesses_needed, _)) = pick(rng, &rated);
    (reply, guesses_needed)
}

/// The position once its one secret has been guessed: no answer is on its way any more.
fn found(position: Position) -> Position {
    match position.memory {
        Memory::Unanswered(_) => Position { memory: Memory::Nothing, ..position },
        Memory::Nothing | Memory::BalloonsLeft(_) | Memory::ComparedWith(_) => position,
    }
}
