//! Copy and Share. Each platform takes the text its own way, and says if the clipboard has it.

use std::borrow::Cow;

use bevy::prelude::*;

use super::draft::Drafts;
use crate::common::words::t;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Choice, CopyText, Dialog, Rank};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sharing>().add_message::<ShareRequest>().add_observer(say_copied);
}

#[derive(Resource, Default)]
pub struct Sharing {
    /// The device can pass a text to another app.
    pub has_share: bool,
}

/// A text on its way out of the game.
#[derive(Message, Clone)]
pub enum ShareRequest {
    Copy(String),
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "only a page can share")
    )]
    Share(String),
}

/// This text has reached the clipboard.
#[derive(Event)]
pub struct Copied(pub String);

impl ShareRequest {
    pub fn of(answer: &AnyAnswer) -> Option<Self> {
        let copy = answer.get().map(|CopyText(text)| Self::Copy(text.clone()));
        copy.or_else(|| answer.get().cloned())
    }
}

impl Sharing {
    /// The dialog as this device shows it: whatever it offers to copy can also be shared.
    pub fn offered<'a>(&self, dialog: &'a Dialog) -> Cow<'a, Dialog> {
        if !self.has_share {
            return Cow::Borrowed(dialog);
        }
        let Some(text) = text_to_copy(dialog) else {
            return Cow::Borrowed(dialog);
        };
        let share = Choice::new(t!("share-button"), ShareRequest::Share(text.into()));
        let mut offered = dialog.clone();
        let copies = |choice: &Choice| choice.answer.get::<CopyText>().is_some();
        // Where passing the text on is the main thing to do, sharing takes the place of copying.
        match offered.choices.iter_mut().find(|choice| choice.rank == Rank::Main && copies(choice))
        {
            Some(main) => {
                *main = share.main();
                offered.choices.push(Choice::copy(text.into()));
            }
            None => offered = offered.offering([share.aside()]),
        }
        Cow::Owned(offered)
    }
}

fn text_to_copy(dialog: &Dialog) -> Option<&str> {
    dialog.choices.iter().find_map(|choice| choice.answer.get()).map(|CopyText(text)| text.as_str())
}

fn say_copied(copied: On<Copied>, dialogs: Res<Dialogs>, mut drafts: ResMut<Drafts>) {
    if let Some(dialog) = dialogs.top().filter(|dialog| text_to_copy(dialog) == Some(&copied.0)) {
        drafts.of(dialog).copied = Some(copied.0.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_button_that_copies_shares_where_it_can_and_copy_stands_beside_it() {
        let dialog = Dialog::question(String::new(), [Choice::copy("text".into()).main()]);
        let offered = Sharing { has_share: true }.offered(&dialog);
        let [main, aside] = &offered.choices[..] else { panic!("there are not two choices") };
        assert!(
            matches!(ShareRequest::of(&main.answer), Some(ShareRequest::Share(text)) if text == "text")
        );
        assert!(
            matches!(ShareRequest::of(&aside.answer), Some(ShareRequest::Copy(text)) if text == "text")
        );
        assert!(main.rank == Rank::Main && aside.rank == Rank::Aside);
    }
}
