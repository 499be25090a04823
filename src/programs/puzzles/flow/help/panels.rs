//! The body of the review: the player's move beside a better one, each with its piles in words.

use std::cmp::Reverse;
use std::sync::Arc;

use super::hints;
use crate::common::words::{either, sentence, t};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{
    Answer, Attempt, Fit, Host, Move, Pile, Puzzle, Reason, Review, Sorting, Unit,
};
use crate::shell::dialog::Body;

/// A move with more piles shows the hardest, and sums up the others.
const MOST_PILES: usize = 3;

pub struct Comparison {
    pub host: &'static Host,
    pub puzzle: Arc<dyn Puzzle>,
    pub slip: Panel,
    pub better: Panel,
}

pub struct Panel {
    pub heading: String,
    pub played: Move,
    /// The move in words: a number, or a card's question.
    pub label: String,
    /// Names other moves that were as good.
    pub alternatives: Option<String>,
    pub rows: Vec<Row>,
}

pub enum Row {
    Pile(PileRow),
    Remark(String),
}

pub struct PileRow {
    /// The answer, and how many it leaves.
    pub heading: String,
    /// Empty if the rows after this one show them.
    pub secrets: Vec<(i64, Fit)>,
    /// The guess that the next answer will depend on, if the host remembers one.
    pub last_guess: Option<i64>,
    /// `None` if the pile loses at once.
    pub tally: Option<Tally>,
    /// The tally in words.
    pub verdict: String,
    listing: Vec<String>,
}

/// What a pile costs, against what there was to spend.
#[derive(Clone, Copy)]
pub struct Tally {
    /// The move's own price, where prices differ. Otherwise it is 0, and is left out of `budget`.
    pub paid: u8,
    pub needs: u8,
    pub budget: u8,
}

impl PileRow {
    pub fn is_on_target(&self) -> bool {
        self.tally.is_some_and(|tally| tally.paid + tally.needs <= tally.budget)
    }
}

impl Comparison {
    pub fn of(attempt: &Attempt, review: &Review) -> Self {
        let board = attempt.board_before(review.turn);
        let mut better = Panel::of(attempt, t!("review-better"), &review.best);
        let named = phrases::better_moves(board, review);
        if let [_, others @ ..] = &named[..]
            && !others.is_empty()
        {
            better.alternatives = Some(t!("review-just-as-good", moves = either(others)));
        }
        if review.best.next.is_none() {
            let why = match review.hint.reason {
                // That reason would bring in a third move, which the review does not show.
                Reason::LooksAhead { tempting } if tempting != review.played => t!("review-enough"),
                _ => hints::why(&review.hint, board),
            };
            better.rows.push(Row::Remark(why));
        }
        let heading = match review.played {
            Move::Guess(_) => t!("review-you-guessed"),
            Move::Ask(_) => t!("review-you-asked"),
        };
        Self {
            host: attempt.level().host(),
            puzzle: attempt.puzzle().clone(),
            slip: Panel::of(attempt, heading, &review.slip),
            better,
        }
    }

    pub fn piles(&self) -> impl Iterator<Item = &PileRow> {
        self.slip.rows.iter().chain(&self.better.rows).filter_map(|row| match row {
            Row::Pile(pile) => Some(pile),
            Row::Remark(_) => None,
        })
    }
}

impl Body for Comparison {
    fn lines(&self) -> Vec<String> {
        [&self.slip, &self.better].into_iter().flat_map(Panel::lines).collect()
    }
}

impl Panel {
    fn of(attempt: &Attempt, heading: String, sorting: &Sorting) -> Self {
        let card = attempt.board().hand().find(|held| held.ask == sorting.played);
        let label = match card {
            Some(held) => phrases::question(held.card),
            None => phrases::played(attempt.board(), sorting.played),
        };
        Self {
            heading,
            played: sorting.played,
            label,
            alternatives: None,
            rows: rows(attempt, sorting),
        }
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![t!("labelled", name = self.heading, value = self.label)];
        lines.extend(self.alternatives.iter().map(|words| format!("  {words}")));
        lines.extend(self.rows.iter().map(|row| match row {
            Row::Pile(pile) => format!("  {}", pile.in_words()),
            Row::Remark(words) => format!("  {words}"),
        }));
        lines
    }
}

impl PileRow {
    fn of(attempt: &Attempt, sorting: &Sorting, pile: &Pile) -> Self {
        let board = attempt.board_at(pile.position);
        let answer = answer_in_short(sorting.played, pile.answer);
        let mut heading = t!("review-pile", answer, count = pile.count());
        // What a host remembers from the start, such as its balloons, cannot be a guess.
        let remembers_guess = attempt.board_before(0).reminder().is_none();
        let last_guess = if remembers_guess { board.reminder() } else { None };
        if !remembers_guess && pile.needs.is_some() {
            let host = attempt.level().host().name;
            let reminder = t!("puzzle-reminder", host, number = board.reminder().unwrap_or(0));
            heading = format!("{heading} {reminder}");
        }
        let tally = pile.needs.map(|needs| match attempt.unit() {
            Unit::Guesses => Tally { paid: 0, needs, budget: sorting.budget_after() },
            Unit::Coins => Tally { paid: sorting.cost, needs, budget: sorting.budget },
        });
        let verdict = verdict(attempt.unit(), sorting, pile);
        let mut row =
            Self { heading, secrets: Vec::new(), last_guess, tally, verdict, listing: Vec::new() };
        if sorting.next.is_none() {
            row.secrets = board.tiles().filter(|&(_, fit)| fit != Fit::RuledOut).collect();
            row.listing = phrases::remaining_numbers(board);
        }
        row
    }

    pub fn in_words(&self) -> String {
        let verdict = sentence(&self.verdict);
        let sentences = [&self.heading].into_iter().chain(&self.listing).chain([&verdict]);
        sentences.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

fn rows(attempt: &Attempt, sorting: &Sorting) -> Vec<Row> {
    let mut piles: Vec<_> = sorting.piles.iter().collect();
    let mut others = Vec::new();
    if piles.len() > MOST_PILES {
        piles.sort_by_key(|pile| Reverse((pile.needs.unwrap_or(u8::MAX), pile.count())));
        others = piles.split_off(MOST_PILES - 1);
    }
    let mut rows: Vec<_> =
        piles.iter().map(|pile| Row::Pile(PileRow::of(attempt, sorting, pile))).collect();
    if let Some(needs) = others.first().and_then(|hardest| hardest.needs) {
        let most = others.iter().map(|pile| pile.count()).max().unwrap_or_default();
        let needs = phrases::amount(attempt.unit(), needs.into());
        rows.push(Row::Remark(t!("review-other-piles", piles = others.len(), most, needs)));
    }
    if let Some(next) = &sorting.next {
        let played = phrases::played(attempt.board(), next.played);
        rows.push(Row::Remark(t!("review-then", next = played)));
        rows.extend(self::rows(attempt, next));
    }
    rows
}

fn verdict(unit: Unit, sorting: &Sorting, pile: &Pile) -> String {
    let Some((needs, excess)) = pile.needs.zip(sorting.excess(pile)) else {
        return t!("review-pile-lost");
    };
    let cost = match unit {
        Unit::Guesses => t!("review-needs", amount = phrases::amount(unit, needs.into())),
        Unit::Coins => {
            t!("review-costs", price = sorting.cost, needs, total = sorting.cost + needs)
        }
    };
    if excess == 0 { cost } else { t!("review-too-many", cost, excess) }
}

/// The part of an answer that tells its pile from the others.
pub fn answer_in_short(played: Move, answer: Answer) -> String {
    match answer {
        Answer::Clue { is_true: true, .. } => t!("yes"),
        Answer::Clue { is_true: false, .. } => t!("no"),
        Answer::Late { guess, direction } => phrases::direction(guess, direction),
        _ => phrases::answer_to(played, answer),
    }
}
