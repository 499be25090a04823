//! Register, sign in, sign out and delete.

use bevy::prelude::*;
use rand::RngExt;

use super::FlowSystems;
use super::dialog::{Action, Choice, Dialog, Field};
use super::launch::system_rng;
use super::stack::{Dialogs, Heard, Topic, chose};
use crate::rules::account::{Account, AccountError, filled, read_email, read_name};
use crate::rules::text::sentence;
use crate::save::{Player, Profile, Saves};

const LOCAL: &str = "Profiles stay on this device. Nothing is sent anywhere.";
/// The form's other way in.
const SWITCH: Action = Action::Pick(0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (open.run_if(chose(Action::Account)), sign_in, register, manage, delete)
            .in_set(FlowSystems::Act),
    );
}

/// While this is there, the forms also offer to play as a guest.
#[derive(Resource)]
pub struct GuestOffer;

/// Somebody has signed in or out.
#[derive(Event)]
pub struct PlayerChanged;

fn form(title: &str, fields: Vec<Field>, other_way: &str, offers_guest: bool) -> Dialog {
    let mut form = Dialog::prompt(title, fields, title).line(LOCAL).on_escape(Action::Back);
    form.choices.push(Choice::new(other_way, SWITCH).aside());
    form.choices.extend(offers_guest.then(|| Choice::new("Play as guest", Action::Guest).aside()));
    form
}

pub fn sign_in_form(offers_guest: bool) -> Dialog {
    form(
        "Sign in",
        vec![Field::text("Name or email"), Field::password()],
        "Make a profile",
        offers_guest,
    )
}

fn register_form(offers_guest: bool) -> Dialog {
    form(
        "Register",
        vec![Field::text("Name"), Field::text("Email"), Field::password()],
        "I have a profile",
        offers_guest,
    )
}

fn refused(form: Dialog, values: &[String], problems: &[Option<AccountError>]) -> Dialog {
    let mut form = form.holding(values);
    for (field, problem) in form.fields.iter_mut().zip(problems) {
        field.problem = problem.map(sentence);
        if *problem == Some(AccountError::WrongPassword) {
            field.text.clear();
        }
    }
    form
}

fn open(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let Some(Profile { account, .. }) = saves.profile() else {
        return dialogs.interrupt(Topic::SignIn, sign_in_form(false));
    };
    let choices = [
        Choice::new("Delete profile", Action::No).words(&[]).aside(),
        Choice::new("Sign out", Action::Ok),
        Choice::new("Done", Action::Back).main(),
    ];
    let dialog = Dialog::question("Your profile", choices).line(&account.name).line(&account.email);
    dialogs.interrupt(Topic::Profile, dialog.on_escape(Action::Back));
}

fn sign_in(
    guest: Option<Res<GuestOffer>>,
    mut commands: Commands,
    heard: Res<Heard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(reply) = heard.about(Topic::SignIn) else { return };
    match reply.action {
        Action::Ok => saves.refresh(),
        SWITCH => return dialogs.interrupt(Topic::Register, register_form(guest.is_some())),
        _ => return,
    }
    let user = filled(reply.value(0))
        .and_then(|text| saves.save().profile(text).ok_or(AccountError::Unknown));
    let password = match user {
        Ok(profile) => profile.account.check_password(reply.value(1)),
        Err(_) => filled(reply.value(1)).map(drop),
    };
    if let (Ok(profile), Ok(())) = (user, password) {
        let name = profile.account.name.clone();
        saves.sign_in(Some(name));
        commands.trigger(PlayerChanged);
    } else {
        dialogs.interrupt(
            Topic::SignIn,
            refused(sign_in_form(guest.is_some()), &reply.values, &[user.err(), password.err()]),
        );
    }
}

fn register(
    guest: Option<Res<GuestOffer>>,
    mut commands: Commands,
    heard: Res<Heard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(reply) = heard.about(Topic::Register) else { return };
    match reply.action {
        Action::Ok => {}
        SWITCH => return dialogs.interrupt(Topic::SignIn, sign_in_form(guest.is_some())),
        _ => return,
    }
    let (name, email, password) = (reply.value(0), reply.value(1), reply.value(2));
    let account = Account::new(name, email, password, system_rng().random());
    // Checked inside the change, in case another window is registering the same user.
    let added = saves.change(|save| {
        let unused =
            |text: String| save.profile(&text).map_or(Ok(()), |_| Err(AccountError::Exists));
        let unhashable =
            account.as_ref().err().copied().filter(|why| *why == AccountError::Unhashable);
        let problems = [
            read_name(name).and_then(unused).err(),
            read_email(email).and_then(unused).err(),
            filled(password).err().or(unhashable),
        ];
        let account = account.ok().filter(|_| problems == [None; 3]).ok_or(problems)?;
        let name = account.name.clone();
        save.profiles.push(Profile { account, player: Player::default() });
        Ok::<_, [Option<AccountError>; 3]>(name)
    });
    match added {
        Ok(name) => {
            saves.sign_in(Some(name));
            commands.trigger(PlayerChanged);
        }
        Err(problems) => dialogs.interrupt(
            Topic::Register,
            refused(register_form(guest.is_some()), &reply.values, &problems),
        ),
    }
}

fn manage(
    mut commands: Commands,
    heard: Res<Heard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    match heard.about(Topic::Profile).map(|reply| reply.action) {
        Some(Action::Ok) => {
            saves.sign_in(None);
            commands.trigger(PlayerChanged);
        }
        Some(Action::No) => {
            let choices =
                [Choice::new("Delete", Action::Yes), Choice::new("Keep it", Action::No).main()];
            let question = Dialog::question("Delete this profile?", choices)
                .line("Its statistics, scores and saved games go with it, for good.");
            dialogs.interrupt(Topic::Delete, question.on_escape(Action::No));
        }
        _ => {}
    }
}

fn delete(mut commands: Commands, heard: Res<Heard>, mut saves: ResMut<Saves>) {
    if heard.about(Topic::Delete).is_some_and(|reply| reply.action == Action::Yes)
        && let Some(account) = saves.profile().map(|profile| profile.account.clone())
    {
        saves.change(|save| save.profiles.retain(|profile| profile.account != account));
        saves.sign_in(None);
        commands.trigger(PlayerChanged);
    }
}
