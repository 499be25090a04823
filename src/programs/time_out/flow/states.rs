//! Time Out's states, and the ways between them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, chose};
use crate::shell::launch::quit;
use crate::shell::profiles::Declined;
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub const SCREEN: Screen = Screen::Program("time-out");

/// The key in `Player::told` that records that the player has seen the rules.
const RULES: &str = "time-out-rules";

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), |mut commands: Commands| {
        commands.init_resource::<TimeOutSession>()
    });
    app.add_systems(OnExit(SCREEN), remove_resource::<TimeOutSession>);
    app.add_sub_state::<TimeOutState>().add_observer(start_once_signed_in);
    app.add_systems(
        PreUpdate,
        (
            navigate,
            (
                play_as_guest.run_if(chose(Declined::AsGuest)),
                back_to_start.run_if(chose(Declined::Cancelled)),
            )
                .run_if(in_state(TimeOutState::SignIn)),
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

#[derive(Clone, Copy, PartialEq)]
pub enum Go {
    To(TimeOutState),
    /// To a round, by way of the sign-in if nobody has said who plays.
    Play,
    /// Like `Play`, but from the rules, which need not be shown again.
    PlayKnowingRules,
    Practise,
}

/// What lasts until the player leaves Time Out.
#[derive(Resource, Default)]
pub struct TimeOutSession {
    pub is_practice: bool,
    has_read_rules: bool,
    is_guest: bool,
    /// The guest's best score, which is ranked if they sign in.
    pub unclaimed: Option<u32>,
}

#[derive(SystemParam)]
struct Navigator<'w> {
    session: ResMut<'w, TimeOutSession>,
    saves: ResMut<'w, Saves>,
    next: ResMut<'w, NextState<TimeOutState>>,
}

impl Navigator<'_> {
    /// Asks who plays, and then shows the rules to somebody who has never seen them.
    fn towards_round(&mut self) {
        if self.saves.profile().is_none() && !self.session.is_guest && !self.session.is_practice {
            return self.next.set(TimeOutState::SignIn);
        }
        if self.session.has_read_rules {
            self.saves.change_player(|player| player.told.insert(RULES.into()));
        }
        let knows_rules = self.session.has_read_rules || self.saves.player().told.contains(RULES);
        self.next.set(if knows_rules { TimeOutState::Round } else { TimeOutState::HowToPlay });
    }
}

fn navigate(reply: Res<CurrentReply>, mut navigator: Navigator) {
    match reply.answer() {
        Some(Go::To(state)) => return navigator.next.set(*state),
        Some(Go::Play) => navigator.session.is_practice = false,
        Some(Go::Practise) => navigator.session.is_practice = true,
        Some(Go::PlayKnowingRules) => navigator.session.has_read_rules = true,
        None => return,
    }
    navigator.towards_round();
}

fn play_as_guest(mut navigator: Navigator) {
    navigator.session.is_guest = true;
    navigator.towards_round();
}

fn back_to_start(mut next: ResMut<NextState<TimeOutState>>) {
    next.set(TimeOutState::Start);
}

fn start_once_signed_in(
    _: On<PlayerChanged>,
    state: Option<Res<State<TimeOutState>>>,
    navigator: Option<Navigator>,
) {
    if state.is_some_and(|state| *state == TimeOutState::SignIn)
        && let Some(mut navigator) = navigator
    {
        navigator.towards_round();
    }
}

fn give_up(mut next: ResMut<NextState<TimeOutState>>) {
    next.set(TimeOutState::FinalReport);
}
