//! The form for a teacher's own game, and the making of a board.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::reading::{self, BOARD};
use super::saved;
use crate::common::assignment::{Assignment, EncodedSetUp};
use crate::common::errors::LocalizedError;
use crate::common::text::{printable, trimmed};
use crate::common::words::t;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::formats::title::LONGEST_TITLE;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::{Chooser, Picked, Referee};
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction, Tone};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::system_rng;
use crate::shell::schedule::FlowSystems;

/// Tries at finding an unused seed. Seeds can collide, and two boards with one code would merge.
const SEED_ATTEMPTS: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_observer(make_board).add_observer(ask_about_picked);
    app.add_systems(PreUpdate, handle_form.in_set(FlowSystems::Act));
}

#[derive(Event)]
pub struct NewBoard {
    pub kind: u8,
    pub set_up: Vec<u64>,
    pub allows_hints: bool,
    pub title: String,
}

/// What has been chosen outside the form's fields.
#[derive(Clone)]
struct Switches {
    referee: Referee,
    allows_hints: bool,
    /// The set-up, if it came from the referee's own picker.
    picked: Option<EncodedSetUp>,
}

enum FormAction {
    Open(Switches),
    Change(Switches),
    Make(Switches),
}

/// A choice for each game that has a referee.
pub fn offers(catalogue: Catalogue) -> impl Iterator<Item = Choice> {
    catalogue.referees().filter_map(move |referee| {
        let switches = Switches { referee, allows_hints: true, picked: None };
        let title = (catalogue.named(referee.entry)?.title)();
        let choice = Choice::new(title, FormAction::Open(switches)).aside();
        Some(match referee.chooser {
            Chooser::Form(_) => choice,
            Chooser::Picker(open) => Choice { answer: open(), ..choice },
        })
    })
}

fn title_problem(typed: &[String]) -> Option<String> {
    let is_long = trimmed(typed.last()?).chars().count() > LONGEST_TITLE;
    is_long.then(|| t!("class-long-title", most = LONGEST_TITLE))
}

fn form(now: &Switches) -> Form {
    let mut form = match now.referee.chooser {
        Chooser::Form(form) => form(),
        Chooser::Picker(_) => Form::default(),
    };
    form.fields.push(Field::text(t!("class-title-field")).checked_by(title_problem));
    form.labelled()
}

fn dialog(now: &Switches, form: Form) -> Dialog {
    let other_way = Switches { allows_hints: !now.allows_hints, ..now.clone() };
    let hints =
        Choice::new(t!("class-hints"), FormAction::Change(other_way)).switch(now.allows_hints);
    let chosen = now.picked.as_deref().and_then(now.referee.describe);
    let make = Choice::new(t!("class-make"), FormAction::Make(now.clone()));
    Dialog::prompt(t!("class-set-up"), form, make)
        .lines(chosen.map(|levels| t!("class-chosen", levels)))
        .offering([hints])
        .on_escape(ShellAction::Close)
}

/// Reads the typed values. On failure, returns the form with its problems marked.
fn read(now: &Switches, typed: &[String], calendar: &Calendar) -> Result<NewBoard, Form> {
    let form = form(now).holding(typed).checked();
    if form.problems().next().is_some() {
        return Err(form);
    }
    let Some((title, numbers)) = typed.split_last() else { return Err(form) };
    let set_up = match &now.picked {
        Some(set_up) => set_up.clone(),
        None => (now.referee.read)(numbers, calendar.today().date)
            .map_err(|why| form.with_problems([Some(why.cause.sentence())]))?,
    };
    let kind = now.referee.kind;
    let title = printable(trimmed(title));
    Ok(NewBoard { kind, set_up, allows_hints: now.allows_hints, title })
}

fn ask_about_picked(event: On<Picked>, mut dialogs: ResMut<Dialogs>) {
    let picked = Some(event.set_up.clone());
    let now = Switches { referee: event.referee, allows_hints: true, picked };
    dialogs.interrupt(dialog(&now, form(&now)));
}

fn handle_form(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    calendar: Res<Calendar>,
    mut dialogs: ResMut<Dialogs>,
) {
    match reply.answer() {
        Some(FormAction::Open(now)) => dialogs.interrupt(dialog(now, form(now))),
        Some(FormAction::Change(now)) => {
            dialogs.put_back(&reply, dialog(now, form(now).holding(reply.values())));
        }
        Some(FormAction::Make(now)) => match read(now, reply.values(), &calendar) {
            Ok(new) => commands.trigger(new),
            Err(form) => dialogs.interrupt(dialog(now, form)),
        },
        None => {}
    }
}

/// The code of a new game with this set-up.
pub fn fresh_code(kind: u8, set_up: &[u64], allows_hints: bool) -> String {
    let game = Assignment {
        kind,
        code: code::fresh_seed(&mut system_rng()),
        allows_hints,
        set_up: set_up.into(),
    };
    code::write(&game).expect("a fresh seed is a class's")
}

fn make_board(
    new: On<NewBoard>,
    mut commands: Commands,
    catalogue: Res<Catalogue>,
    calendar: Res<Calendar>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let draw = || fresh_code(new.kind, &new.set_up, new.allows_hints);
    let mut draws = std::iter::repeat_with(draw).take(SEED_ATTEMPTS);
    let code = draws.find(|code| saved::board(&saves, code).is_none()).unwrap_or_else(draw);
    if let Err(why) = saved::keep_board(&mut saves, &code, &new.title, calendar.today().date) {
        return dialogs.notify(t!("save-trouble"), Tone::Bad, why.sentence());
    }
    commands.insert_resource(OpenRequest::Again(reading::launch(BOARD, code, *catalogue)));
    commands.write_message(RequestRedraw);
}
