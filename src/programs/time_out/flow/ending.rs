//! The two endings, and the score so far.

use bevy::prelude::*;

use super::round::RunningRound;
use super::scene::{self, Scene};
use super::scores;
use super::states::{Go, TimeOutState, Visit};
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
    visit: Option<ResMut<Visit>>,
    state: Option<Res<State<TimeOutState>>>,
    mut saves: ResMut<Saves>,
    calendar: Res<Calendar>,
) {
    if let Some(points) = visit.and_then(|mut visit| visit.unclaimed.take()) {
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
    mut visit: ResMut<Visit>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let round = &running.round;
    // They have no keys, or a Y or an N that was meant for the last word would answer.
    let mut choices = vec![
        Choice::new(t!("no-thanks"), ShellAction::Thank),
        Choice::new(t!("play-again"), Go::To(TimeOutState::Round)).main(),
    ];
    let standing = if visit.is_practice {
        choices.push(Choice::new(t!("ending-timed"), Go::Play).aside());
        t!("ending-practice")
    } else if !launch.is_fresh() {
        t!("ending-from-code")
    } else if round.points() == 0 {
        scores::standing(&saves).unwrap_or_else(|| t!("ending-no-points"))
    } else if let Some(place) = scores::record(&mut saves, round.points(), calendar.today().date) {
        place
    } else {
        choices.push(Choice::new(t!("ending-sign-in"), SignIn { offers_guest: false }).aside());
        visit.unclaimed = visit.unclaimed.max(Some(round.points()));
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
    dialogs.publish(ending.line(standing).on_escape(ShellAction::Leave));
}

fn tell_score_so_far(running: Res<RunningRound>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::closing(t!("score-so-far"), ShellAction::Thank).body(score(&running.round)),
    );
}
