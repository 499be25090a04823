//! Which dialog shows, and which reply counts.

use bevy::prelude::*;

use super::FlowSystems;
use super::dialog::{Action, Body, Dialog, DialogId, Reply};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().init_resource::<Heard>().add_message::<Reply>();
    app.add_systems(PreUpdate, take_reply.in_set(FlowSystems::Listen));
}

/// Who put a dialog up, and so who hears its reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The dialog that the states published.
    Base,
    Quit,
    /// Its reply only closes it.
    Notice,
    Code,
    Day,
    SignIn,
    Register,
    Profile,
    Delete,
    Export,
    Import,
    Settings,
    Keys,
}

/// The base dialog, and those that interrupt it. Only the top one shows.
#[derive(Resource, Default)]
pub struct Dialogs {
    base: Option<Dialog>,
    interruptions: Vec<(Topic, Dialog)>,
    shown: u64,
}

impl Dialogs {
    /// Replaces the base dialog.
    pub fn publish(&mut self, dialog: Dialog) {
        self.base = Some(self.numbered(dialog));
    }

    /// Covers what is showing. Any reply takes the cover off again.
    pub fn interrupt(&mut self, topic: Topic, dialog: Dialog) {
        let dialog = self.numbered(dialog);
        self.interruptions.push((topic, dialog));
    }

    /// Shows a dialog again after its reply. It keeps its id, and so its focus.
    pub fn put_back(&mut self, topic: Topic, dialog: Dialog) {
        self.interruptions.push((topic, dialog));
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.interruptions.iter().any(|(held, _)| *held == topic)
    }

    /// Covers what is showing with a notice that Esc closes too.
    pub fn notify(&mut self, notice: Dialog) {
        self.interrupt(Topic::Notice, notice.on_escape(Action::Ok));
    }

    /// Changes the base dialog's body while it stays up, as a running clock does.
    pub fn update_body(&mut self, body: Body) {
        if let Some(base) = &mut self.base {
            base.body = body;
        }
    }

    pub fn is_interrupted(&self) -> bool {
        !self.interruptions.is_empty()
    }

    pub fn clear_interruptions(&mut self) {
        self.interruptions.clear();
    }

    pub fn top(&self) -> Option<&Dialog> {
        self.interruptions.last().map(|(_, dialog)| dialog).or(self.base.as_ref())
    }

    /// Whether the dialog is showing, or will show again.
    pub fn holds(&self, id: DialogId) -> bool {
        let interruptions = self.interruptions.iter().map(|(_, dialog)| dialog);
        self.base.iter().chain(interruptions).any(|dialog| dialog.id == id)
    }

    fn numbered(&mut self, dialog: Dialog) -> Dialog {
        self.shown += 1;
        Dialog { id: DialogId(self.shown), ..dialog }
    }
}

/// This frame's reply. It lasts one frame, so a system that a state wakes never sees a stale one.
#[derive(Resource, Default)]
pub struct Heard(Option<(Topic, Reply)>);

impl Heard {
    pub fn about(&self, topic: Topic) -> Option<&Reply> {
        self.0.as_ref().filter(|(heard, _)| *heard == topic).map(|(_, reply)| reply)
    }

    /// The action, whichever dialog it came from.
    pub fn action(&self) -> Option<Action> {
        self.0.as_ref().map(|(_, reply)| reply.action)
    }

    /// The action, if it came from the base dialog. Any dialog may use `Pick`, `Yes` or `No`, so
    /// this is what a program listens to.
    pub fn base_action(&self) -> Option<Action> {
        self.about(Topic::Base).map(|reply| reply.action)
    }

    /// The index, if the reply was a pick on the base dialog.
    pub fn picked(&self) -> Option<usize> {
        match self.base_action()? {
            Action::Pick(index) => Some(index),
            _ => None,
        }
    }

    /// The reply, if it chose `action` on the base dialog.
    pub fn choice(&self, action: Action) -> Option<&Reply> {
        self.about(Topic::Base).filter(|reply| reply.action == action)
    }
}

/// A run condition: the player chose `action` on the base dialog.
pub fn chose(action: Action) -> impl Fn(Res<Heard>) -> bool + Clone {
    move |heard| heard.choice(action).is_some()
}

fn take_reply(
    mut replies: MessageReader<Reply>,
    mut dialogs: ResMut<Dialogs>,
    mut heard: ResMut<Heard>,
) {
    let showing = dialogs.top().map(|dialog| dialog.id);
    let reply = replies.read().find(|reply| Some(reply.dialog) == showing).cloned();
    replies.clear();
    heard.0 = reply.map(|reply| {
        // These only ask, so the dialog stays under the answer.
        let topic = match reply.action {
            Action::Cancel | Action::Keys => dialogs.interruptions.last().map(|(topic, _)| *topic),
            _ => dialogs.interruptions.pop().map(|(topic, _)| topic),
        };
        (topic.unwrap_or(Topic::Base), reply)
    });
}
