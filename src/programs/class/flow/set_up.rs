//! The form for a teacher's own game, and the making of a board.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::reading::{self, BOARD};
use super::saved;
use crate::common::assignment::Assignment;
use crate::common::errors::LocalizedError;
use crate::common::text::{printable, trimmed};
use crate::common::words::t;
use crate::programs::class::rules::code;
use crate::programs::class::rules::title::LONGEST_TITLE;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::{Chooser, LevelGroup, Referee};
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction, Tone};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::system_rng;
use crate::shell::schedule::FlowSystems;

/// Tries at finding an unused seed. Seeds can collide, and two boards with one code would merge.
const SEED_ATTEMPTS: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_observer(make_board).add_systems(PreUpdate, handle_form.in_set(FlowSystems::Act));
}

#[derive(Event)]
pub struct NewBoard {
    pub kind: u8,
    pub set_up: Vec<u64>,
    pub allows_hints: bool,
    pub title: String,
}

/// What has been chosen with the form's switches.
#[derive(Clone)]
struct Switches {
    referee: Referee,
    allows_hints: bool,
    /// The index of the group of levels that shows, and the levels that are chosen.
    group: usize,
    levels: Vec<(String, String)>,
}

enum FormAction {
    Open(Switches),
    Change(Switches),
    Make(Switches),
}

/// A choice for each game that has a referee.
pub fn offers(catalogue: Catalogue) -> impl Iterator<Item = Choice> {
    catalogue.referees().filter_map(move |referee| {
        let switches = Switches { referee, allows_hints: true, group: 0, levels: Vec::new() };
        Some(
            Choice::new((catalogue.named(referee.entry)?.title)(), FormAction::Open(switches))
                .aside(),
        )
    })
}

fn title_problem(typed: &[String]) -> Option<String> {
    let is_long = trimmed(typed.last()?).chars().count() > LONGEST_TITLE;
    is_long.then(|| t!("class-long-title", most = LONGEST_TITLE))
}

fn form(now: &Switches) -> Form {
    let mut form = match now.referee.chooser {
        Chooser::Form(form) => form(),
        Chooser::Levels { .. } => Form::default(),
    };
    form.fields.push(Field::text(t!("class-title-field")).checked_by(title_problem));
    form
}

fn level_switches(now: &Switches, groups: Vec<LevelGroup>, most: usize) -> Vec<Choice> {
    let switch = |label: &String, is_on, group: String, then| Choice {
        group: Some(group),
        ..Choice::new(label.clone(), FormAction::Change(then)).switch(is_on)
    };
    let tabs = groups.iter().enumerate().map(|(group, LevelGroup { title, .. })| {
        switch(title, group == now.group, t!("class-host"), Switches { group, ..now.clone() })
    });
    let levels = groups[now.group].levels.iter().map(|level| {
        let mut levels = now.levels.clone();
        let is_on = now.levels.contains(level);
        levels.retain(|chosen| chosen != level);
        levels.extend((!is_on && levels.len() < most).then(|| level.clone()));
        switch(&level.0, is_on, t!("class-levels", most), Switches { levels, ..now.clone() })
    });
    tabs.chain(levels).collect()
}

fn dialog(now: &Switches, form: Form) -> Dialog {
    let other_way = Switches { allows_hints: !now.allows_hints, ..now.clone() };
    let hints =
        Choice::new(t!("class-hints"), FormAction::Change(other_way)).switch(now.allows_hints);
    let levels = match now.referee.chooser {
        Chooser::Levels { groups, most } => level_switches(now, groups(), most),
        Chooser::Form(_) => Vec::new(),
    };
    let chosen: Vec<_> = now.levels.iter().map(|(title, _)| title.as_str()).collect();
    let make = Choice::new(t!("class-make"), FormAction::Make(now.clone()));
    // A lone field shows no label.
    let label = (form.fields.len() == 1).then(|| form.fields[0].label.clone());
    Dialog::prompt(t!("class-set-up"), form, make)
        .lines((!chosen.is_empty()).then(|| t!("class-chosen", levels = chosen.join(", "))))
        .lines(label)
        .offering([hints].into_iter().chain(levels))
        .on_escape(ShellAction::Close)
}

/// Reads the typed values. On failure, returns the form with its problems marked.
fn read(now: &Switches, typed: &[String], calendar: &Calendar) -> Result<NewBoard, Form> {
    let form = form(now).holding(typed).checked();
    if form.problems().next().is_some() {
        return Err(form);
    }
    let Some((title, numbers)) = typed.split_last() else { return Err(form) };
    let levels = now.levels.iter().map(|(_, name)| name);
    let choices: Vec<_> = numbers.iter().chain(levels).cloned().collect();
    let set_up = (now.referee.read)(&choices, calendar.today().date)
        .map_err(|why| form.with_problems([Some(why.cause.sentence())]))?;
    let kind = now.referee.kind;
    let title = printable(trimmed(title));
    Ok(NewBoard { kind, set_up, allows_hints: now.allows_hints, title })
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
