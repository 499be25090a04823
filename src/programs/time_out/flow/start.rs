//! The start screen, the story, and the way in to a round.

use bevy::prelude::*;

use super::scene::{self, Scene};
use super::scores::ShowScores;
use super::states::{Go, TimeOutSession, TimeOutState};
use crate::common::picture::Picture;
use crate::common::words::{Text, t};
use crate::save::Saves;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::profiles::SignIn;

const STORY: [(Picture, Text, Text); 4] = [
    (scene::GRADES, || t!("story-grades"), || t!("story-grades-line")),
    (scene::INBOX, || t!("story-inbox"), || t!("story-inbox-line")),
    (scene::KETTLE, || t!("story-kettle"), || t!("story-kettle-line")),
    (scene::LOCKED, || t!("story-lock"), || t!("story-lock-line")),
];
const BACK: Go = Go::To(TimeOutState::Start);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TimeOutState::Start), show_start_screen);
    for panel in 0..STORY.len() {
        let tell = move |mut dialogs: ResMut<Dialogs>| dialogs.publish(story_panel(panel));
        app.add_systems(OnEnter(TimeOutState::Story(panel)), tell);
    }
    app.add_systems(OnEnter(TimeOutState::HowToPlay), explain);
    app.add_systems(OnEnter(TimeOutState::SignIn), ask_who_plays);
}

fn play_game(go: Go) -> Choice {
    Choice::new(t!("play-game"), go).yes().main()
}

fn show_start_screen(mut session: ResMut<TimeOutSession>, mut dialogs: ResMut<Dialogs>) {
    session.is_practice = false;
    let choices = [
        Choice::new(t!("play-intro"), Go::To(TimeOutState::Story(0))),
        Choice::new(t!("how-to-play"), Go::To(TimeOutState::HowToPlay)),
        Choice::new(t!("high-scores"), ShowScores),
        Choice::new(t!("time-out-practice"), Go::Practise).aside(),
        play_game(Go::Play),
    ];
    let start = Dialog::question(t!("time-out-title"), choices).line(t!("time-out-motto"));
    dialogs.publish(start.body(Scene::of(scene::LOCKED)).on_escape(ShellAction::Leave));
}

fn story_panel(panel: usize) -> Dialog {
    let (picture, title, words) = STORY[panel];
    let next = if panel + 1 < STORY.len() {
        TimeOutState::Story(panel + 1)
    } else {
        TimeOutState::HowToPlay
    };
    let choices =
        [Choice::new(t!("story-skip"), Go::Play), Choice::new(t!("next"), Go::To(next)).main()];
    Dialog::question(title(), choices).line(words()).body(Scene::of(picture)).on_escape(BACK)
}

fn explain(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::question(t!("how-to-play"), [play_game(Go::PlayKnowingRules)])
            .line(t!("how-to-letters"))
            .line(t!("how-to-time"))
            .line(t!("how-to-points"))
            .on_escape(BACK),
    );
}

fn ask_who_plays(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(SignIn { offers_guest: true }.dialog(&saves));
}
