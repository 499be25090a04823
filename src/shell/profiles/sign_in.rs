//! The two forms that end with somebody signed in.

use bevy::prelude::*;
use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

use crate::common::account::{
    AccountError, check_password, filled, hash_password, read_email, read_name,
};
use crate::common::causes::Cause;
use crate::common::text::trimmed;
use crate::common::words::t;
use crate::save::{Account, Player, Profile, Saves};
use crate::shell::dialog::{Choice, Dialog, Field, Form};
use crate::shell::platform::{Glyphs, system_rng};
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (open, take_form).in_set(FlowSystems::Act));
}

/// As an answer, it opens the form.
#[derive(Debug, Clone, Copy)]
pub struct SignIn {
    pub offers_guest: bool,
}

/// The ways out of the forms with nobody signed in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Declined {
    AsGuest,
    Cancelled,
}

#[derive(Debug, Clone, Copy)]
enum Page {
    SignIn,
    Register,
}

#[derive(Debug, Clone, Copy)]
enum FormAnswer {
    Submit(SignIn, Page),
    TurnTo(SignIn, Page),
}

/// For each field.
type Problems = Vec<Option<AccountError>>;

impl SignIn {
    pub fn dialog(self) -> Dialog {
        self.page(Page::SignIn)
    }

    fn page(self, page: Page) -> Dialog {
        let password = Field::password(t!("profile-password"));
        let (title, fields, other_way, other_page) = match page {
            Page::SignIn => (
                t!("sign-in"),
                vec![Field::text(t!("profile-name-or-email")), password],
                t!("sign-in-make"),
                Page::Register,
            ),
            Page::Register => (
                t!("register"),
                vec![Field::text(t!("profile-name")), Field::text(t!("profile-email")), password],
                t!("register-have"),
                Page::SignIn,
            ),
        };
        let submit = Choice::new(title.clone(), FormAnswer::Submit(self, page));
        let as_guest = Choice::new(t!("sign-in-guest"), Declined::AsGuest).aside();
        Dialog::prompt(title, Form::of(fields), submit)
            .line(t!("profiles-are-local"))
            .offering(self.offers_guest.then_some(as_guest))
            .offering([Choice::new(other_way, FormAnswer::TurnTo(self, other_page)).aside()])
            .on_escape(Declined::Cancelled)
    }
}

/// Warns of the letters of a new name that would show as question marks.
fn warning_of_letters(mut dialog: Dialog, page: Page, glyphs: Option<&Glyphs>) -> Dialog {
    if let (Page::Register, Some(Glyphs(glyphs))) = (page, glyphs.cloned()) {
        dialog.form = dialog.form.advised_by(move |typed| {
            let is_missing = |(_, letter): &(usize, char)| !glyphs.contains(letter);
            let missing = (1..).zip(trimmed(&typed[0]).nfc()).filter(is_missing);
            let places: Vec<_> = missing.map(|(place, _)| place.to_string()).collect();
            let (count, places) = (places.len(), places.join(", "));
            (count > 0).then(|| t!("register-undrawable", count, places))
        });
    }
    dialog
}

fn open(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    if let Some(sign_in) = reply.answer::<SignIn>() {
        dialogs.interrupt(sign_in.dialog());
    }
}

fn take_form(
    mut commands: Commands,
    (reply, glyphs): (Res<CurrentReply>, Option<Res<Glyphs>>),
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    let form = |forms: SignIn, page| warning_of_letters(forms.page(page), page, glyphs.as_deref());
    let (forms, page) = match reply.answer() {
        Some(&FormAnswer::Submit(forms, page)) => (forms, page),
        Some(&FormAnswer::TurnTo(forms, page)) => return dialogs.interrupt(form(forms, page)),
        None => return,
    };
    let name = match page {
        Page::SignIn => find_user(&reply, &mut saves),
        Page::Register => add_user(&reply, &mut saves),
    };
    match name {
        Ok(name) => {
            saves.sign_in(Some(name));
            commands.trigger(PlayerChanged);
        }
        Err(problems) => dialogs.interrupt(refused(form(forms, page), reply.values(), problems)),
    }
}

fn refused(mut dialog: Dialog, values: &[String], problems: Problems) -> Dialog {
    for ((field, value), problem) in dialog.form.fields.iter_mut().zip(values).zip(problems) {
        field.problem = problem.map(|why| why.sentence());
        if problem != Some(AccountError::WrongPassword) {
            field.text.clone_from(value);
        }
    }
    dialog
}

fn find_user(reply: &CurrentReply, saves: &mut Saves) -> Result<String, Problems> {
    saves.refresh();
    let user = filled(reply.value(0))
        .and_then(|text| saves.save().profile(text).ok_or(AccountError::Unknown));
    let password = match user {
        Ok(profile) => check_password(reply.value(1), &profile.account.password_hash),
        Err(_) => filled(reply.value(1)).map(drop),
    };
    match (user, password) {
        (Ok(profile), Ok(())) => Ok(profile.account.name.clone()),
        _ => Err(vec![user.err(), password.err()]),
    }
}

fn add_user(reply: &CurrentReply, saves: &mut Saves) -> Result<String, Problems> {
    let hash = hash_password(reply.value(2), system_rng().random());
    // Checked inside the change, in case another window is registering the same user.
    saves.change(|save| {
        let unused = |text: String, why| save.profile(&text).map_or(Ok(text), |_| Err(why));
        let name = read_name(reply.value(0)).and_then(|name| unused(name, AccountError::Exists));
        let email =
            read_email(reply.value(1)).and_then(|email| unused(email, AccountError::EmailInUse));
        match (name, email, hash) {
            (Ok(name), Ok(email), Ok(password_hash)) => {
                let account = Account { name: name.clone(), email, password_hash };
                save.profiles.push(Profile { account, player: Player::default() });
                Ok(name)
            }
            (name, email, hash) => Err(vec![name.err(), email.err(), hash.err()]),
        }
    })
}
