//! The teacher's key: each puzzle's target, its best first moves, and a best plan.

use super::host_sheet::heading;
use super::hosts::sheet_of;
use crate::common::paper::html::Html;
use crate::common::paper::plan::Plan;
use crate::common::paper::tables::table;
use crate::common::words::t;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::solving::hint::plainest_best;
use crate::programs::puzzles::rules::{Answer, Attempt, Board, Direction, Position, Solver};

pub fn of(attempts: &mut [Attempt]) -> Html {
    let mut html = Html::default();
    html.text("p.note", &t!("paper-plan-how"));
    for (number, attempt) in (1..).zip(attempts) {
        let sheet = sheet_of(attempt.level().host());
        let plan = best_plan(attempt);
        let mut section = heading(number, attempt);
        section.append(&sheet.picture(attempt.board()));
        section.text("p.strong", &t!("solve-best", moves = best_first_moves(attempt)));
        if plan.is_tall() {
            html.nest("section", &section).append(&plan.to_html());
        } else {
            html.nest("section", section.append(&plan.to_html()));
        }
        // Who plays alone marks what is possible after each move, which the line lists.
        if !plan.fits_whole() || !sheet.is_for_two {
            html.nest("section", &hardest_line(attempt));
        }
    }
    html
}

fn best_first_moves(attempt: &mut Attempt) -> String {
    let best = attempt.moves_on_target();
    let board = attempt.board();
    if best.len() == attempt.puzzle().steps().len() {
        return t!("paper-any-move");
    }
    let guesses: Vec<_> = best.iter().filter_map(|played| played.guess()).collect();
    let mut moves = phrases::runs(board, &guesses);
    moves.extend(best[guesses.len()..].iter().map(|&card| phrases::played(board, card)));
    moves.join(", ")
}

fn best_plan(attempt: &Attempt) -> Plan {
    plan_from(attempt.puzzle().start(), &mut attempt.level().solver(), attempt.board())
}

fn plan_from(position: Position, solver: &mut Solver, board: Board) -> Plan {
    let best = plainest_best(solver, position);
    let mut after = Vec::new();
    for reply in best.replies {
        after.push((in_short(reply.answer), plan_from(reply.position, solver, board)));
    }
    Plan { played: phrases::played(board, solver.puzzle().move_of(best.step)), after }
}

/// An answer without the move, which stands beside it.
fn in_short(answer: Answer) -> String {
    match answer {
        Answer::Correct | Answer::Clue { is_true: true, .. } => t!("yes"),
        Answer::NotIt | Answer::Clue { is_true: false, .. } => t!("no"),
        Answer::Direction(Direction::TooHigh) => t!("tile-too-high"),
        Answer::Direction(Direction::TooLow) => t!("tile-too-low"),
        Answer::Late { guess, direction } => phrases::direction(guess, direction),
        Answer::Warmer => t!("puzzle-if-warmer"),
        Answer::Colder => t!("puzzle-if-colder"),
        Answer::JustAsFar => t!("puzzle-if-just-as-far"),
        Answer::Places { in_place, out_of_place } => t!("digits-row", in_place, out_of_place),
    }
}

/// Best play against the hardest answers. It plays the attempt to its end.
fn hardest_line(attempt: &mut Attempt) -> Html {
    let mut rows = Vec::new();
    while let Ok(hint) = attempt.hint()
        && let Ok(answer) = attempt.play(hint.best)
    {
        let board = attempt.board();
        let left = phrases::runs(board, &board.possible()).join(", ");
        let left = if answer == Answer::Correct { String::new() } else { left };
        rows.push(vec![phrases::played(board, hint.best), in_short(answer), left]);
    }
    let headings = [t!("paper-guess"), t!("paper-answer"), t!("paper-possible")];
    let mut html = Html::default();
    html.text("h3", &t!("paper-hardest")).append(&table("table", &headings, &rows));
    html
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::puzzles::hosts::HOSTS;
    use crate::programs::puzzles::rules::{HelpPolicy, IndexedMove, Level};

    /// Follows the printed words through the rules, and returns the most that they can cost.
    fn worst_cost(plan: &Plan, position: Position, attempt: &Attempt) -> usize {
        let puzzle = attempt.puzzle();
        let is_named = |&step: &IndexedMove| {
            phrases::played(attempt.board(), puzzle.move_of(step)) == plan.played
        };
        let split = puzzle.split(position, puzzle.steps().into_iter().find(is_named).unwrap());
        assert!(!puzzle.can_lose_at_once(&split));
        let costs = split.replies.iter().map(|reply| {
            let said = in_short(reply.answer);
            let (_, next) = plan.after.iter().find(|(answer, _)| *answer == said).unwrap();
            worst_cost(next, reply.position, attempt)
        });
        usize::from(split.cost) + costs.max().unwrap_or(0)
    }

    #[test]
    fn the_plan_of_every_level_meets_the_target_whatever_the_answers() {
        for level in HOSTS.iter().flat_map(Level::all_of) {
            let attempt = Attempt::new(level.clone(), HelpPolicy::Free);
            let cost = worst_cost(&best_plan(&attempt), attempt.puzzle().start(), &attempt);
            assert_eq!(cost, attempt.target(), "{level}");
        }
    }
}
