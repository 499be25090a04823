//! The page that links lead to. A browser knows its own. A desktop build may be given one, and
//! Settings can name another.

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
/// `scripts/package` sets it for a release.
const BUILT_IN: Option<&str> = option_env!("HUNCH_PAGE_URL");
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

/// The page that the desktop's links lead to.
pub fn of(saves: &Saves) -> Option<PageUrl> {
    first_valid([saves.save().page.as_deref(), BUILT_IN]).map(PageUrl)
}

fn first_valid(addresses: [Option<&str>; 2]) -> Option<String> {
    addresses.into_iter().flatten().find_map(|address| read(address).ok()?)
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
    let line = match BUILT_IN.and_then(|address| read(address).ok()?) {
        Some(address) => t!("site-line-built-in", address),
        None => t!("site-line"),
    };
    Dialog::prompt(t!("site-choice"), form, Choice::new(t!("done"), UsePage))
        .line(line)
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
    let page = of(&saves);
    if page.as_ref() != page_url.as_deref() {
        match page {
            Some(page) => commands.insert_resource(page),
            None => commands.remove_resource::<PageUrl>(),
        }
        commands.trigger(SaveChanged);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_in_settings_comes_before_the_built_in_one() {
        let own = Some("https://school.example/");
        let built_in = Some("https://hunch.example/");
        assert_eq!(first_valid([own, built_in]).as_deref(), own);
        assert_eq!(first_valid([None, built_in]).as_deref(), built_in);
        assert_eq!(first_valid([Some("damaged"), built_in]).as_deref(), built_in);
        assert_eq!(first_valid([None, Some("")]), None);
    }
}
