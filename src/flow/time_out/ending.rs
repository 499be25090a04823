//! The two endings, and the score so far.

use bevy::prelude::*;

use super::round::RunningRound;
use super::{PLAY, SCORES, TimeOutState, scores};
use crate::flow::account::PlayerChanged;
use crate::flow::calendar::Calendar;
use crate::flow::dialog::{Action, Choice, Dialog, Picture};
use crate::flow::launch::Launch;
use crate::flow::screen::{Screen, thank};
use crate::flow::stack::{Dialogs, chose};
use crate::flow::{FlowSystems, quit};
use crate::rules::time_out::Round;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TimeOutState::Ending), tell_ending);
    app.add_systems(OnEnter(TimeOutState::FinalReport), tell_score_so_far);
    // A guest who signs in at the ending claims the round.
    app.add_observer(
        |_: On<PlayerChanged>, state: Option<Res<State<TimeOutState>>>, mut commands: Commands| {
            if state.is_some_and(|state| *state == TimeOutState::Ending) {
                commands.run_system_cached(tell_ending);
            }
        },
    );
    app.add_systems(
        PreUpdate,
        (
            give_up.run_if(in_state(Screen::TimeOut)).run_if(quit::confirmed),
            thank.run_if(in_state(TimeOutState::Ending)).run_if(chose(Action::No)),
            thank.run_if(in_state(TimeOutState::FinalReport)).run_if(chose(Action::Ok)),
        )
            .in_set(FlowSystems::Act),
    );
}

fn with_score(dialog: Dialog, round: &Round) -> Dialog {
    let figures =
        [("Words", round.word_points()), ("Time bonus", round.bonus()), ("Score", round.points())];
    Dialog { figures: figures.map(|(name, points)| (name, points.to_string())).into(), ..dialog }
}

fn tell_ending(
    (running, launch, calendar): (Res<RunningRound>, Res<Launch>, Res<Calendar>),
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let round = &running.round;
    let mut choices =
        vec![Choice::new("No, thanks", Action::No), Choice::new("Play again", PLAY).main()];
    // Or a Y or an N that was meant for the last word would answer.
    choices.iter_mut().for_each(|choice| choice.words.clear());
    let standing = if launch.code.is_some() {
        "A round from a code is not ranked.".into()
    } else if let Some(place) = scores::record(&mut saves, round.points(), calendar.today().date) {
        place
    } else {
        choices.push(Choice::new("Sign in to keep it", Action::Account).aside());
        "A guest's score is ranked only if you sign in now.".into()
    };
    choices.push(Choice::new("High Scores", SCORES).aside());
    let ending = if round.is_won() {
        Dialog::question("You're in!", choices)
            .line("On top of the inbox is a note: \"Saw them on Tuesday, Nell. Tea, then a study plan? Love, Mum.\"")
            .showing(Picture::Unlocked)
            .won()
    } else {
        Dialog::question("Time out!", choices)
            .line(format!("The word was {}. Mum is back, with two mugs: \"Is there something you want to tell me?\"", round.answer()))
            .showing(Picture::Kettle)
            .lost()
    };
    dialogs.publish(with_score(ending.line(standing), round));
}

fn tell_score_so_far(running: Res<RunningRound>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(with_score(
        Dialog::notice("Your score so far").on_escape(Action::Ok),
        &running.round,
    ));
}

fn give_up(mut next: ResMut<NextState<TimeOutState>>) {
    next.set(TimeOutState::FinalReport);
}
