//! Time Out's states, and the ways between them.

use bevy::prelude::*;

use crate::save::Saves;
use crate::shell::profiles::Declined;
use crate::shell::quit;
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;
use crate::shell::stack::CurrentReply;

pub const SCREEN: Screen = Screen::Program("time-out");

pub fn plugin(app: &mut App) {
    app.add_sub_state::<TimeOutState>().add_observer(start_once_signed_in);
    app.add_systems(
        PreUpdate,
        (
            navigate,
            leave_sign_in.run_if(in_state(TimeOutState::SignIn)),
            give_up.run_if(quit::confirmed),
        )
            .run_if(in_state(SCREEN))
            .in_set(FlowSystems::Act),
    );
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum TimeOutState {
    #[default]
    Start,
    Story(usize),
    HowToPlay,
    SignIn,
    Round,
    Ending,
    FinalReport,
}

#[derive(Clone, Copy)]
pub enum Go {
    To(TimeOutState),
    /// To a round, by way of the sign-in if nobody is signed in.
    Play,
}

fn navigate(
    (reply, saves): (Res<CurrentReply>, Res<Saves>),
    mut next: ResMut<NextState<TimeOutState>>,
) {
    match reply.answer() {
        Some(Go::To(state)) => next.set(*state),
        Some(Go::Play) if saves.profile().is_some() => next.set(TimeOutState::Round),
        Some(Go::Play) => next.set(TimeOutState::SignIn),
        None => {}
    }
}

fn leave_sign_in(reply: Res<CurrentReply>, mut next: ResMut<NextState<TimeOutState>>) {
    match reply.answer() {
        Some(Declined::AsGuest) => next.set(TimeOutState::Round),
        Some(Declined::Cancelled) => next.set(TimeOutState::Start),
        None => {}
    }
}

fn start_once_signed_in(
    _: On<PlayerChanged>,
    state: Option<Res<State<TimeOutState>>>,
    mut next: ResMut<NextState<TimeOutState>>,
) {
    if state.is_some_and(|state| *state == TimeOutState::SignIn) {
        next.set(TimeOutState::Round);
    }
}

fn give_up(mut next: ResMut<NextState<TimeOutState>>) {
    next.set(TimeOutState::FinalReport);
}
