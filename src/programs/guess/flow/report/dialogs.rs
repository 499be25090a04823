//! The report after each match, the question that follows it, and the final report.

use bevy::prelude::*;

use super::body::{OpenReview, Report, ShowReview};
use super::daily::ReviewDaily;
use super::share::Sharing;
use crate::common::words::t;
use crate::programs::guess::flow::phrases::summary;
use crate::programs::guess::flow::referee;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::saving::autosave::EndGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::flow::teaching::played_lesson;
use crate::programs::guess::flow::teaching::played_lesson::LessonOffer;
use crate::programs::guess::modes::{DAILY_MATCHES, SCREEN};
use crate::programs::guess::rules::Outcome;
use crate::shell::catalogue::referee::{Challenge, LeaveRound};
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, DialogKind, Tone};
use crate::shell::hub::day_result::DayResult;
use crate::shell::launch::thanks::thank;
use crate::shell::launch::{Launch, quit};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Report), offer_another_match);
    app.add_systems(OnEnter(GameState::FinalReport), give_final_report);
    app.add_observer(date_ending_on_new_day);
    app.add_systems(
        PreUpdate,
        (
            play_again.run_if(chose(PlayAgain)),
            (prepare_farewell, thank).run_if(chose(EndGame)),
            review_daily.run_if(chose(ReviewDaily)),
            give_final_report.run_if(chose(BackToEnding)),
            open_review.run_if(resource_exists::<State<GameState>>),
            give_up.run_if(quit::confirmed.and_then(|launch: Option<Res<Launch>>| {
                launch.is_some_and(|launch| !launch.is_assigned())
            })),
        )
            .run_if(in_state(SCREEN))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct PlayAgain;

#[derive(Clone, PartialEq)]
struct BackToEnding;

fn with_report(
    dialog: Dialog,
    game: &RunningGame,
    reviewed: Option<usize>,
    sharing: &Sharing,
) -> Dialog {
    let is_final =
        game.is_assigned() || dialog.choices.iter().all(|choice| !choice.answer.is(PlayAgain));
    let may_share = game.is_guessed_by_player() && !game.is_assigned();
    let challenge = if may_share { referee::challenge(game) } else { None };
    dialog
        .offering(challenge.map(Challenge::offer))
        .offering(may_share.then(|| Choice::copy(sharing.link(game))))
        .line(summary(game))
        .body(Report {
            game: game.clone(),
            code: sharing.code(game),
            reviewed,
            was_chosen: false,
            is_final,
        })
}

/// The notice between the matches of an assigned game. Their number is fixed, so it does not ask
/// whether to play again.
fn progress_notice(game: &RunningGame, matches: usize) -> Dialog {
    let title = t!("set-progress", number = game.match_number(), matches);
    let next = match game.is_complete() {
        true => Choice::new(t!("next"), LeaveRound),
        false => Choice::new(t!("next"), PlayAgain),
    };
    Dialog::new(DialogKind::Notice, title, [next.main()])
        .lines(game.withholds_advice().then(|| t!("class-review-at-end")))
}

fn question(
    game: &RunningGame,
    reviewed: usize,
    sharing: &Sharing,
    lesson: Option<Choice>,
) -> Dialog {
    if let Some(matches) = game.last_match() {
        return with_report(progress_notice(game, matches), game, Some(reviewed), sharing);
    }
    let (stop, go_on) = match (game.day(), game.level()) {
        (Some(_), _) => (t!("continue-not-now"), t!("next")),
        (_, Some(_)) if game.current().outcome() == Outcome::Win => {
            (t!("no-thanks"), t!("next-level"))
        }
        (_, Some(_)) => (t!("no-thanks"), t!("try-again")),
        _ => (t!("no-thanks"), t!("play-again")),
    };
    let mut choices =
        vec![Choice::new(stop, EndGame).no(), Choice::new(go_on, PlayAgain).yes().main()];
    choices.extend(lesson);
    let reporting = |question: Dialog| {
        with_report(question.cancel_effect(game.cancel_effect()), game, Some(reviewed), sharing)
    };
    let usual = Dialog::question(t!("report"), choices.clone()).asking(t!("report-question"));
    if game.day().is_none() {
        return reporting(usual);
    }
    let progress = t!("daily-progress", number = game.match_number(), matches = DAILY_MATCHES);
    reporting(Dialog::question(progress, choices)).or_in_terminal(reporting(usual))
}

fn offer_another_match(
    mut commands: Commands,
    game: Res<RunningGame>,
    sharing: Sharing,
    lesson: LessonOffer,
    mut dialogs: ResMut<Dialogs>,
) {
    let lesson = lesson.after(&game);
    if lesson.is_some() {
        commands.run_system_cached(played_lesson::note_offered);
    }
    dialogs.publish(question(&game, game.match_number() - 1, &sharing, lesson));
}

fn open_review(
    reply: Res<CurrentReply>,
    game: Res<RunningGame>,
    state: Res<State<GameState>>,
    sharing: Sharing,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(&OpenReview(index)) = reply.answer() {
        dialogs.publish(question(&game, index, &sharing, None));
    } else if let Some(&ShowReview(index)) = reply.answer() {
        let code = sharing.code(&game);
        let game = game.clone();
        let is_final = *state == GameState::FinalReport || game.is_assigned();
        dialogs.amend_body(Report {
            game,
            code,
            reviewed: Some(index),
            was_chosen: true,
            is_final,
        });
    }
}

fn give_final_report(game: Res<RunningGame>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    let (title, tone) = match game.is_complete() {
        true if game.losses() > 0 && game.mode.levels().is_none() => {
            (t!("report-all-done"), Tone::Good)
        }
        true => (t!("report-game-won"), Tone::Good),
        false => (t!("report-final"), Tone::Plain),
    };
    let reviewed = game.is_complete().then(|| game.match_number() - 1);
    let report = with_report(Dialog::closing(title, EndGame).tone(tone), &game, reviewed, &sharing);
    dialogs.publish(match game.day() {
        Some(day) if game.is_complete() => sharing.daily_ending(&game, day).or_in_terminal(report),
        _ => report,
    });
}

fn review_daily(game: Res<RunningGame>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    let number = game.match_number();
    let title = t!("daily-progress", number, matches = DAILY_MATCHES);
    let report = Dialog::closing(title, BackToEnding);
    dialogs.publish(with_report(report, &game, Some(number - 1), &sharing));
}

/// A Daily's ending names its day once that is no longer today.
fn date_ending_on_new_day(
    _: On<DayChanged>,
    game: If<Res<RunningGame>>,
    sharing: Sharing,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(day) = game.day()
        && dialogs.base().is_some_and(|shown| shown.body_as::<DayResult>().is_some())
    {
        dialogs.amend(sharing.daily_ending(&game, day));
    }
}

fn play_again(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.start_next_match();
    state.set(GameState::Playing);
}

fn give_up(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.give_up();
    state.set(GameState::FinalReport);
}

fn prepare_farewell(mut commands: Commands, game: Res<RunningGame>, sharing: Sharing) {
    commands.insert_resource(sharing.farewell(&game));
}
