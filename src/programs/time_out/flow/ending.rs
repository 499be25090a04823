//! The two endings, and the score so far.

use bevy::prelude::*;

use super::round::RunningRound;
use super::scene::{self, Scene};
use super::scores;
use super::states::{Go, TimeOutSession, TimeOutState};
use crate::common::words::t;
use crate::programs::time_out::rules::Round;
use crate::save::Saves;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog, Figures, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::profiles::SignIn;
use crate::shell::saving::PlayerChanged;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TimeOutState::Ending), tell_ending).add_observer(claim_round);
    app.add_systems(OnEnter(TimeOutState::FinalReport), tell_score_so_far);
}

/// A guest who signs in before leaving Time Out claims their best round.
fn claim_round(
    _: On<PlayerChanged>,
    mut commands: Commands,
    session: Option<ResMut<TimeOutSession>>,
    state: Option<Res<State<TimeOutState>>>,
    mut saves: ResMut<Saves>,
    calendar: Res<Calendar>,
) {
    if let Some(points) = session.and_then(|mut session| session.unclaimed.take()) {
        scores::record(&mut saves, points, calendar.today().date);
    }
    if state.is_some_and(|state| *state == TimeOutState::Ending) {
        commands.run_system_cached(tell_ending);
    }
}

fn score(round: &Round) -> Figures {
    let figures = [
        (t!("score-words"), round.word_points()),
        (t!("score-bonus"), round.bonus()),
        (t!("score"), round.points()),
    ];
    Figures(figures.map(|(name, points)| (name, points.to_string())).into())
}

fn tell_ending(
    running: Res<RunningRound>,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    mut session: ResMut<TimeOutSession>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let round = &running.round;
    // These choices have no shortcut keys, or a Y or an N meant for the last word would pick one.
    let mut choices = vec![
        Choice::new(t!("no-thanks"), ShellAction::Thank),
        Choice::new(t!("play-again"), Go::To(TimeOutState::Round)).main(),
    ];
    let rank_line = if session.is_practice {
        choices.push(Choice::new(t!("ending-timed"), Go::Play).aside());
        t!("ending-practice")
    } else if !launch.is_fresh() {
        t!("ending-from-code")
    } else if round.points() == 0 {
        scores::rank_line(&saves).unwrap_or_else(|| t!("ending-no-points"))
    } else if let Some(place) = scores::record(&mut saves, round.points(), calendar.today().date) {
        place
    } else {
        choices.push(Choice::new(t!("ending-sign-in"), SignIn { offers_guest: false }).aside());
        session.unclaimed = session.unclaimed.max(Some(round.points()));
        t!("ending-guest")
    };
    choices.push(Choice::new(t!("high-scores"), scores::ShowScores).aside());
    let ending = if round.is_won() {
        Dialog::question(t!("ending-won"), choices)
            .line(t!("ending-won-line"))
            .body(Scene::of(scene::UNLOCKED).glad().with(score(round)))
            .won()
    } else {
        Dialog::question(t!("ending-lost"), choices)
            .line(t!("ending-lost-line", word = round.answer()))
            .body(Scene::of(scene::KETTLE).with(score(round)))
            .lost()
    };
    dialogs.publish(ending.line(rank_line).on_escape(ShellAction::Leave));
}

fn tell_score_so_far(running: Res<RunningRound>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::closing(t!("score-so-far"), ShellAction::Thank).body(score(&running.round)),
    );
}
