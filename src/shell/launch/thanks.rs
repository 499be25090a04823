//! The thanks, with which every game ends.

use bevy::prelude::*;

use crate::common::words::t;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, thank.run_if(chose(ShellAction::Thank)).in_set(FlowSystems::Act));
    app.add_systems(OnEnter(Screen::Thanks), say_thanks);
    app.add_systems(OnExit(Screen::Thanks), remove_resource::<ThanksText>);
}

/// What the game that just ended adds to the thanks.
#[derive(Resource, Clone, Default)]
pub struct ThanksText {
    pub to_share: Option<String>,
    pub lines: Vec<String>,
}

pub fn thank(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Thanks);
}

fn say_thanks(thanks_text: Option<Res<ThanksText>>, mut dialogs: ResMut<Dialogs>) {
    let ThanksText { to_share, lines } = thanks_text.as_deref().cloned().unwrap_or_default();
    let first = to_share.clone().unwrap_or_else(|| t!("thanks-come-back"));
    let thanks = Dialog::closing(t!("thanks"), ShellAction::Leave);
    let thanks = thanks.lines(first.lines().map(String::from)).lines(lines);
    dialogs.publish(thanks.offering(to_share.map(Choice::copy)));
}
