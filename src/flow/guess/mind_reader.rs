//! Mind Reader: the host asks, and the player answers.

use bevy::prelude::*;

use super::play::{Progress, guess_dots};
use super::{GuessState, MatchState, RunningGame, guessed_by};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Choice, Dialog, Tone};
use crate::flow::stack::{Dialogs, Heard};
use crate::rules::guess::mind_reader::{Clash, hear};
use crate::rules::guess::{Answer, Guesser, Mode, NumberRange};
use crate::rules::text::counted;

/// The highest number of each range on offer.
const HIGHS: [i64; 4] = [10, 100, 1000, 1_000_000];

pub fn plugin(app: &mut App) {
    let is_on = || guessed_by(Guesser::Host);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), ask.run_if(is_on()));
    }
    app.add_systems(OnEnter(GuessState::Invalid), point_out_clash.run_if(is_on()));
    app.add_systems(OnEnter(MatchState::Won), announce_number.run_if(is_on()));
    app.add_systems(
        PreUpdate,
        take_answer.run_if(in_state(MatchState::Guessing)).run_if(is_on()).in_set(FlowSystems::Act),
    );
}

pub fn usual_mode() -> Mode {
    Mode::MindReader(NumberRange::counting_from(1, 100))
}

#[derive(Resource)]
struct LastClash(Clash);

fn ask(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let current = game.current();
    let (range, possible) = (current.range(), current.still_possible());
    let mut choices = vec![
        Choice::new("Too high", Action::Answer(Answer::TooHigh)).words(&["high", "h", "too high"]),
        Choice::new("Too low", Action::Answer(Answer::TooLow)).words(&["low", "l", "too low"]),
        Choice::new("Correct", Action::Answer(Answer::Correct)).words(&["correct", "c"]).main(),
    ];
    let line = match possible.count() {
        _ if current.turns().is_empty() => {
            let others = HIGHS.into_iter().enumerate().filter(|(_, high)| *high != range.high());
            choices.extend(others.map(|(index, high)| {
                Choice::new(format!("1 to {high}"), Action::Pick(index)).aside()
            }));
            format!(
                "Think of a number from {range}. I will find it in {} guesses at most.",
                current.allowed().count()
            )
        }
        1 => "It is the only number left.".into(),
        _ => format!("Your number is somewhere from {possible}."),
    };
    let question = Dialog::question(format!("Is it {}?", possible.middle()), choices);
    dialogs.publish(question.line(line).body(guess_dots(current)).pointing_at(possible.middle()));
}

fn take_answer(
    mut commands: Commands,
    heard: Res<Heard>,
    mut game: ResMut<RunningGame>,
    mut progress: Progress,
) {
    match heard.base_action() {
        Some(Action::Answer(answer)) => {
            if let Err(clash) = hear(game.current_mut(), answer) {
                commands.insert_resource(LastClash(clash));
                return progress.refuse();
            }
        }
        Some(Action::TakeBack(turn)) => game.current_mut().take_back(turn),
        Some(Action::Pick(index)) => {
            game.change_mode(Mode::MindReader(NumberRange::counting_from(1, HIGHS[index])))
        }
        _ => return,
    }
    progress.follow(&mut game);
}

fn point_out_clash(game: Res<RunningGame>, clash: Res<LastClash>, mut dialogs: ResMut<Dialogs>) {
    let (Clash { latest, earlier }, turns) = (clash.0, game.current().turns());
    let take_back =
        |words: String, turn| Choice::new(format!("Take back \"{words}\""), Action::TakeBack(turn));
    let last = take_back(latest.words(), turns.len()).words(&["last", "1"]).main();
    let (other, dialog) = match earlier {
        Some(turn) => {
            let choices = [last, take_back(turns[turn].words(), turn).words(&["earlier", "2"])];
            (turns[turn].words(), Dialog::question("Hmm, no number fits", choices))
        }
        None => {
            let end = if latest.answer == Answer::TooHigh { "lowest" } else { "highest" };
            let notice = Dialog { choices: vec![last], ..Dialog::notice("Hmm, no number fits") };
            (format!("{} is the {end} number", latest.guess), notice)
        }
    };
    dialogs.publish(
        dialog
            .line(format!("\"{}\" and \"{other}\" cannot both be true.", latest.words()))
            .tone(Tone::Bad),
    );
}

fn announce_number(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let current = game.current();
    let guesses = counted(current.turns().len(), "guess", "guesses");
    dialogs.publish(
        Dialog::notice(format!("Your number is {}!", current.still_possible().middle()))
            .line(format!("I found it in {guesses}, by always asking about the middle."))
            .body(guess_dots(current))
            .won(),
    );
}
