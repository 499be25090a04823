//! Who is playing: somebody who has played on this device, or somebody new.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::session::PupilSession;
use super::{device_results, hand_in_now, session};
use crate::common::assignment::Assignment;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::reading::{ClassLink, is_finished};
use crate::programs::class::flow::states::{ClassState, SCREEN};
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::formats::record::{Identity, Record};
use crate::programs::class::rules::name::{name_key, read_name};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, DialogKind, Field, Form, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::platform::{Glyphs, InTerminal, system_rng};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Joining), ask_who);
    app.add_systems(OnExit(SCREEN), remove_resource::<Invitation>);
    app.add_systems(
        PreUpdate,
        take_answer.run_if(resource_exists::<Invitation>).in_set(FlowSystems::Act),
    );
}

/// The game that an address offers.
#[derive(Resource)]
pub struct Invitation {
    pub game: Assignment,
    pub rival: Option<Record>,
    pub launch: Launch,
}

/// A name from the command line, which then needs no asking.
#[derive(Resource)]
pub struct GivenName(pub String);

/// An answer about who is playing. `not` lists the saved sessions that the player has said are
/// somebody else's.
pub enum Who {
    Back(Record),
    /// Somebody whose name is yet to be asked.
    Other {
        not: Vec<Identity>,
    },
    /// The name is in the field.
    Typed {
        not: Vec<Identity>,
    },
    /// Another pupil of this name.
    Namesake {
        name: String,
        not: Vec<Identity>,
    },
}

pub fn name_field(typed: &str, problem: Option<String>, glyphs: Option<&Glyphs>) -> Form {
    let form = Form::of([Field::text(t!("class-name-field")).refusing(typed, problem)]);
    let Some(glyphs) = glyphs.cloned() else { return form };
    form.advised_by(move |typed| {
        let places = glyphs.places_missing(typed.first()?);
        (!places.is_empty())
            .then(|| t!("class-undrawable", count = places.len(), places = places.join(", ")))
    })
}

pub fn is_named(name: &str) -> impl Fn(&Record) -> bool + use<> {
    let key = name_key(name);
    move |record| name_key(&record.name) == key
}

#[derive(SystemParam)]
struct Joining<'w, 's> {
    commands: Commands<'w, 's>,
    invitation: Res<'w, Invitation>,
    catalogue: Res<'w, Catalogue>,
    glyphs: Option<Res<'w, Glyphs>>,
    in_terminal: Option<Res<'w, InTerminal>>,
    saves: ResMut<'w, Saves>,
    dialogs: ResMut<'w, Dialogs>,
}

impl Joining<'_, '_> {
    fn title(&self) -> String {
        match &self.invitation.rival {
            Some(rival) => t!("class-challenged", name = rival.name),
            None => t!("class-join"),
        }
    }

    /// The title in the link, or else the one under which the game was last played here.
    fn game_title(&self) -> Option<String> {
        let in_link =
            self.invitation.launch.start().and_then(|link: &ClassLink| link.title.clone());
        in_link.or_else(|| self.sessions().find_map(|held| held.title()))
    }

    fn introduction(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.game_title());
        lines.extend(reading::describe(&self.invitation.game, *self.catalogue).ok());
        if self.in_terminal.is_some() && self.invitation.rival.is_none() {
            lines.push(hand_in_now::how_to_type());
        }
        lines
    }

    /// This game's sessions on this device, the latest first, except the challenger's.
    fn sessions(&self) -> impl Iterator<Item = Record> {
        let all = saved::sessions(&self.saves, &self.invitation.game);
        all.filter(|held| Some(held) != self.invitation.rival.as_ref())
    }

    fn sessions_of(&self, name: &str) -> impl Iterator<Item = Record> {
        self.sessions().filter(is_named(name))
    }

    fn new_session(&self, name: String) -> Record {
        Record::new(self.invitation.game.clone(), name, Vec::new(), &mut system_rng())
    }

    /// Picks a session without asking: the unfinished game of this name, or else a new one.
    fn session_by_name(&self, name: String, not: &[Identity]) -> Record {
        let latest = self.sessions_of(&name).next();
        let own = latest.filter(|held| !not.contains(&held.identity()));
        let unfinished = own.filter(|held| !is_finished(held, *self.catalogue));
        unfinished.unwrap_or_else(|| self.new_session(name))
    }

    fn ask_for_name(&mut self, typed: &str, problem: Option<String>, not: Vec<Identity>) {
        let form = name_field(typed, problem, self.glyphs.as_deref());
        let dialog =
            Dialog::prompt(self.title(), form, Choice::new(t!("play"), Who::Typed { not }))
                .lines(self.introduction())
                .line(t!("class-ask-name"))
                .offering(device_results::offer_if_any(&self.saves))
                .on_escape(ShellAction::Leave);
        self.dialogs.publish(dialog);
    }

    fn ask_if_back(&mut self, held: Record, if_not: Who) {
        let name = held.name.clone();
        let line = match is_finished(&held, *self.catalogue) {
            true => t!("class-has-finished", name),
            false => t!("class-has-begun", name),
        };
        let choices = [
            device_results::offer(),
            Choice::new(t!("no"), if_not).no(),
            Choice::new(t!("yes"), Who::Back(held)).yes().main(),
        ];
        let question = Dialog::question(t!("class-are-you", name), choices);
        let question = question.lines(self.game_title()).line(line);
        self.dialogs.publish(question.on_escape(ShellAction::Leave));
    }

    /// Two pupils on one device may share a name, so a window asks before it gives one a game.
    fn take_name(&mut self, name: String, not: &[Identity]) {
        self.saves.reload();
        if self.in_terminal.is_some() {
            return self.begin(self.session_by_name(name, not));
        }
        let held = self.sessions_of(&name).find(|held| !not.contains(&held.identity()));
        match held {
            Some(held) => {
                let not = [not, &[held.identity()]].concat();
                self.ask_if_back(held, Who::Namesake { name, not });
            }
            None => self.begin(self.new_session(name)),
        }
    }

    fn begin(&mut self, record: Record) {
        self.saves.reload();
        let record = saved::newer_record(&self.saves, &record).unwrap_or(record);
        let record = record.titled(self.game_title().as_deref());
        // It may be handed in before its first move, and a later result must have the same mark.
        if record.rounds.is_empty() && self.invitation.rival.is_none() {
            saved::save_session(&mut self.saves, &record, &record);
        }
        self.commands.insert_resource(PupilSession {
            record,
            rival: self.invitation.rival.clone(),
            launch: self.invitation.launch.clone(),
        });
        self.commands.run_system_cached(session::resume);
    }
}

fn ask_who(mut joining: Joining, given: Option<Res<GivenName>>) {
    let catalogue = *joining.catalogue;
    saved::mark_unfinished(&mut joining.saves, catalogue);
    if let Some(GivenName(name)) = given.as_deref() {
        let record = joining.session_by_name(name.clone(), &[]);
        let play = Choice::new(t!("play"), Who::Back(record)).main();
        let notice =
            Dialog::new(DialogKind::Notice, joining.title(), [play]).lines(joining.introduction());
        joining.commands.remove_resource::<GivenName>();
        return joining.dialogs.publish(notice.on_escape(ShellAction::Leave));
    }
    // A terminal has printed the result of a finished class game, so it has nothing to come back to.
    let prints_results = joining.in_terminal.is_some() && joining.invitation.rival.is_none();
    let last = joining.sessions().next();
    match last.filter(|last| !(prints_results && is_finished(last, catalogue))) {
        Some(last) => {
            let not = vec![last.identity()];
            joining.ask_if_back(last, Who::Other { not });
        }
        None => joining.ask_for_name("", None, Vec::new()),
    }
}

fn take_answer(reply: Res<CurrentReply>, mut joining: Joining) {
    match reply.answer() {
        Some(Who::Back(record)) => joining.begin(record.clone()),
        Some(Who::Other { not }) => joining.ask_for_name("", None, not.clone()),
        Some(Who::Typed { not }) => match read_name(reply.value(0)) {
            Ok(name) => joining.take_name(name, not),
            Err(why) => joining.ask_for_name(reply.value(0), Some(why.sentence()), not.clone()),
        },
        Some(Who::Namesake { name, not }) => joining.take_name(name.clone(), not),
        None => {}
    }
}
