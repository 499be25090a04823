//! The profile dialog, where a player signs out or deletes their profile.

use bevy::prelude::*;

use super::avatar::Avatar;
use super::choose::SignIn;
use crate::common::account::check_password;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::{Account, Profile, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::panel::Panel;
use crate::shell::saving::{PlayerChanged, SaveChanged};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (open.run_if(chose(Panel::Profile)), manage).in_set(FlowSystems::Act),
    );
}

/// The profile dialog's answers. A deletion names its account, so that a sign-in in another window
/// cannot change whom it means.
enum Manage {
    SignOut,
    AskToDelete(Account),
    Delete(Account),
}

fn open(mut commands: Commands, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    saves.refresh();
    commands.trigger(SaveChanged);
    let Some(Profile { account, .. }) = saves.profile() else {
        return dialogs.interrupt(SignIn { offers_guest: false }.dialog(&saves));
    };
    let choices = [
        Choice::new(t!("profile-delete"), Manage::AskToDelete(account.clone())).aside(),
        Choice::new(t!("profile-switch"), SignIn { offers_guest: false }).aside(),
        Choice::new(t!("sign-out"), Manage::SignOut),
        Choice::new(t!("done"), ShellAction::Close).main(),
    ];
    let dialog = Avatar::of_player(&saves)
        .into_iter()
        .fold(Dialog::question(t!("profile"), choices), Dialog::body);
    dialogs.interrupt(
        dialog
            .line(account.name.clone())
            .lines(account.email.clone())
            .on_escape(ShellAction::Close),
    );
}

fn delete_question(account: &Account, problem: Option<String>) -> Dialog {
    let title = t!("delete-question", name = account.name);
    let delete = Choice::new(t!("delete"), Manage::Delete(account.clone()));
    let question = match account.password_hash {
        Some(_) => {
            let form = Form::of([Field::password(t!("profile-password")).refusing("", problem)]);
            Dialog::prompt(title, form, delete).line(t!("delete-password"))
        }
        None => Dialog::question(title, [delete, Choice::cancel(ShellAction::Close).main()]),
    };
    question.line(t!("delete-warning")).on_escape(ShellAction::Close)
}

fn manage(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    match reply.answer() {
        None => return,
        Some(Manage::AskToDelete(account)) => {
            return dialogs.interrupt(delete_question(account, None));
        }
        Some(Manage::SignOut) => saves.sign_in(None),
        Some(Manage::Delete(account)) => {
            if let Some(Err(why)) =
                account.password_hash.as_ref().map(|hash| check_password(reply.value(0), hash))
            {
                return dialogs.interrupt(delete_question(account, Some(why.sentence())));
            }
            saves.delete_profile(account);
        }
    }
    commands.trigger(PlayerChanged);
}
