//! Which dialog shows, and which reply counts.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;

use super::answer::ShellAction;
use super::body::Body;
use super::choice::Choice;
use super::data::{CancelEffect, Dialog, DialogId, Reply, TerminalForm, Tone};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().init_resource::<CurrentReply>().add_message::<Reply>();
    app.add_systems(PreUpdate, take_reply.in_set(FlowSystems::Listen));
}

/// The base dialog, which the states publish, and those that interrupt it. Only the top one shows.
#[derive(Resource, Default)]
pub struct Dialogs {
    base: Option<Dialog>,
    interruptions: Vec<Dialog>,
    shown: u64,
}

impl Dialogs {
    /// Replaces the base dialog.
    pub fn publish(&mut self, dialog: Dialog) {
        self.base = Some(self.numbered(dialog));
    }

    /// Changes the base dialog while it stays up. It keeps its id, and so its focus.
    pub fn amend(&mut self, dialog: Dialog) {
        if let Some(base) = &mut self.base {
            *base = Dialog { id: base.id, ..dialog };
        }
    }

    /// Replaces only the base dialog's body, as a running clock needs.
    pub fn amend_body(&mut self, body: impl Body) {
        if let Some(base) = &mut self.base {
            base.body = Some(Arc::new(body));
        }
    }

    /// Replaces the interruption that has this dialog's tag, if it is open, and keeps its id.
    pub fn amend_tagged(&mut self, dialog: Dialog) {
        let mut tagged = self.interruptions.iter_mut().filter(|old| old.tag.is_some());
        if let Some(old) = tagged.find(|old| old.tag == dialog.tag) {
            *old = Dialog { id: old.id, ..dialog };
        }
    }

    /// Replaces the interruption whose body is a `B`, if there is one, and keeps its id.
    pub fn amend_holding<B: Body>(&mut self, remake: impl FnOnce(&B) -> Dialog) {
        if let Some(old) = self.interruptions.iter_mut().find(|old| old.body_as::<B>().is_some())
            && let Some(body) = old.body_as()
        {
            *old = Dialog { id: old.id, ..remake(body) };
        }
    }

    /// Adds a last choice to the dialog that shows, and to what a terminal shows in its place.
    pub fn offer_on_top(&mut self, choice: Choice) {
        if let Some(top) = self.interruptions.last_mut().or(self.base.as_mut()) {
            if let TerminalForm::Other(other) = &mut top.terminal_form {
                other.choices.push(choice.clone());
            }
            top.choices.push(choice);
        }
    }

    /// Shows a dialog over the current one, until it gets a reply.
    pub fn interrupt(&mut self, dialog: Dialog) {
        let dialog = self.numbered(dialog);
        self.interruptions.push(dialog);
    }

    /// Reopens the interruption that `reply` closed. It keeps its id, and so its focus.
    pub fn put_back(&mut self, reply: &CurrentReply, dialog: Dialog) {
        let id = reply.0.as_ref().map(|reply| reply.dialog);
        self.interruptions.extend(id.map(|id| Dialog { id, ..dialog }));
    }

    /// Covers what is showing with a notice of one line.
    pub fn notify(&mut self, title: String, tone: Tone, line: String) {
        self.interrupt(Dialog::closing(title, ShellAction::Close).tone(tone).line(line));
    }

    /// Whether the dialog with this tag is showing, or will show again.
    pub fn is_open(&self, tag: &str) -> bool {
        self.all().any(|dialog| dialog.tag == Some(tag))
    }

    pub fn is_interrupted(&self) -> bool {
        !self.interruptions.is_empty()
    }

    pub fn clear_interruptions(&mut self) {
        self.interruptions.clear();
    }

    /// What the state has published, whether or not it is covered.
    pub fn base(&self) -> Option<&Dialog> {
        self.base.as_ref()
    }

    pub fn top(&self) -> Option<&Dialog> {
        self.interruptions.last().or(self.base.as_ref())
    }

    /// Whether the dialog is showing, or will show again.
    pub fn holds(&self, id: DialogId) -> bool {
        self.all().any(|dialog| dialog.id == id)
    }

    fn all(&self) -> impl Iterator<Item = &Dialog> {
        self.base.iter().chain(&self.interruptions)
    }

    fn numbered(&mut self, dialog: Dialog) -> Dialog {
        self.shown += 1;
        Dialog { id: DialogId(self.shown), ..dialog }
    }
}

/// This frame's reply. It lasts one frame, so a system that a state wakes never sees a stale one.
#[derive(Resource, Default)]
pub struct CurrentReply(Option<Reply>);

impl CurrentReply {
    /// The answer, if it is one of this type's.
    pub fn answer<T: Any>(&self) -> Option<&T> {
        self.0.as_ref()?.answer.get()
    }

    pub fn is<T: Any + PartialEq>(&self, answer: T) -> bool {
        self.answer() == Some(&answer)
    }

    pub fn cancel_effect(&self) -> Option<CancelEffect> {
        self.0.as_ref().map(|reply| reply.cancel_effect)
    }

    /// What was in each field.
    pub fn values(&self) -> &[String] {
        self.0.as_ref().map_or(&[], |reply| &reply.values)
    }

    pub fn value(&self, field: usize) -> &str {
        self.values().get(field).map_or("", String::as_str)
    }
}

/// A run condition: the player gave this answer.
pub fn chose<T: Any + PartialEq + Send + Sync + Clone>(
    answer: T,
) -> impl Fn(Res<CurrentReply>) -> bool + Clone {
    move |reply| reply.answer() == Some(&answer)
}

fn take_reply(
    mut replies: MessageReader<Reply>,
    mut dialogs: ResMut<Dialogs>,
    mut current: ResMut<CurrentReply>,
) {
    let showing = dialogs.top().map(|dialog| dialog.id);
    current.0 = replies.read().find(|reply| Some(reply.dialog) == showing).cloned();
    replies.clear();
    // Cancel and Keys open another dialog over this one, so they do not close it.
    if current.0.is_some() && !current.is(ShellAction::Cancel) && !current.is(ShellAction::Keys) {
        dialogs.interruptions.pop();
    }
}
