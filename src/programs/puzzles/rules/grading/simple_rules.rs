//! The rules of thumb that a puzzle must defeat to count as hard.

use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::Split;
use crate::programs::puzzles::rules::solving::adversary::hardest_replies;
use crate::programs::puzzles::rules::solving::solver::Solver;

#[derive(Debug, Clone, Copy)]
enum Rule {
    Middle,
    FirstThatFits,
    Cheapest,
    EvenestThatFits,
    /// Of any moves, the most even split. One that could be right wins a tie.
    EvenestHopeful,
    Evenest,
}

/// Which end of the numbers a rule rounds towards, or takes a tie from.
#[derive(Debug, Clone, Copy)]
enum End {
    Low,
    High,
}

const RULES: [Rule; 6] = [
    Rule::Middle,
    Rule::FirstThatFits,
    Rule::Cheapest,
    Rule::EvenestThatFits,
    Rule::EvenestHopeful,
    Rule::Evenest,
];

/// Whether some rule meets the target, given luck with the host's ties.
pub fn any_wins(solver: &mut Solver) -> bool {
    let start = solver.puzzle().start();
    let mut wins_from_either_end =
        |rule| [End::Low, End::High].into_iter().any(|end| wins(solver, start, rule, end));
    RULES.into_iter().any(&mut wins_from_either_end)
}

fn wins(solver: &mut Solver, position: Position, rule: Rule, end: End) -> bool {
    let mut splits = solver.splits(position);
    if let End::High = end {
        splits.reverse();
    }
    let Some(split) = rule.choose(&splits, position) else { return false };
    let needed = solver.cost_needed(position);
    if !solver.can_win_by(split, needed) {
        return false;
    }
    let replies = hardest_replies(solver, split);
    replies.is_empty() || replies.iter().any(|reply| wins(solver, reply.position, rule, end))
}

impl Rule {
    /// Of equal moves, it takes the first.
    fn choose(self, splits: &[Split], position: Position) -> Option<&Split> {
        let mut fitting = splits.iter().filter(|split| split.could_be_right(position));
        match self {
            Self::Middle => fitting.nth(usize::from(position.possible.count() - 1) / 2),
            Self::FirstThatFits => fitting.next(),
            Self::Cheapest => fitting.min_by_key(|split| split.cost),
            Self::EvenestThatFits => fitting.min_by_key(|split| split.most_left()),
            Self::EvenestHopeful => splits
                .iter()
                .min_by_key(|split| (split.most_left(), !split.could_be_right(position))),
            Self::Evenest => splits.iter().min_by_key(|split| split.most_left()),
        }
    }
}
