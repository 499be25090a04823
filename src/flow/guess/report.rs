//! The report after each match, the question that follows it, and the final report.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameState, RunningGame};
use crate::flow::dialog::{Action, Body, Choice, Dialog};
use crate::flow::screen::Screen;
use crate::flow::stack::{Dialogs, chose};
use crate::flow::{FlowSystems, quit};
use crate::rules::guess::{Game, Played};
use crate::rules::text::counted;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Report), offer_another_match);
    app.add_systems(OnEnter(GameState::FinalReport), give_final_report);
    app.add_systems(
        PreUpdate,
        (
            play_again.run_if(in_state(GameState::Report)).run_if(chose(Action::Yes)),
            end_game.run_if(in_state(GameState::Report)).run_if(chose(Action::No)),
            end_game.run_if(in_state(GameState::FinalReport)).run_if(chose(Action::Ok)),
            give_up.run_if(in_state(Screen::Guess)).run_if(quit::confirmed),
        )
            .in_set(FlowSystems::Act),
    );
}

/// The report's body in plain text.
pub fn lines(game: &Game) -> Vec<String> {
    let matches = (1..).zip(game.played()).map(|(number, played)| line(number, played));
    matches.chain([code_line(game)]).collect()
}

pub fn line(number: usize, played: &Played) -> String {
    let guesses = counted(played.guesses, "guess", "guesses");
    format!("Match {number}: {}, {}, {guesses}", played.range, played.outcome.word())
}

pub fn code_line(game: &Game) -> String {
    format!("Game code: {}", game.code())
}

fn with_report(dialog: Dialog, game: &Game) -> Dialog {
    let summary = match game.played().len() {
        0 => "No matches played".into(),
        matches => format!(
            "{} in {}",
            counted(game.wins(), "win", "wins"),
            counted(matches, "match", "matches")
        ),
    };
    dialog.line(summary).body(Body::Report(Arc::new(game.clone())))
}

fn offer_another_match(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let choices =
        [Choice::new("No, thanks", Action::No), Choice::new("Play again", Action::Yes).main()];
    let question = Dialog::question("Your report", choices).asking("Play another match?");
    dialogs.publish(with_report(question, &game));
}

fn give_final_report(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(with_report(Dialog::notice("Final report").on_escape(Action::Ok), &game));
}

fn play_again(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.start_next_match();
    state.set(GameState::Playing);
}

fn give_up(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.record_match();
    state.set(GameState::FinalReport);
}

fn end_game(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Thanks);
}
