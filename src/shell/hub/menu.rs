//! The hub: a question whose answers are the catalogue's entries.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::words::t;
use crate::save::Saves;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::status::{GameOfDay, HubStatus, days_played};
use crate::shell::catalogue::{Catalogue, Entry, HubSection, TerminalMenu, UnfinishedGame};
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::launch::opening::{OpenRequest, SavedGameAction};
use crate::shell::launch::thanks::thank;
use crate::shell::launch::{Launch, quit};
use crate::shell::panel::Panel;
use crate::shell::profiles::Avatar;
use crate::shell::saving::{PlayerChanged, SaveChanged};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;
use crate::shell::settings::language::LanguageChanged;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Hub), offer_programs);
    app.add_observer(refresh::<PlayerChanged>).add_observer(refresh::<SaveChanged>);
    app.add_observer(refresh::<LanguageChanged>).add_observer(refresh::<DayChanged>);
    app.add_systems(
        PreUpdate,
        (open_chosen, thank.run_if(quit::confirmed))
            .run_if(in_state(Screen::Hub))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone)]
pub enum Open {
    Entry(Entry),
    /// Goes straight back into its game.
    Continue(Entry),
    /// Gives up its saved game for a new one.
    NewGame(Entry),
    /// Opens the game of this entry that the arguments choose.
    Game(Entry, Arguments),
}

/// The hub's body. Its cards stand in the order of the dialog's first choices.
pub struct Menu {
    pub cards: Vec<(Entry, HubStatus)>,
    /// If there is one, it is the dialog's last choice.
    pub unfinished: Option<UnfinishedGame>,
    pub today: Date,
    pub days_played: BTreeSet<Date>,
    pub avatar: Option<Avatar>,
    streak: usize,
}

impl Menu {
    pub fn streak(&self) -> Option<String> {
        (self.streak > 0).then(|| t!("hub-streak", days = self.streak))
    }

    fn numbered(&self) -> Vec<String> {
        let in_terminal =
            self.cards.iter().filter(|(entry, _)| entry.terminal != TerminalMenu::Absent);
        let mut rows: Vec<_> = in_terminal
            .map(|(entry, _)| (entry.terminal.number(), entry.name, (entry.blurb)()))
            .collect();
        rows.sort_by_key(|(number, ..)| number.unwrap_or(u8::MAX));
        rows.push((None, "code", t!("hub-code-blurb")));
        rows.push((None, "stats", t!("hub-stats-blurb")));
        rows.extend(self.unfinished.iter().map(|game| (None, game.entry.name, game.label.clone())));
        let line = |(number, word, blurb): (Option<u8>, &str, String)| {
            format!("{:>3}  {word:<14} {blurb}", number.map(|n| n.to_string()).unwrap_or_default())
        };
        rows.into_iter().map(line).collect()
    }
}

impl Body for Menu {
    fn lines(&self) -> Vec<String> {
        let spoken = |(entry, status): &(Entry, HubStatus)| {
            [t!("hub-spoken", title = (entry.title)(), blurb = (entry.blurb)())]
                .into_iter()
                .chain(status.note.clone())
                .chain(status.games_of_days.iter().map(GameOfDay::spoken))
                .collect::<Vec<_>>()
        };
        let unfinished = self.unfinished.iter().map(|game| game.label.clone());
        unfinished.chain(self.cards.iter().flat_map(spoken)).chain(self.streak()).collect()
    }

    fn terminal_lines(&self) -> Vec<String> {
        self.numbered()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn choice_for(entry: Entry) -> Choice {
    let title = (entry.title)();
    let choice = Choice::new(title.clone(), Open::Entry(entry));
    let choice = match entry.terminal {
        TerminalMenu::Number(number) => choice.words(&[entry.name, &title, &number.to_string()]),
        TerminalMenu::Word => choice.words(&[entry.name, &title]),
        TerminalMenu::Absent => choice,
    };
    match entry.section {
        HubSection::Lead => choice.main(),
        HubSection::Masthead => choice.aside(),
        _ => choice,
    }
}

fn choice_to_continue(game: &UnfinishedGame) -> Choice {
    let open = Open::Game(game.entry, game.arguments.clone());
    Choice::new(game.label.clone(), open).words(&[game.entry.name]).staged()
}

#[derive(SystemParam)]
struct Sources<'w> {
    catalogue: Res<'w, Catalogue>,
    calendar: Res<'w, Calendar>,
    saves: ResMut<'w, Saves>,
}

fn dialog(Sources { catalogue, calendar, mut saves }: Sources) -> Dialog {
    saves.refresh();
    let today = calendar.today().date;
    let mut cards = catalogue.statuses(saves.player(), today);
    cards.retain(|(_, status)| !status.is_empty);
    let player = saves.profile().map(|profile| profile.account.name.clone());
    let panels = [
        Choice::new(t!("play-code"), Panel::PlayCode).words(&["code"]),
        Choice::new(t!("stats"), Panel::Stats).words(&["stats"]),
        Choice::new(t!("settings"), Panel::Settings),
        Choice::new(player.unwrap_or_else(|| t!("sign-in")), Panel::Profile),
    ];
    let mut choices = Vec::from(panels.map(Choice::aside));
    let unfinished = catalogue.unfinished(&saves);
    choices.extend(unfinished.as_ref().map(choice_to_continue));
    Dialog::question(t!("hub-title"), choices)
        .offering(cards.iter().map(|(entry, _)| choice_for(*entry)))
        .asking(t!("hub-question"))
        .body(Menu {
            days_played: days_played(cards.iter().map(|(_, status)| status)),
            cards,
            unfinished,
            today,
            streak: catalogue.day_streak(saves.player(), today),
            avatar: Avatar::of_player(&saves),
        })
        // There is no game to lose, so a terminal's `quit` leaves without asking.
        .on_escape(ShellAction::EndOfInput)
}

fn offer_programs(sources: Sources, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog(sources));
}

fn refresh<E: Event>(
    _: On<E>,
    screen: Res<State<Screen>>,
    sources: Sources,
    mut dialogs: ResMut<Dialogs>,
) {
    if *screen == Screen::Hub {
        dialogs.amend(dialog(sources));
    }
}

fn open_chosen(mut commands: Commands, reply: Res<CurrentReply>, catalogue: Res<Catalogue>) {
    let launch = match reply.answer() {
        Some(&Open::Entry(entry)) => Ok(Launch::fresh(entry)),
        Some(Open::Game(entry, arguments)) => Launch::read(*entry, arguments.clone(), *catalogue),
        Some(&Open::NewGame(entry)) => {
            commands.insert_resource(SavedGameAction::Discard);
            Ok(Launch::fresh(entry))
        }
        Some(&Open::Continue(entry)) => {
            commands.insert_resource(SavedGameAction::ContinueLatest);
            Ok(Launch::fresh(entry))
        }
        None => return,
    };
    commands.insert_resource(OpenRequest::from(launch));
}
