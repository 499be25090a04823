//! The forms that end with somebody signed in.

use bevy::prelude::*;
use rand::RngExt;

use super::take_over::{Declined, sign_in};
use crate::common::account::{
    AccountError, check_password, filled, hash_password, read_email, read_name,
};
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::{Account, Profile, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form};
use crate::shell::platform::{Glyphs, system_rng};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (turn, submit).in_set(FlowSystems::Act));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Page {
    /// A new profile that is only a name.
    Name,
    /// A new profile with an email and a password.
    Register,
    SignIn,
}

/// Opens a page with this name in it, or else with the name that has been typed.
pub struct TurnTo(pub Page, pub String);

struct Submit(Page);

/// The problem of each field, if it has one.
type Problems = Vec<Option<AccountError>>;

fn dialog(page: Page, typed: &[String], problems: &Problems, glyphs: Option<&Glyphs>) -> Dialog {
    let name = Field::text(t!("profile-name"));
    let password = Field::password(t!("profile-password"));
    let (title, verb, fields) = match page {
        Page::Name => (t!("profile-new"), t!("profile-start"), vec![name]),
        Page::Register => (
            t!("register"),
            t!("register"),
            vec![name, Field::email(t!("profile-email")), password],
        ),
        Page::SignIn => {
            (t!("sign-in"), t!("sign-in"), vec![Field::text(t!("profile-name-or-email")), password])
        }
    };
    let problems = problems.iter().map(|problem| problem.map(|why| why.sentence()));
    let mut form = Form::of(fields).holding(typed).with_problems(problems);
    if page != Page::SignIn
        && let Some(glyphs) = glyphs.cloned()
    {
        form = form.advised_by(move |typed| undrawable(&typed[0], &glyphs));
    }
    let protect = Choice::new(t!("profile-protect"), TurnTo(Page::Register, String::new())).aside();
    Dialog::prompt(title, form, Choice::new(verb, Submit(page)))
        .line(t!("profiles-are-local"))
        .offering((page == Page::Name).then_some(protect))
        .on_escape(Declined::Cancelled)
}

/// Warns of the letters of a new name that would show as question marks.
fn undrawable(name: &str, glyphs: &Glyphs) -> Option<String> {
    let places = glyphs.places_missing(name);
    (!places.is_empty())
        .then(|| t!("register-undrawable", count = places.len(), places = places.join(", ")))
}

fn turn(reply: Res<CurrentReply>, glyphs: Option<Res<Glyphs>>, mut dialogs: ResMut<Dialogs>) {
    if let Some(TurnTo(page, name)) = reply.answer() {
        let name = reply.values().first().unwrap_or(name).clone();
        dialogs.interrupt(dialog(*page, &[name], &Problems::new(), glyphs.as_deref()));
    }
}

fn submit(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    glyphs: Option<Res<Glyphs>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(&Submit(page)) = reply.answer() else { return };
    let account = match page {
        Page::SignIn => find_user(&reply, &mut saves),
        Page::Name | Page::Register => add_user(&reply, page == Page::Register, &mut saves),
    };
    let problems = match account {
        Ok(account) => return sign_in(account, &mut commands, &mut saves, &mut dialogs),
        Err(problems) => problems,
    };
    let mut typed = reply.values().to_vec();
    for (value, problem) in typed.iter_mut().zip(&problems) {
        if *problem == Some(AccountError::WrongPassword) {
            value.clear();
        }
    }
    dialogs.interrupt(dialog(page, &typed, &problems, glyphs.as_deref()));
}

fn find_user(reply: &CurrentReply, saves: &mut Saves) -> Result<Account, Problems> {
    saves.reload();
    let user = filled(reply.value(0))
        .and_then(|text| saves.save().profile(text).ok_or(AccountError::Unknown));
    let password = match user.map(|profile| &profile.account.password_hash) {
        Ok(hash) => hash.as_ref().map_or(Ok(()), |hash| check_password(reply.value(1), hash)),
        Err(_) => filled(reply.value(1)).map(drop),
    };
    match (user, password) {
        (Ok(profile), Ok(())) => Ok(profile.account.clone()),
        _ => Err(vec![user.err(), password.err()]),
    }
}

fn add_user(
    reply: &CurrentReply,
    is_protected: bool,
    saves: &mut Saves,
) -> Result<Account, Problems> {
    let hash =
        is_protected.then(|| hash_password(reply.value(2), system_rng().random())).transpose();
    // Checked inside the change, in case another window is registering the same user.
    saves.change(|save| {
        let unused = |text: String, why| save.profile(&text).map_or(Ok(text), |_| Err(why));
        let name = read_name(reply.value(0)).and_then(|name| unused(name, AccountError::Exists));
        let email =
            || read_email(reply.value(1)).and_then(|email| unused(email, AccountError::EmailInUse));
        match (name, is_protected.then(email).transpose(), hash) {
            (Ok(name), Ok(email), Ok(password_hash)) => {
                let account = Account { name, email, password_hash };
                let player = save.guest.emptied();
                save.profiles.push(Profile { account: account.clone(), player });
                Ok(account)
            }
            (name, email, hash) => Err(vec![name.err(), email.err(), hash.err()]),
        }
    })
}
