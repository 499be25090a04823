//! The hub: a question whose answers are the catalogue's entries.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::catalogue::{Catalogue, Entry, Shelf};
use super::dialog::{Body, Choice, Dialog, Shared};
use super::launch::Launch;
use super::opening::Request;
use super::panel::Panel;
use super::platform::InTerminal;
use super::profiles::Look;
use super::quit;
use super::saving::{PlayerChanged, SaveChanged};
use super::schedule::FlowSystems;
use super::screen::Screen;
use super::stack::{CurrentReply, Dialogs};
use super::thanks::thank;
use crate::common::words::t;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Hub), offer_programs);
    app.add_observer(follow_save::<PlayerChanged>).add_observer(follow_save::<SaveChanged>);
    app.add_systems(
        PreUpdate,
        (open_chosen, thank.run_if(quit::confirmed))
            .run_if(in_state(Screen::Hub))
            .in_set(FlowSystems::Act),
    );
}

/// The answer that opens an entry.
pub struct Open(pub Entry);

/// The hub's body.
pub struct Menu {
    entries: Vec<Entry>,
    is_in_terminal: bool,
    pub look: Option<Look>,
}

impl Body for Menu {
    fn lines(&self) -> Vec<String> {
        if !self.is_in_terminal {
            let spoken =
                |entry: &Entry| t!("hub-spoken", title = (entry.title)(), blurb = (entry.blurb)());
            return self.entries.iter().map(spoken).collect();
        }
        let numbered = |entry: &Entry| (entry.menu_number, entry.name, (entry.blurb)());
        let in_terminal = self.entries.iter().filter(|entry| entry.menu_number.is_some());
        let mut rows: Vec<_> = in_terminal.map(numbered).collect();
        rows.sort();
        rows.push((None, "code", t!("hub-code-blurb")));
        rows.push((None, "stats", t!("hub-stats-blurb")));
        let line = |(number, word, blurb): (Option<u8>, &str, String)| {
            format!("{:>3}  {word:<14} {blurb}", number.map(|n| n.to_string()).unwrap_or_default())
        };
        rows.into_iter().map(line).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn choice_for(entry: Entry) -> Choice {
    let mut choice = Choice::new((entry.title)(), Open(entry));
    if let Some(number) = entry.menu_number {
        choice = choice.words(&[entry.name, &(entry.title)(), &number.to_string()]);
    }
    match entry.shelf {
        Shelf::Lead => choice.main(),
        Shelf::Guessing | Shelf::More => choice,
        Shelf::Aside => choice.aside(),
    }
}

#[derive(SystemParam)]
struct Sources<'w> {
    catalogue: Res<'w, Catalogue>,
    saves: ResMut<'w, Saves>,
    in_terminal: Option<Res<'w, InTerminal>>,
}

fn dialog(Sources { catalogue, mut saves, in_terminal }: Sources) -> Dialog {
    saves.refresh();
    let player = saves.profile().map(|profile| profile.account.name.clone());
    let panels = [
        Choice::new(t!("play-code"), Panel::PlayCode).words(&["code"]),
        Choice::new(t!("stats"), Panel::Stats).words(&["stats"]),
        Choice::new(t!("settings"), Panel::Settings),
        Choice::new(player.unwrap_or_else(|| t!("sign-in")), Panel::Profile),
    ];
    Dialog::question(t!("hub-title"), panels.map(Choice::aside))
        .offering(catalogue.entries().into_iter().map(choice_for))
        .asking(t!("hub-question"))
        .body(Menu {
            entries: catalogue.entries(),
            is_in_terminal: in_terminal.is_some(),
            look: Look::of_player(&saves),
        })
        // There is no game to lose, so a terminal's `quit` leaves without asking.
        .on_escape(Shared::EndOfInput)
}

fn offer_programs(sources: Sources, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog(sources));
}

fn follow_save<E: Event>(
    _: On<E>,
    screen: Res<State<Screen>>,
    sources: Sources,
    mut dialogs: ResMut<Dialogs>,
) {
    if *screen == Screen::Hub {
        dialogs.amend(dialog(sources));
    }
}

fn open_chosen(mut commands: Commands, reply: Res<CurrentReply>) {
    if let Some(&Open(entry)) = reply.answer() {
        commands.insert_resource(Request::Program(Launch::fresh(entry)));
    }
}
