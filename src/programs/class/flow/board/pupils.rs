//! The Pupils tab: how each pupil played. It has ranks only while it has names.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::open::OpenBoard;
use super::roll::{Badge, Roll, Tile};
use super::standings;
use crate::common::words::t;
use crate::programs::class::flow::phrases;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::export;
use crate::shell::dialog::stack::chose;
use crate::shell::dialog::{Body, Choice, Dialog};
use crate::shell::files::Download;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let saves_csv = in_state(ClassState::Board).and_then(chose(SaveCsv));
    app.add_systems(PreUpdate, save_csv.run_if(saves_csv).in_set(FlowSystems::Act));
}

#[derive(Clone, PartialEq)]
struct SaveCsv;

pub struct Scores(pub Roll);

impl Body for Scores {
    fn lines(&self) -> Vec<String> {
        self.0.in_words()
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// The indices of the rows as the tab lists them. Second tries and unfinished games rank last.
pub fn order(open: &OpenBoard) -> Vec<usize> {
    let mut order = open.shuffled();
    if open.shows_names {
        order.sort_by_key(|&index| {
            let row = &open.board.rows()[index];
            let score = &row.score;
            let merit = (score.is_finished, score.skill.percent(), score.stars);
            (row.attempt, Reverse(merit), score.was_helped, index)
        });
    }
    order
}

pub fn dialog(open: &OpenBoard) -> Dialog {
    let rows = open.board.rows();
    if rows.is_empty() {
        let roll = Roll::new(t!("class-waiting"), Vec::new());
        return open.page([]).line(t!("class-waiting-line")).body(Scores(roll));
    }
    let names = open.names();
    let tile = |index: usize| Tile {
        note: Some(phrases::outcome(&rows[index].score)),
        badge: Badge::Skill,
        ..Tile::of_skill(&names[index], index, &rows[index])
    };
    let roll =
        Roll::new(standings::finding(&open.board), order(open).into_iter().map(tile).collect());
    open.page([open.names_choice(), Choice::new(t!("class-csv"), SaveCsv).aside()])
        .line(t!("class-skill-line"))
        .body(Scores(roll))
}

fn save_csv(mut commands: Commands, open: Res<OpenBoard>) {
    let bytes = export::csv(&export::lines(&open.board), &t!("number-decimal-mark")).into();
    commands.trigger(Download { name: format!("hunch-{}.csv", open.code), bytes });
}
