//! How far the discussion has come. It lasts while the board is open, whichever tab is shown.

use bevy::prelude::*;

use crate::programs::class::flow::board::open::{BoardAction, OpenBoard, Tab};
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::chart::step::Step;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Discussion>().add_systems(OnExit(ClassState::Board), start_again);
    let system = take_step.run_if(in_state(ClassState::Board));
    app.add_systems(PreUpdate, system.in_set(FlowSystems::Act));
}

#[derive(Resource, Default)]
pub struct Discussion {
    pub step: Step,
    /// The row whose review was opened last. Its dot and its name stand out until the next step.
    pub reviewed: Option<usize>,
}

fn take_step(
    reply: Res<CurrentReply>,
    mut discussion: ResMut<Discussion>,
    mut open: ResMut<OpenBoard>,
) {
    match (reply.answer(), reply.answer()) {
        (Some(&step), _) => *discussion = Discussion { step, reviewed: None },
        (_, Some(&BoardAction::Review(row))) if open.tab == Tab::Discuss => {
            discussion.reviewed = Some(row);
        }
        (_, Some(BoardAction::Open(_))) => discussion.reviewed = None,
        _ => return,
    }
    open.set_changed();
}

fn start_again(mut discussion: ResMut<Discussion>) {
    *discussion = Discussion::default();
}
