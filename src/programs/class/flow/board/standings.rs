//! A board's table and chart, in words. They are worked out when the board changes, not as it is drawn.

use crate::common::assignment::Judged;
use crate::common::words::{percent, t};
use crate::programs::class::flow::phrases;
use crate::programs::class::rules::board::{Board, Row};
use crate::programs::class::rules::chart::{Chart, ChartTurn, Column};
use crate::programs::class::rules::luck::is_lucky_win;

pub struct Standings {
    pub headings: [String; 4],
    pub lines: Vec<Line>,
    /// The longest text of each column.
    pub longest: Vec<String>,
    /// A summary of the class's luck or faultless rounds, which the wins alone would not show.
    pub finding: String,
}

pub struct Line {
    pub cells: [String; 4],
    pub accuracy: Option<f64>,
    pub spoken: String,
}

pub struct TurnChart {
    pub chart: Chart,
    pub title: String,
    pub caption: String,
    /// The move of each column, where there is no number line.
    pub names: Vec<String>,
}

pub fn name(row: &Row, hides_names: bool) -> String {
    let name = match row.namesake {
        _ if hides_names => t!("class-pupil", number = row.pupil),
        1 => row.record.name.clone(),
        number => t!("class-namesake", name = row.record.name, number),
    };
    if row.attempt == 1 { name } else { t!("class-again", name, attempt = row.attempt) }
}

fn line(row: &Row, hides_names: bool) -> Line {
    let score = &row.score;
    let name = phrases::with_progress(name(row, hides_names), score);
    let name = if score.was_helped { t!("class-helped", name) } else { name };
    let stars = score.stars.map(|stars| phrases::out_of(stars, score.rounds.len() * 3));
    Line {
        spoken: t!("labelled", name, value = phrases::score(score)),
        cells: [
            name,
            score.accuracy.map(percent).unwrap_or_default(),
            phrases::out_of(score.wins, score.rounds.len()),
            stars.or(score.luck_grade.map(phrases::luck)).unwrap_or_default(),
        ],
        accuracy: score.accuracy,
    }
}

fn finding(board: &Board, has_stars: bool) -> String {
    let is_faultless = |round: &Judged| !round.was_best.contains(&false);
    let wins = board.count_rounds(|round| round.won);
    if has_stars {
        let clean = board.count_rounds(|round| round.won && is_faultless(round));
        return t!("class-finding-stars", wins, clean);
    }
    let won = t!("class-finding-won", wins, lucky = board.count_rounds(is_lucky_win));
    let unlucky = board.count_rounds(|round| !round.won && is_faultless(round));
    let lost = (unlucky > 0).then(|| t!("class-finding-lost", count = unlucky));
    [won].into_iter().chain(lost).collect::<Vec<_>>().join(" ")
}

impl Standings {
    pub fn of(board: &Board, hides_names: bool) -> Self {
        let lines: Vec<_> =
            board.by_skill().into_iter().map(|row| line(row, hides_names)).collect();
        let has_stars = board.rows().iter().any(|row| row.score.stars.is_some());
        let name = t!("class-name");
        let headings = match has_stars {
            true => [name, t!("class-best-moves"), t!("class-solved"), t!("class-stars")],
            false => [name, t!("class-best-guesses"), t!("class-won"), t!("class-luck-heading")],
        };
        let longest_in = |column: usize| {
            let cells = lines.iter().map(|line| &line.cells[column]);
            cells.max_by_key(|cell| cell.chars().count()).cloned().unwrap_or_default()
        };
        let longest = (0..headings.len()).map(longest_in).collect();
        Self { headings, lines, longest, finding: finding(board, has_stars) }
    }

    /// The table as lines of text, for a terminal or a screen reader.
    pub fn in_words(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(|line| line.spoken.clone()).chain([self.finding.clone()])
    }
}

impl TurnChart {
    /// `None` if the board is empty, or nobody has made so many guesses in the round.
    pub fn of(board: &mut Board, step: ChartTurn) -> Option<Self> {
        let chart = Chart::of(board, step);
        let all = match chart.turns.get(step.turn) {
            Some(all) => *all,
            // No result has finished this round yet.
            None if step.turn == 0 && !board.rows().is_empty() => Column::default(),
            None => return None,
        };
        let judge = &board.judges[step.round];
        let round = judge.title();
        let number = step.turn + 1;
        let unplaced: &[Column] = if chart.number_line.is_none() { &chart.columns } else { &[] };
        Some(Self {
            title: t!("class-chart", round, number, count = all.count()),
            caption: t!("class-chart-caption", best = all.best, all = all.count()),
            names: unplaced.iter().map(|column| judge.name_of(column.place() as i64)).collect(),
            chart,
        })
    }
}
