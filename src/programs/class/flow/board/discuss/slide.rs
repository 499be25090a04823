//! The dialog of one step of a discussion.

use super::illustration::Illustration;
use super::questions::{self, Question};
use super::stepping::Discussion;
use crate::common::words::t;
use crate::programs::class::flow::board::open::{BoardAction, OpenBoard};
use crate::programs::class::flow::board::roll::Roll;
use crate::programs::class::flow::ready::Figure;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::chart::step::{self, Step};
use crate::programs::class::rules::chart::turn::ChartTurn;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Body, Choice, Dialog};

pub struct Slide {
    /// Which question this is, and what its chart shows.
    pub header: String,
    pub ask: String,
    /// `None` until it is revealed.
    pub answer: Option<String>,
    pub illustration: Option<Illustration>,
    /// The steps that the arrow keys take. Neither goes round at an end.
    pub next: Option<Step>,
    pub previous: Option<Step>,
    pub roll: Roll,
    /// What each row is called.
    pub names: Vec<String>,
    pub reviewed: Option<usize>,
}

impl Body for Slide {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.header.clone(), self.ask.clone()];
        lines.extend(self.answer.clone());
        if let Some(shown) = &self.illustration {
            lines.extend([shown.caption.clone(), shown.description.clone()]);
        }
        lines.extend(self.roll.in_words());
        lines
    }

    fn is_long(&self) -> bool {
        true
    }
}

pub fn dialog(open: &mut OpenBoard, discussion: &Discussion, catalogue: Catalogue) -> Dialog {
    let turns = step::turns(&open.board);
    let mut questions = questions::of(&open.board, &turns, catalogue);
    let all = questions.len();
    let step = discussion.step.within(all, &turns);
    let Question { ask, answer, figure } =
        step.detour.map_or_else(|| questions.swap_remove(step.question), Question::about);
    let illustration = Illustration::of(figure, &mut open.board, step.is_revealed);
    let answer = answer.or_else(|| Some(illustration.as_ref()?.finding.clone()));
    let progress = t!("discuss-progress", number = step.question + 1, all);
    let header = match &illustration {
        Some(shown) if step.detour.is_some() => shown.title.clone(),
        Some(shown) => t!("discuss-header", progress, chart = shown.title),
        None => progress,
    };
    let next = step.next(all, &turns);
    let previous = step.previous(all, &turns);
    let label = match next {
        None => t!("discuss-again"),
        Some(_) if !step.is_revealed => t!("discuss-reveal"),
        Some(_) if step.detour.is_some() => t!("next"),
        Some(_) => t!("discuss-next"),
    };
    // The choices that come and go are last, so that the others keep the focus.
    let mut choices =
        vec![Choice::new(label, next.unwrap_or_default()).main(), open.names_choice()];
    choices.extend(detours(&open.board, step, figure, &turns).into_iter().map(Choice::staged));
    choices.extend(previous.map(|previous| Choice::new(t!("discuss-previous"), previous)));
    let mut roll = Roll::of_skills(open);
    for tile in &mut roll.tiles {
        tile.is_marked =
            discussion.reviewed.is_some_and(|row| tile.action == Some(BoardAction::Review(row)));
    }
    open.page(choices).body(Slide {
        header,
        ask,
        answer: answer.filter(|_| step.is_revealed),
        illustration,
        next,
        previous,
        roll,
        names: open.names(),
        reviewed: discussion.reviewed,
    })
}

/// The choices that leave the questions for any round and turn, and come back.
fn detours(board: &Board, step: Step, figure: Figure, turns: &[ChartTurn]) -> Vec<Choice> {
    let to = |label, detour| Choice::new(label, Step { detour, is_revealed: false, ..step });
    let Some(shown) = step.detour else {
        let start = match figure {
            Figure::Turn { round, turn } => ChartTurn { round, turn },
            _ => ChartTurn::default(),
        };
        return vec![to(t!("discuss-every-guess"), Some(start))];
    };
    let mut choices = vec![to(t!("discuss-questions"), None)];
    let round = (shown.round + 1) % board.judges.len();
    if round != shown.round {
        choices.push(to(board.judges[round].title(), Some(ChartTurn { round, turn: 0 })));
    }
    let turn = (shown.turn + 1) % turns.iter().filter(|it| it.round == shown.round).count().max(1);
    if turn != shown.turn {
        choices.push(to(t!("class-next-guess"), Some(ChartTurn { turn, ..shown })));
    }
    choices
}
