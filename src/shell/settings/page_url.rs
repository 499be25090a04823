//! The page that links lead to. A browser knows its own, and on the desktop Settings can name one.

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::text::{printable, quoted, trimmed};
use crate::common::words::t;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::platform::PageUrl;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

const IS_A_PAGE: bool = cfg!(target_arch = "wasm32");
/// A longer address would make a QR code that the back row cannot scan.
const LONGEST: usize = 200;

pub fn plugin(app: &mut App) {
    if !IS_A_PAGE {
        let steps = (ask.run_if(chose(NamePage)), take.run_if(chose(UsePage)), follow_save);
        app.add_systems(PreUpdate, steps.chain().in_set(FlowSystems::Act));
    }
}

#[derive(Clone, PartialEq)]
struct NamePage;

#[derive(Clone, PartialEq)]
struct UsePage;

pub fn offer() -> Option<Choice> {
    (!IS_A_PAGE).then(|| Choice::new(t!("site-choice"), NamePage).aside())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn of(saves: &Saves) -> Option<PageUrl> {
    saves.save().page.as_deref().and_then(|page| read(page).ok()?).map(PageUrl)
}

#[derive(Debug)]
enum PageUrlError {
    TooLong,
    NotAnAddress(String),
}

impl LocalizedError for PageUrlError {
    fn message(&self) -> String {
        match self {
            Self::TooLong => t!("site-too-long", most = LONGEST),
            Self::NotAnAddress(typed) => t!("site-not-an-address", text = quoted(typed)),
        }
    }
}

/// An empty field gives `None`, which clears the address.
fn read(typed: &str) -> Result<Option<String>, PageUrlError> {
    let page = trimmed(typed).split('#').next().unwrap_or_default();
    let host = ["https://", "http://"].iter().find_map(|scheme| page.strip_prefix(scheme));
    let is_one_word = printable(page) == page && !page.contains(char::is_whitespace);
    match host {
        _ if trimmed(typed).is_empty() => Ok(None),
        _ if page.len() > LONGEST => Err(PageUrlError::TooLong),
        Some(host) if !host.is_empty() && is_one_word => Ok(Some(page.into())),
        _ => Err(PageUrlError::NotAnAddress(typed.into())),
    }
}

fn prompt(typed: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::text(t!("site-field")).refusing(typed, problem)]);
    Dialog::prompt(t!("site-choice"), form, Choice::new(t!("done"), UsePage))
        .line(t!("site-line"))
        .on_escape(ShellAction::Close)
}

fn ask(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt(saves.save().page.as_deref().unwrap_or_default(), None));
}

fn take(reply: Res<CurrentReply>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    match read(reply.value(0)) {
        Ok(page) => saves.change(|save| save.page = page),
        Err(why) => dialogs.interrupt(prompt(reply.value(0), Some(why.message()))),
    }
}

fn follow_save(mut commands: Commands, saves: Res<Saves>, page_url: Option<Res<PageUrl>>) {
    let page = saves.save().page.as_deref().and_then(|page| read(page).ok()?);
    if page.as_ref() != page_url.as_ref().map(|page_url| &page_url.0) {
        match page {
            Some(page) => commands.insert_resource(PageUrl(page)),
            None => commands.remove_resource::<PageUrl>(),
        }
        commands.trigger(SaveChanged);
    }
}
