//! Games told guess by guess: one pupil's from the board, or two side by side.

use bevy::prelude::*;

use super::open::{BoardAction, OpenBoard};
use super::pupils;
use crate::common::assignment::{Judge, Story};
use crate::common::words::t;
use crate::programs::class::flow::phrases;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::formats::record::Record;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        open_review.run_if(in_state(ClassState::Board)).in_set(FlowSystems::Act),
    );
}

pub struct Games {
    /// The player's name for each column. One game alone needs no name.
    pub names: Vec<String>,
    /// Each round's title, and a story for each column.
    pub rounds: Vec<(String, Vec<Story>)>,
}

impl Games {
    pub fn of(records: &[&Record], judges: &mut [Box<dyn Judge>]) -> Self {
        let round = |(index, judge): (usize, &mut Box<dyn Judge>)| {
            let told = records.iter().filter_map(|record| judge.tell(record.rounds.get(index)?));
            let stories: Vec<_> = told.collect();
            (!stories.is_empty()).then(|| (judge.title(), stories))
        };
        let mut names = Vec::new();
        if records.len() > 1 {
            names.extend(records.iter().map(|record| record.name.clone()));
        }
        Self { names, rounds: judges.iter_mut().enumerate().filter_map(round).collect() }
    }
}

impl Body for Games {
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (title, stories) in &self.rounds {
            lines.push(title.clone());
            for (column, Story { headline, moves, .. }) in stories.iter().enumerate() {
                let named =
                    self.names.get(column).map(|name| t!("labelled", name, value = headline));
                lines.push(named.unwrap_or_else(|| headline.clone()));
                let said =
                    moves.iter().flat_map(|told| [&told.answer].into_iter().chain(&told.remark));
                lines.extend(said.map(|line| format!("  {line}")));
            }
        }
        lines
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn open_review(
    reply: Res<CurrentReply>,
    mut open: ResMut<OpenBoard>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(&BoardAction::Review(index)) = reply.answer() else { return };
    let open = open.bypass_change_detection();
    let Some(row) = open.board.rows().get(index) else { return };
    let order = pupils::order(open);
    let next = order.iter().cycle().skip_while(|&&other| other != index).nth(1);
    let next = next.filter(|&&next| next != index);
    let name = phrases::with_progress(open.names().swap_remove(index), &row.score);
    let review = Dialog::closing(name, ShellAction::Close)
        .line(phrases::score_and_skill(&row.score))
        .offering(next.map(|&next| Choice::new(t!("class-next-pupil"), BoardAction::Review(next))));
    let record = row.record.clone();
    dialogs.interrupt(review.body(Games::of(&[&record], &mut open.board.judges)));
}
