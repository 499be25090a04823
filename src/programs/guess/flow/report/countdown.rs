//! Keeps the streak and the countdown up to date on the Daily's ending screen.

use bevy::prelude::*;
use jiff::civil::Date;

use super::daily::Tiles;
use super::share::Sharing;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        refresh_ending
            .run_if(in_state(GameState::FinalReport).or_else(in_state(GameState::Rules)))
            .run_if(minute_changed)
            .in_set(FlowSystems::Notify),
    );
}

/// A run condition: the minute has changed. It requests no redraw, so an idle window catches up at
/// midnight or at the next input.
fn minute_changed(calendar: Res<Calendar>, mut last: Local<Option<(Date, i64)>>) -> bool {
    let today = calendar.today();
    let now = (today.date, today.minutes_left());
    last.replace(now) != Some(now)
}

fn refresh_ending(game: Res<RunningGame>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    if let Some(day) = game.day()
        && dialogs.base().is_some_and(|shown| shown.body_as::<Tiles>().is_some())
    {
        dialogs.amend(sharing.daily_ending(&game, day));
    }
}
