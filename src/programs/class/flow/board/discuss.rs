//! The Discuss tab: where the class guessed.

use bevy::prelude::*;

use super::open::OpenBoard;
use super::roll::Roll;
use crate::common::words::t;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::chart::{Chart, ChartTurn, Column};
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::dialog::{Body, Choice, Dialog};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Discussion>().add_systems(OnExit(ClassState::Board), start_again);
    let system = step.run_if(in_state(ClassState::Board));
    app.add_systems(PreUpdate, system.in_set(FlowSystems::Act));
}

/// How far the discussion has come.
#[derive(Resource, Default)]
pub struct Discussion(ChartTurn);

pub struct Slide {
    pub chart: Option<TurnChart>,
    pub roll: Roll,
}

impl Body for Slide {
    fn lines(&self) -> Vec<String> {
        let chart =
            self.chart.iter().flat_map(|chart| [chart.title.clone(), chart.caption.clone()]);
        chart.chain(self.roll.in_words()).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

pub fn dialog(open: &mut OpenBoard, &Discussion(step): &Discussion) -> Dialog {
    let chart = TurnChart::of(&mut open.board, step);
    let turns = chart.as_ref().map_or(0, |shown| shown.chart.turns.len());
    let next_turn = ChartTurn { turn: (step.turn + 1) % turns.max(1), ..step };
    let next_round = ChartTurn { round: (step.round + 1) % open.board.judges.len(), turn: 0 };
    let choices = [
        open.names_choice(),
        Choice::new(open.board.judges[next_round.round].title(), next_round),
        Choice::new(t!("class-next-guess"), next_turn).main(),
    ];
    open.page(choices).body(Slide { chart, roll: Roll::of_skills(open) })
}

fn step(reply: Res<CurrentReply>, mut discussion: ResMut<Discussion>, mut open: ResMut<OpenBoard>) {
    if let Some(&step) = reply.answer() {
        discussion.0 = step;
        open.set_changed();
    }
}

fn start_again(mut discussion: ResMut<Discussion>) {
    *discussion = Discussion::default();
}

pub struct TurnChart {
    pub chart: Chart,
    pub title: String,
    pub caption: String,
    /// The move of each column, where there is no number line.
    pub names: Vec<String>,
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
