//! Who is playing: whoever was here last, or somebody new.

use bevy::prelude::*;

use super::reading;
use super::saved;
use super::sitting::{self, Sitting, is_finished};
use super::states::{ClassState, SCREEN};
use crate::common::causes::Cause;
use crate::common::set_game::SetGame;
use crate::common::text::folded;
use crate::common::words::t;
use crate::programs::class::rules::record::{Record, read_name};
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Choice, Dialog, Field, Form, Kind, Shared};
use crate::shell::launch::Launch;
use crate::shell::platform::InTerminal;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;
use crate::shell::stack::{CurrentReply, Dialogs};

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
    pub game: SetGame,
    pub rival: Option<Record>,
    pub launch: Launch,
}

/// A name from the command line, which then needs no asking.
#[derive(Resource)]
pub struct GivenName(pub String);

pub enum Who {
    Back(Record),
    /// Anybody but this player, even under the same name.
    Not(Record),
    /// The name is in the field.
    Named {
        not: Option<Record>,
    },
}

pub fn name_field(typed: &str, problem: Option<String>) -> Form {
    Form::of([Field::text(t!("class-name-field")).refusing(typed, problem)])
}

impl Invitation {
    fn heading(&self, catalogue: Catalogue) -> (String, String) {
        let game = reading::describe(&self.game, catalogue).unwrap_or_default();
        match &self.rival {
            Some(rival) => (t!("class-challenged", name = rival.name), game),
            None => (t!("class-join"), game),
        }
    }

    fn prompt(&self, form: Form, not: Option<Record>, catalogue: Catalogue) -> Dialog {
        let (title, game) = self.heading(catalogue);
        Dialog::prompt(title, form, Choice::new(t!("play"), Who::Named { not }))
            .lines([game, t!("class-ask-name")])
            .on_escape(Shared::Leave)
    }

    /// The unfinished game of this name, or else a new one.
    fn record_of(
        &self,
        name: String,
        not: Option<&Record>,
        saves: &Saves,
        catalogue: Catalogue,
    ) -> Record {
        let mut own =
            saved::sittings(saves, &self.game).filter(|held| folded(&held.name) == folded(&name));
        let unfinished =
            own.next().filter(|held| Some(held) != not && !is_finished(held, catalogue));
        unfinished.unwrap_or_else(|| Record {
            game: self.game.clone(),
            name: name.clone(),
            rounds: Vec::new(),
        })
    }

    fn begin(&self, record: Record, commands: &mut Commands) {
        commands.insert_resource(Sitting {
            record,
            rival: self.rival.clone(),
            launch: self.launch.clone(),
        });
        commands.run_system_cached(sitting::go_on);
    }
}

fn ask_who(
    mut commands: Commands,
    (invitation, saves, catalogue): (Res<Invitation>, Res<Saves>, Res<Catalogue>),
    (given, in_terminal): (Option<Res<GivenName>>, Option<Res<InTerminal>>),
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(GivenName(name)) = given.as_deref() {
        let record = invitation.record_of(name.clone(), None, &saves, *catalogue);
        let (title, game) = invitation.heading(*catalogue);
        let play = Choice::new(t!("play"), Who::Back(record)).main();
        commands.remove_resource::<GivenName>();
        return dialogs
            .publish(Dialog::new(Kind::Notice, title, [play]).line(game).on_escape(Shared::Leave));
    }
    let mut sittings = saved::sittings(&saves, &invitation.game);
    let last = sittings.find(|held| Some(held) != invitation.rival.as_ref());
    let last = last.map(|last| (is_finished(&last, *catalogue), last));
    // A terminal has printed the result of a finished class game, so it has nothing to come back to.
    let has_handed_in =
        |is_finished| is_finished && in_terminal.is_some() && invitation.rival.is_none();
    let Some((is_finished, last)) = last.filter(|(is_finished, _)| !has_handed_in(*is_finished))
    else {
        return dialogs.publish(invitation.prompt(name_field("", None), None, *catalogue));
    };
    let name = last.name.clone();
    let line = match is_finished {
        true => t!("class-has-finished", name),
        false => t!("class-has-begun", name),
    };
    let choices = [
        Choice::new(t!("no"), Who::Not(last.clone())).no(),
        Choice::new(t!("yes"), Who::Back(last)).yes().main(),
    ];
    dialogs.publish(
        Dialog::question(t!("class-are-you", name), choices).line(line).on_escape(Shared::Leave),
    );
}

fn take_answer(
    mut commands: Commands,
    (reply, invitation): (Res<CurrentReply>, Res<Invitation>),
    (saves, catalogue): (Res<Saves>, Res<Catalogue>),
    mut dialogs: ResMut<Dialogs>,
) {
    match reply.answer() {
        Some(Who::Back(record)) => invitation.begin(record.clone(), &mut commands),
        Some(Who::Not(last)) => {
            dialogs.publish(invitation.prompt(
                name_field("", None),
                Some(last.clone()),
                *catalogue,
            ));
        }
        Some(Who::Named { not }) => match read_name(reply.value(0)) {
            Ok(name) => invitation
                .begin(invitation.record_of(name, not.as_ref(), &saves, *catalogue), &mut commands),
            Err(why) => {
                let form = name_field(reply.value(0), Some(why.sentence()));
                dialogs.publish(invitation.prompt(form, not.clone(), *catalogue));
            }
        },
        None => {}
    }
}
