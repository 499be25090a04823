//! The interactive lesson: the player chooses a guess, compares the two piles of numbers that it
//! leaves with those of other guesses, and then plays against a host that dodges.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::programs::guess::flow::play::turns::{MatchBody, Play, headed_by_last_answer};
use crate::programs::guess::flow::running::{RunningGame, guessed_by};
use crate::programs::guess::flow::states::{GameState, GuessState, MatchState, Progress};
use crate::programs::guess::modes::{ALL, Guesser, SCREEN};
use crate::programs::guess::rules::{Match, NumberRange, Review, Verdict};
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, Field, Form, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::{InTerminal, PlaysAlong};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    let is_on = || guessed_by(Guesser::Teacher).and_then(is_played);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), ask.run_if(is_on()));
    }
    app.add_systems(OnEnter(MatchState::Lost), offer_another_try.run_if(is_on()));
    app.add_systems(PreUpdate, open_lesson.run_if(chose(TakeLesson)).in_set(FlowSystems::Act));
    app.add_systems(OnExit(SCREEN), remove_resource::<HasCompared>);
    app.add_systems(
        PreUpdate,
        (take_guess.run_if(chose(Play::Guess)), start_trying.run_if(chose(NowYouTry)))
            .run_if(is_on().and_then(in_state(GameState::Playing)))
            .in_set(FlowSystems::Act),
    );
}

const OFFER: &str = "lesson";

#[derive(Clone, PartialEq)]
struct TakeLesson;

#[derive(SystemParam)]
pub struct LessonOffer<'w> {
    saves: Res<'w, Saves>,
    /// A terminal has no button for the offer, and must not use it up.
    in_terminal: Option<Res<'w, InTerminal>>,
}

impl LessonOffer<'_> {
    /// A report offers the lesson once, after the first loss that had a slip in it.
    pub fn after(&self, game: &RunningGame) -> Option<Choice> {
        let is_free_play =
            game.is_guessed_by_player() && game.day().is_none() && !game.is_assigned();
        if !is_free_play || self.in_terminal.is_some() || self.saves.player().told.contains(OFFER) {
            return None;
        }
        let review = Review::of(game.current())?;
        let would_help = !review.won && review.best_guesses() < review.guesses.len();
        would_help.then(|| Choice::new(t!("lesson-offer"), TakeLesson).aside())
    }
}

pub fn note_offered(mut saves: ResMut<Saves>) {
    saves.change_player(|player| player.told.insert(OFFER.into()));
}

fn open_lesson(mut commands: Commands) {
    if let Some(lesson) = ALL.iter().find(|mode| mode.guesser == Guesser::Teacher) {
        commands.insert_resource(OpenRequest::Again(Launch::fresh(lesson.entry)));
    }
}

/// A run condition: the lesson is interactive. In a terminal that takes `--play`, because scripts
/// rely on the lesson asking nothing.
pub fn is_played(
    in_terminal: Option<Res<InTerminal>>,
    plays_along: Option<Res<PlaysAlong>>,
) -> bool {
    in_terminal.is_none() || plays_along.is_some()
}

#[derive(Resource)]
struct HasCompared;

#[derive(Clone, PartialEq)]
struct NowYouTry;

/// First guesses side by side, each with the two piles that it leaves.
pub struct Comparison {
    pub range: NumberRange,
    pub guesses: Vec<i64>,
}

impl Body for Comparison {
    fn lines(&self) -> Vec<String> {
        self.guesses.iter().map(|guess| piles(*guess, self.range)).collect()
    }
}

fn piles(guess: i64, possible: NumberRange) -> String {
    if !possible.contains(guess) {
        return t!("lesson-ruled-out", guess);
    }
    let [below, above] = [possible.below(guess), possible.above(guess)]
        .map(|pile| pile.map_or(0, NumberRange::count));
    t!("lesson-piles", guess, below, above)
}

fn prompt(game: &RunningGame, is_trying: bool, problem: Option<String>) -> Dialog {
    let current = game.current();
    let possible = game.current().still_possible();
    let range = current.range();
    let form = Form::of([Field::number(t!("your-guess")).refusing("", problem)]).advised_by(
        move |typed| Some(piles(read_integer(&typed[0], range.numbers()).ok()?, possible)),
    );
    let (title, line) = match is_trying {
        false => (t!("lesson-choose"), t!("lesson-choose-line")),
        true => (t!("lesson-try"), t!("lesson-try-line", left = current.guesses_left().count())),
    };
    let prompt = Dialog::prompt(title, form, Choice::new(t!("guess"), Play::Guess)).line(line);
    headed_by_last_answer(prompt, current)
        .body(MatchBody { shows_piles: true, ..MatchBody::of(current, None) })
        .on_escape(ShellAction::Leave)
}

fn ask(
    game: Res<RunningGame>,
    has_compared: Option<Res<HasCompared>>,
    mut dialogs: ResMut<Dialogs>,
) {
    dialogs.publish(prompt(&game, has_compared.is_some(), None));
}

fn take_guess(
    reply: Res<CurrentReply>,
    has_compared: Option<Res<HasCompared>>,
    mut game: ResMut<RunningGame>,
    mut dialogs: ResMut<Dialogs>,
    mut progress: Progress,
) {
    let range = game.current().range();
    match read_integer(reply.value(0), range.numbers()) {
        Err(why) => dialogs.publish(prompt(&game, has_compared.is_some(), Some(why.sentence()))),
        Ok(guess) if has_compared.is_none() => dialogs.publish(comparison(guess, range)),
        Ok(guess) => {
            _ = game.guess(guess);
            progress.follow(game.current());
        }
    }
}

fn comparison(chosen: i64, range: NumberRange) -> Dialog {
    let mut guesses = vec![range.low(), chosen, range.middle()];
    guesses.dedup();
    let title =
        if chosen == range.middle() { t!("lesson-found-middle") } else { t!("lesson-compare") };
    Dialog::new(DialogKind::Notice, title, [Choice::new(t!("lesson-try"), NowYouTry).main()])
        .line(t!("lesson-compare-line"))
        .body(Comparison { range, guesses })
        .on_escape(ShellAction::Leave)
}

fn start_trying(
    mut commands: Commands,
    mut game: ResMut<RunningGame>,
    mut next_match: ResMut<NextState<MatchState>>,
    mut next_guess: ResMut<NextState<GuessState>>,
) {
    commands.insert_resource(HasCompared);
    game.start_next_match();
    next_match.set(MatchState::Guessing);
    next_guess.set(GuessState::First);
}

/// What lost the match: a guess that left a big pile, one that was ruled out, or both.
fn why_lost(played: &Match) -> Vec<String> {
    let guesses = Review::of(played).map(|review| review.guesses).unwrap_or_default();
    let first_miss = guesses.iter().find(|judged| judged.verdict != Verdict::Best);
    let left_big_pile = first_miss.is_some_and(|judged| judged.verdict == Verdict::Slip);
    let big_pile = left_big_pile.then(|| t!("lesson-lost-line"));
    let wasted = guesses.iter().find(|judged| judged.verdict == Verdict::Wasted);
    let ruled_out = wasted.map(|judged| t!("lesson-lost-ruled-out", guess = judged.guess));
    big_pile.into_iter().chain(ruled_out).collect()
}

fn offer_another_try(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let choices = [
        Choice::new(t!("no-thanks"), ShellAction::Leave).no(),
        Choice::new(t!("try-again"), NowYouTry).yes().main(),
    ];
    dialogs.publish(
        Dialog::question(t!("lesson-lost"), choices)
            .lines(why_lost(game.current()))
            .lost()
            .on_escape(ShellAction::Leave),
    );
}
