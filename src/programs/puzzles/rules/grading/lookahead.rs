//! How far ahead one must look, along a best line of play.

use super::glance::{apparent_cost, tempting_splits};
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::Split;
use crate::programs::puzzles::rules::solving::adversary::hardest_replies;
use crate::programs::puzzles::rules::solving::solver::Solver;

/// How far one must look for every move that then seems best to be so.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lookahead {
    OneMove,
    TwoMoves,
    Further,
}

/// The lookahead that each move of one best line needs.
pub fn along_best_line(solver: &mut Solver) -> Vec<Lookahead> {
    let mut line = Vec::new();
    let mut next = Some(solver.puzzle().start());
    while let Some(position) = next {
        let needed = solver.cost_needed(position);
        let mut splits = solver.splits(position);
        splits.sort_by_key(apparent_cost);
        let Some(best) = splits.iter().find(|split| solver.can_win_by(split, needed)) else {
            break;
        };
        line.push(at(solver, position, needed));
        next = hardest_replies(solver, best).first().map(|reply| reply.position);
    }
    line
}

fn at(solver: &mut Solver, position: Position, needed: u8) -> Lookahead {
    let splits = tempting_splits(solver, position);
    let mut is_enough = |judge: fn(&mut Solver, &Split) -> u8| {
        let costs: Vec<u8> = splits.iter().map(|split| judge(solver, split)).collect();
        let least = costs.iter().min();
        let mut favourites = splits.iter().zip(&costs).filter(|&(_, cost)| Some(cost) == least);
        favourites.all(|(split, _)| solver.can_win_by(split, needed))
    };
    if is_enough(|_, split| apparent_cost(split)) {
        Lookahead::OneMove
    } else if is_enough(apparent_cost_of_two_moves) {
        Lookahead::TwoMoves
    } else {
        Lookahead::Further
    }
}

fn apparent_cost_of_two_moves(solver: &mut Solver, split: &Split) -> u8 {
    let then = split.replies.iter().filter_map(|reply| {
        tempting_splits(solver, reply.position).iter().map(apparent_cost).min()
    });
    split.cost + then.max().unwrap_or(0)
}
