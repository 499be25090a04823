//! The report after each match, the question that follows it, and the final report.

use std::sync::Arc;

use bevy::prelude::*;

use super::review::{self, Told};
use super::share::Sharing;
use super::{GameState, RunningGame};
use crate::flow::dialog::{Action, Body, Choice, Dialog, Tone};
use crate::flow::screen::{Farewell, Screen};
use crate::flow::stack::{Dialogs, Heard, chose};
use crate::flow::{FlowSystems, quit};
use crate::rules::guess::{Game, Guesser, Played};
use crate::rules::text::counted;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Report), offer_another_match);
    app.add_systems(OnEnter(GameState::FinalReport), give_final_report);
    app.add_systems(
        PreUpdate,
        (
            (
                play_again.run_if(chose(Action::Yes)),
                end_game.run_if(chose(Action::No)),
                open_review,
            )
                .run_if(in_state(GameState::Report)),
            end_game.run_if(in_state(GameState::FinalReport)).run_if(chose(Action::Ok)),
            give_up.run_if(in_state(Screen::Guess)).run_if(quit::confirmed),
        )
            .in_set(FlowSystems::Act),
    );
}

/// The body of a report.
#[derive(Clone)]
pub struct Report {
    pub game: Arc<Game>,
    /// The index of the match whose review is read out with it.
    reviewed: Option<usize>,
}

impl Report {
    pub fn review(&self, index: usize) -> Option<Told> {
        Told::of(self.game.played().get(index).filter(|_| self.is_players())?.record.as_ref()?)
    }

    /// Whether the guesses were the player's, and so are worth a review.
    pub fn is_players(&self) -> bool {
        self.game.mode().guesser() == Guesser::Player
    }

    pub fn code_line(&self) -> Option<String> {
        self.is_players().then(|| format!("Game code: {}", self.game.code()))
    }

    pub fn totals(&self) -> Vec<String> {
        review::totals(self.game.totals())
    }

    pub fn lines(&self) -> Vec<String> {
        let numbered = (1..).zip(self.game.played());
        let mut lines: Vec<_> = numbered.map(|(number, played)| line(number, played)).collect();
        if let Some((index, told)) =
            self.reviewed.and_then(|index| Some((index, self.review(index)?)))
        {
            lines.push(format!("Review of match {}: {}", index + 1, told.headline));
            lines.extend(told.lines());
        }
        lines.into_iter().chain(self.totals()).chain(self.code_line()).collect()
    }
}

pub fn line(number: usize, played: &Played) -> String {
    let guesses = counted(played.guesses, "guess", "guesses");
    format!("Match {number}: {}, {}, {guesses}", played.range, played.outcome.word())
}

pub fn summary(game: &Game) -> String {
    match (game.played().len(), game.mode().guesser()) {
        (0, _) => "No matches played".into(),
        (_, Guesser::Host) => {
            format!("The host found {}", counted(game.wins(), "number", "numbers"))
        }
        (matches, _) => format!(
            "{} in {}",
            counted(game.wins(), "win", "wins"),
            counted(matches, "match", "matches")
        ),
    }
}

fn with_report(dialog: Dialog, game: &Game, reviewed: Option<usize>, sharing: &Sharing) -> Dialog {
    let report = Report { game: Arc::new(game.clone()), reviewed };
    let copy = report.is_players().then(|| sharing.link(game));
    Dialog { copy, ..dialog }.line(summary(game)).body(Body::Report(report))
}

fn question(game: &Game, reviewed: usize, sharing: &Sharing) -> Dialog {
    let choices =
        [Choice::new("No, thanks", Action::No), Choice::new("Play again", Action::Yes).main()];
    let mut question = Dialog::question("Your report", choices).asking("Play another match?");
    if game.mode().guesser() == Guesser::Player {
        question.numbered = Some(("review", game.played().len()));
    }
    with_report(question, game, Some(reviewed), sharing)
}

fn offer_another_match(game: Res<RunningGame>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(question(&game, game.match_number() - 1, &sharing));
}

fn open_review(
    heard: Res<Heard>,
    game: Res<RunningGame>,
    sharing: Sharing,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(index) = heard.picked() {
        dialogs.publish(question(&game, index, &sharing));
    }
}

fn give_final_report(game: Res<RunningGame>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    let (notice, reviewed) = if game.is_complete() {
        let title = if game.losses() > 0 && game.level().is_none() {
            "All done!"
        } else {
            "You won the game!"
        };
        (Dialog::notice(title).tone(Tone::Good), Some(game.match_number() - 1))
    } else {
        (Dialog::notice("Final report"), None)
    };
    dialogs.publish(with_report(notice.on_escape(Action::Ok), &game, reviewed, &sharing));
}

fn play_again(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.start_next_match();
    state.set(GameState::Playing);
}

fn give_up(mut game: ResMut<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    game.record_match();
    state.set(GameState::FinalReport);
}

fn end_game(
    game: Res<RunningGame>,
    sharing: Sharing,
    mut farewell: ResMut<Farewell>,
    mut screen: ResMut<NextState<Screen>>,
) {
    *farewell = sharing.farewell(&game);
    screen.set(Screen::Thanks);
}
