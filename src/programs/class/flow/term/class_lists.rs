//! Making a class list, and changing one.

use bevy::prelude::*;

use crate::common::account::AccountError;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::text::{folded, quoted};
use crate::common::words::t;
use crate::programs::class::flow::questions::{self, under};
use crate::programs::class::flow::saved;
use crate::programs::class::rules::class_list::list::{ClassList, MOST_PUPILS, Pupil, PupilId};
use crate::programs::class::rules::class_list::pasted::{ListError, read_names};
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::platform::system_rng;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_action.in_set(FlowSystems::Act));
}

/// A class of this name has been made.
#[derive(Event)]
pub struct ClassMade(pub String);

/// The class whose term is open.
#[derive(Resource)]
pub struct OpenClass(pub String);

/// All but the first two are about the [`OpenClass`].
#[derive(Clone)]
enum Action {
    AskForClass,
    MakeClass,
    ShowList,
    Ask(Edit),
    Apply(Edit),
    ForgetSpellings(PupilId),
    AskToRemove(PupilId),
    Remove(PupilId),
    AskToDelete,
    Delete,
}

/// A change that needs something typed.
#[derive(Clone, Copy)]
enum Edit {
    AddPupils,
    RenameClass,
    RenamePupil(PupilId),
}

#[derive(Debug)]
struct NameTaken(String);

impl LocalizedError for NameTaken {
    fn message(&self) -> String {
        t!("class-name-taken", name = quoted(&self.0))
    }
}

pub fn new_class() -> Choice {
    Choice::new(t!("class-new"), Action::AskForClass).aside()
}

pub fn show_list() -> Choice {
    Choice::new(t!("class-list"), Action::ShowList).aside()
}

fn names_field() -> Field {
    Field::list(t!("class-list-names"))
}

fn new_class_prompt(typed: &[String], problems: [Option<String>; 2]) -> Dialog {
    let form = Form::of([Field::text(t!("class-list-name")), names_field()]);
    let form = form.holding(typed).with_problems(problems);
    Dialog::prompt(t!("class-new"), form, Choice::new(t!("done"), Action::MakeClass))
        .line(t!("class-list-line"))
        .on_escape(ShellAction::Close)
}

pub fn list(class: &ClassList) -> Dialog {
    let heading = t!("class-list-count", count = class.pupils.len());
    let of_pupil = |pupil: &Pupil| {
        let edit = Action::Ask(Edit::RenamePupil(pupil.id));
        under(heading.clone(), Choice::new(pupil.name.clone(), edit).aside())
    };
    let mut choices: Vec<_> = class.pupils.iter().map(of_pupil).collect();
    let of_class = [
        Choice::new(t!("class-list-rename"), Action::Ask(Edit::RenameClass)),
        Choice::new(t!("class-list-delete"), Action::AskToDelete),
    ];
    choices.extend(of_class.map(|choice| under(class.name.clone(), choice.aside())));
    choices.push(Choice::new(t!("class-list-add"), Action::Ask(Edit::AddPupils)));
    choices.push(Choice::new(t!("done"), ShellAction::Close).main());
    Dialog::question(t!("class-list"), choices).on_escape(ShellAction::Close)
}

/// `typed` is `None` when the prompt first opens.
fn prompt(
    class: &ClassList,
    edit: Edit,
    typed: Option<&str>,
    problem: Option<String>,
) -> Option<Dialog> {
    let ask = |title, label, now| {
        questions::ask_for_text(
            title,
            label,
            typed.unwrap_or(now),
            problem.clone(),
            Action::Apply(edit),
        )
    };
    let dialog = match edit {
        Edit::AddPupils => {
            let field = names_field().refusing(typed.unwrap_or_default(), problem.clone());
            let add = Choice::new(t!("class-add-button"), Action::Apply(edit));
            Dialog::prompt(t!("class-list-add"), Form::of([field]), add).line(t!("class-list-line"))
        }
        Edit::RenameClass => ask(t!("class-list-rename"), t!("class-list-name"), &class.name),
        Edit::RenamePupil(id) => {
            let pupil = class.pupil(id)?;
            let mut dialog = ask(pupil.name.clone(), t!("class-name"), &pupil.name)
                .offering([Choice::new(t!("class-list-remove"), Action::AskToRemove(id)).aside()]);
            if !pupil.spellings.is_empty() {
                dialog = dialog
                    .line(t!("class-list-spellings", names = pupil.spellings.join(", ")))
                    .offering([
                        Choice::new(t!("class-list-forget"), Action::ForgetSpellings(id)).aside()
                    ]);
            }
            dialog
        }
    };
    Some(dialog.on_escape(Action::ShowList))
}

/// A name that is not empty, and for which `is_taken` does not hold.
fn read_free_name(typed: &str, is_taken: &dyn Fn(&str) -> bool) -> Result<String, AnyError> {
    match questions::read_title(typed)? {
        name if name.is_empty() => Err(AccountError::Blank.into()),
        name if is_taken(&name) => Err(NameTaken(name).into()),
        name => Ok(name),
    }
}

fn add_pupils(class: &mut ClassList, typed: &str) -> Result<(), AnyError> {
    let headings: Vec<_> = t!("class-list-headings").split(',').map(folded).collect();
    let names = read_names(typed, &headings)?;
    let count = class.pupils.len() + names.len();
    if count > MOST_PUPILS {
        return Err(ListError::TooMany(count).into());
    }
    class.add(&names, &mut system_rng());
    Ok(())
}

/// Returns the class's name, or the problem of each field.
fn make_class(typed: &[String], saves: &mut Saves) -> Result<String, [Option<AnyError>; 2]> {
    let [name, names] = typed else { return Err([None, None]) };
    let mut class = ClassList::default();
    let pupils = add_pupils(&mut class, names);
    let made = saved::change_teaching(saves, |teaching| {
        match (read_free_name(name, &|name| teaching.class(name).is_some()), pupils) {
            (Ok(name), Ok(())) => {
                teaching.class_lists.push(ClassList { name: name.clone(), ..class });
                Ok(name)
            }
            (name, pupils) => Err([name.err(), pupils.err()]),
        }
    });
    made.map_err(|why| [None, Some(why.into())])?
}

/// Returns the class's name afterwards.
fn apply(
    teaching: &mut ListsAndBoards,
    name: &str,
    edit: Edit,
    typed: &str,
) -> Result<String, AnyError> {
    let Some(mut class) = teaching.class(name).cloned() else { return Ok(name.into()) };
    match edit {
        Edit::AddPupils => add_pupils(&mut class, typed)?,
        Edit::RenameClass => {
            class.name =
                read_free_name(typed, &|new| new != name && teaching.class(new).is_some())?;
        }
        Edit::RenamePupil(id) => {
            let is_taken = |new: &str| class.named(new).is_some_and(|other| other.id != id);
            let new = read_free_name(typed, &is_taken)?;
            if let Some(pupil) = class.pupil_mut(id) {
                pupil.name = new;
            }
        }
    }
    let name_now = class.name.clone();
    teaching.replace_class(name, class);
    Ok(name_now)
}

/// Changes one pupil, or the list around them, in a way that cannot be refused.
fn shrink(saves: &mut Saves, name: &str, change: impl FnOnce(&mut ClassList)) {
    saved::delete_from_teaching(saves, |teaching| {
        if let Some(mut class) = teaching.class(name).cloned() {
            change(&mut class);
            teaching.replace_class(name, class);
        }
    });
}

fn take_action(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    open: Option<Res<OpenClass>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(action) = reply.answer::<Action>() else { return };
    let mut name = open.map(|open| open.0.clone()).unwrap_or_default();
    let class = saved::teaching(&saves).class(&name).cloned().unwrap_or_default();
    let typed = reply.value(0);
    let asked = match *action {
        Action::AskForClass => Some(new_class_prompt(&[], [None, None])),
        Action::MakeClass => match make_class(reply.values(), &mut saves) {
            Ok(name) => return commands.trigger(ClassMade(name)),
            Err(problems) => {
                Some(new_class_prompt(reply.values(), problems.map(|why| Some(why?.sentence()))))
            }
        },
        Action::ShowList => None,
        Action::Ask(edit) => prompt(&class, edit, None, None),
        Action::Apply(edit) => {
            let changed =
                saved::change_teaching(&mut saves, |held| apply(held, &name, edit, typed));
            match changed.unwrap_or_else(|why| Err(why.into())) {
                Ok(name_now) => {
                    name = name_now;
                    commands.insert_resource(OpenClass(name.clone()));
                    None
                }
                Err(why) => prompt(&class, edit, Some(typed), Some(why.sentence())),
            }
        }
        Action::ForgetSpellings(id) => {
            shrink(&mut saves, &name, |class| {
                if let Some(pupil) = class.pupil_mut(id) {
                    pupil.spellings.clear();
                }
            });
            None
        }
        Action::AskToRemove(id) => class.pupil(id).map(|pupil| {
            let title = t!("class-list-remove-question", name = pupil.name);
            questions::ask_to_delete(title, t!("class-list-remove-line"), Action::Remove(id))
                .on_escape(Action::ShowList)
        }),
        Action::Remove(id) => {
            shrink(&mut saves, &name, |class| class.pupils.retain(|pupil| pupil.id != id));
            None
        }
        Action::AskToDelete => {
            let boards = saved::teaching(&saves).boards_of(&name).count();
            let title = t!("class-list-delete-question", name);
            Some(questions::ask_to_delete(
                title,
                t!("class-list-delete-line", boards),
                Action::Delete,
            ))
        }
        Action::Delete => {
            saved::delete_from_teaching(&mut saves, |teaching| teaching.delete_class(&name));
            None
        }
    };
    if let Some(dialog) = asked.or_else(|| saved::teaching(&saves).class(&name).map(list)) {
        dialogs.interrupt(dialog);
    }
    commands.trigger(SaveChanged);
}
