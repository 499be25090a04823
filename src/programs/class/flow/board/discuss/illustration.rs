//! A question's chart, with its words. They are worked out when the step changes, not as it is drawn.

use crate::common::assignment::Judge;
use crate::common::runs::Runs;
use crate::common::words::{decimal, either, t};
use crate::programs::class::flow::ready::Figure;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::chart::dot::{self, Dot, DotKind};
use crate::programs::class::rules::chart::turn::{Axis, Chart, ChartTurn, RULED_OUT};
use crate::programs::class::rules::chart::wins::WinsChart;

/// A list of more moves than this would not be read.
const MOST_NAMED: usize = 6;

pub struct Illustration {
    pub picture: Picture,
    /// What is charted, such as the round and the turn.
    pub title: String,
    /// How to read the picture.
    pub caption: String,
    /// The picture in words, for a screen reader.
    pub description: String,
    /// What the picture comes to. It answers a question that has no answer of its own.
    pub finding: String,
}

pub enum Picture {
    /// A chart, and the name of each place if its axis is one of moves.
    Turn(Chart, Vec<String>),
    Wins(WinsChart),
}

impl Illustration {
    pub fn of(figure: Figure, board: &mut Board, is_revealed: bool) -> Option<Self> {
        match figure {
            Figure::Turn { round, turn } if round < board.judges.len() => {
                Some(of_turn(board, ChartTurn { round, turn }, is_revealed))
            }
            Figure::WinsAgainstSkill => Some(of_wins(board, is_revealed)),
            _ => None,
        }
    }
}

fn of_turn(board: &mut Board, shown: ChartTurn, is_revealed: bool) -> Illustration {
    let chart = Chart::of(board, shown, is_revealed);
    let judge = &*board.judges[shown.round];
    let all = chart.dots.len();
    let best = chart.dots.iter().filter(|dot| dot.kind == DotKind::Best).count();
    let mut names = Vec::new();
    if let Axis::Moves(moves) = &chart.axis {
        names.extend(moves.iter().map(|&played| judge.name_of(played)));
        let has_others = chart.dots.last().is_some_and(|dot| dot.place as usize == moves.len());
        names.extend(has_others.then(|| t!("discuss-others")));
    }
    let caption = match chart.axis {
        _ if all == 0 => t!("discuss-nobody"),
        _ if is_revealed => t!("class-chart-caption", best, all),
        Axis::Position => t!("discuss-by-position"),
        _ => t!("discuss-each-dot"),
    };
    let finding = match chart.best.is_empty() {
        false => t!("discuss-best-was", moves = moves_in_words(&chart.best, judge)),
        true if judge.has_stars() => t!("discuss-best-differs"),
        true => t!("discuss-best-middle"),
    };
    Illustration {
        title: t!("class-chart", round = judge.title(), number = shown.turn + 1, count = all),
        caption,
        description: describe_turn(&chart, &names),
        finding,
        picture: Picture::Turn(chart, names),
    }
}

fn moves_in_words(moves: &Runs, judge: &dyn Judge) -> String {
    let mut names = Vec::new();
    for run in moves {
        if judge.number_line().is_some() && run.end() - run.start() > 1 {
            names.push(t!("range", low = run.start(), high = run.end()));
        } else {
            names.extend(run.clone().map(|played| judge.name_of(played)));
        }
    }
    if names.len() > MOST_NAMED {
        let count = names.drain(MOST_NAMED - 1..).count();
        names.push(t!("discuss-more", count));
    }
    either(&names)
}

fn counted(name: String, count: usize) -> String {
    t!("labelled", name, value = t!("discuss-pupils", count))
}

/// The tallest piles, or by position the three thirds.
fn describe_turn(chart: &Chart, names: &[String]) -> String {
    let of_pile = |pile: &[Dot]| {
        let place = pile[0].place as i64;
        let name = if names.is_empty() { place.to_string() } else { names[place as usize].clone() };
        counted(name, pile.len())
    };
    let up_to = |place: f64| chart.dots.partition_point(|dot| dot.place <= place);
    let parts: Vec<_> = match chart.axis {
        Axis::Position => vec![
            counted(t!("discuss-lowest"), up_to(0.33)),
            counted(t!("discuss-middle"), up_to(0.67) - up_to(0.33)),
            counted(t!("discuss-highest"), up_to(1.0) - up_to(0.67)),
            counted(t!("discuss-ruled-out"), up_to(RULED_OUT) - up_to(1.0)),
        ],
        _ => dot::commonest_first(&chart.dots).into_iter().take(MOST_NAMED).map(of_pile).collect(),
    };
    parts.join(". ")
}

fn of_wins(board: &mut Board, is_revealed: bool) -> Illustration {
    let chart = WinsChart::of(board, is_revealed);
    let count = chart.dots().count();
    let unit = if chart.has_stars { "stars" } else { "wins" };
    let mut caption = vec![match count {
        0 => t!("discuss-nobody"),
        _ if is_revealed => t!("discuss-dotted"),
        _ => t!("discuss-each-dot"),
    }];
    if is_revealed && count > 0 && !chart.has_stars {
        caption.push(t!("discuss-shared-luck"));
    }
    if chart.dots().any(|dot| dot.kind == DotKind::Unfinished) {
        caption.push(t!("discuss-unfinished"));
    }
    let describe = |(score, level): (usize, &Vec<Dot>)| {
        let percent = |dot: &Dot| (dot.place * 100.0).round() as i64;
        let low = percent(level.first()?);
        let high = percent(level.last()?);
        let name = t!("discuss-level", scored = t!("discuss-unit", unit), score, low, high);
        Some(counted(name, level.len()))
    };
    let levels: Vec<_> = chart.levels.iter().enumerate().rev().filter_map(describe).collect();
    let [random, best] = [chart.expected.first(), chart.expected.last()]
        .map(|score| decimal(score.copied().unwrap_or_default(), 1));
    Illustration {
        title: t!("discuss-wins-title", unit),
        caption: caption.join(" "),
        description: levels.join(". "),
        finding: t!("discuss-expected", unit, random, best),
        picture: Picture::Wins(chart),
    }
}
