//! Time Out: the start screen, the story, and the way in to a round.

mod ending;
pub mod round;
mod scores;

use bevy::prelude::*;

use super::FlowSystems;
use super::account::{self, GuestOffer, PlayerChanged};
use super::catalogue::Program;
use super::dialog::{Action, Choice, Dialog, Picture};
use super::screen::{Screen, leave, opens};
use super::stack::{Dialogs, Heard, Topic, chose};
use crate::save::Saves;

const STORY: [(Picture, &str, &str); 4] = [
    (
        Picture::Grades,
        "Oh no",
        "Nell has failed her midterms. Every one of them. Even the one about naps.",
    ),
    (
        Picture::Inbox,
        "It gets worse",
        "The school has emailed the grades. They are sitting in Mum's inbox, unread.",
    ),
    (
        Picture::Kettle,
        "One minute",
        "Mum has gone to put the kettle on. It takes exactly a minute to boil.",
    ),
    (
        Picture::Locked,
        "Five questions",
        "The inbox asks five security questions. How well does Nell know her mum?",
    ),
];

pub fn plugin(app: &mut App) {
    app.add_sub_state::<TimeOutState>().add_observer(opens(Program::TimeOut, Screen::TimeOut));
    app.add_systems(OnEnter(TimeOutState::Start), show_start_screen);
    for panel in 0..STORY.len() {
        app.add_systems(
            OnEnter(TimeOutState::Story(panel)),
            move |mut dialogs: ResMut<Dialogs>| {
                dialogs.publish(story_panel(panel));
            },
        );
    }
    app.add_systems(OnEnter(TimeOutState::HowToPlay), explain);
    app.add_systems(OnEnter(TimeOutState::SignIn), ask_who_plays);
    app.add_systems(OnExit(TimeOutState::SignIn), |mut commands: Commands| {
        commands.remove_resource::<GuestOffer>()
    });
    app.add_observer(start_once_signed_in);
    app.add_systems(
        PreUpdate,
        (
            find_the_way.run_if(in_state(Screen::TimeOut)),
            leave.run_if(in_state(TimeOutState::Start)).run_if(chose(Action::Back)),
        )
            .in_set(FlowSystems::Act),
    );
    app.add_plugins((round::plugin, ending::plugin, scores::plugin));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::TimeOut)]
pub enum TimeOutState {
    #[default]
    Start,
    Story(usize),
    HowToPlay,
    SignIn,
    Round,
    Ending,
    Scores,
    FinalReport,
}

const INTRO: Action = Action::Pick(1);
const HOW_TO_PLAY: Action = Action::Pick(2);
const SCORES: Action = Action::Pick(3);
const PLAY: Action = Action::Yes;

fn show_start_screen(mut dialogs: ResMut<Dialogs>) {
    let choices = [
        Choice::new("Play Intro", INTRO),
        Choice::new("How to Play", HOW_TO_PLAY),
        Choice::new("High Scores", SCORES),
        Choice::new("Play Game", PLAY).main(),
    ];
    let start = Dialog::question("Time Out", choices).line("Five passwords. One minute. One mum.");
    dialogs.publish(start.showing(Picture::Locked).on_escape(Action::Back));
}

fn story_panel(panel: usize) -> Dialog {
    let (picture, title, words) = STORY[panel];
    let choices = [Choice::new("Skip", PLAY), Choice::new("Next", Action::Ok).main()];
    Dialog::question(title, choices).line(words).showing(picture).on_escape(Action::Back)
}

fn explain(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::question("How to Play", [Choice::new("Play Game", PLAY).main()])
            .line("Each question hints at one word. Type or tap its letters, in any order.")
            .line("A right letter fills all its places. A wrong one costs 1 of your 60 seconds.")
            .line("A word is 10 points. Solve all five, and each second left is 1 more.")
            .on_escape(Action::Back),
    );
}

fn ask_who_plays(mut commands: Commands, mut dialogs: ResMut<Dialogs>) {
    commands.insert_resource(GuestOffer);
    dialogs.interrupt(Topic::SignIn, account::sign_in_form(true));
}

fn start_once_signed_in(
    _: On<PlayerChanged>,
    offer: Option<Res<GuestOffer>>,
    mut next: ResMut<NextState<TimeOutState>>,
) {
    if offer.is_some() {
        next.set(TimeOutState::Round);
    }
}

fn find_the_way(
    heard: Res<Heard>,
    saves: Res<Saves>,
    state: Res<State<TimeOutState>>,
    mut next: ResMut<NextState<TimeOutState>>,
) {
    use TimeOutState::*;
    let action = if *state == SignIn { heard.action() } else { heard.base_action() };
    let Some(action) = action else { return };
    next.set(match (**state, action) {
        (SignIn, Action::Guest) | (Ending, PLAY) => Round,
        (Start | Story(_) | HowToPlay, PLAY) if saves.profile().is_some() => Round,
        (Start | Story(_) | HowToPlay, PLAY) => SignIn,
        (Start, INTRO) => Story(0),
        (Story(panel), Action::Ok) if panel + 1 < STORY.len() => Story(panel + 1),
        (Story(_), Action::Ok) | (Start, HOW_TO_PLAY) => HowToPlay,
        (Start | Ending, SCORES) => Scores,
        (Story(_) | HowToPlay | SignIn | Scores, Action::Back) => Start,
        _ => return,
    });
}
