//! The maker's dialog, and what can be answered in it.

use std::sync::Arc;

use super::verdict::Verdict;
use crate::common::words::t;
use crate::programs::puzzles::editors::EDITORS;
use crate::programs::puzzles::editors::editor::{Editor, Workbench};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Host, Level};
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, ShellAction};

/// The name of the maker's entry. With a recipe, it plays that as the player's own.
pub const ENTRY_NAME: &str = "make";

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    /// Makes this the draft.
    To(String),
    Undo,
    Surprise,
    Host(&'static Host),
    /// Lists the hosts, where the screen has no room for their tabs.
    ListHosts,
    /// Says why the draft cannot be played or shared.
    Explain,
}

pub struct PlayOwn(pub Level);

/// Shows the link of the solved puzzle with this recipe.
pub struct Share(pub String);

#[derive(Clone, PartialEq)]
pub struct ListMyPuzzles;

#[derive(Clone)]
pub struct MakerBody {
    pub editor: &'static Editor,
    pub workbench: Arc<Workbench>,
    pub verdict: Verdict,
    pub can_undo: bool,
    /// The draft has just been replaced whole.
    pub was_replaced: bool,
    pub is_solved: bool,
}

impl MakerBody {
    /// What to do next, which stands over the controls.
    pub fn guidance(&self) -> String {
        if self.was_replaced { t!("maker-replaced") } else { self.workbench.instructions.clone() }
    }

    pub fn rule(&self) -> String {
        let [rule, _] = phrases::rules(self.editor.host);
        t!("labelled", name = phrases::host(self.editor.host), value = rule)
    }

    /// Play it, and then Share it. Whichever comes next is the main one.
    fn choices(&self) -> [Choice; 2] {
        let play = t!("maker-play");
        let locked = Choice::new(t!("maker-share-locked"), Edit::Explain);
        match self.verdict.playable().map(|playable| playable.level.clone()) {
            Some(level) if self.is_solved => {
                let share = Choice::new(t!("maker-share"), Share(level.to_string()));
                [Choice::new(play, PlayOwn(level)), share.main()]
            }
            Some(level) => [Choice::new(play, PlayOwn(level)).main(), locked],
            None => [Choice::new(play, Edit::Explain).main(), locked],
        }
    }

    pub fn dialog(self) -> Dialog {
        let kind =
            if self.verdict.is_final() { DialogKind::Question } else { DialogKind::Progress };
        Dialog::new(kind, t!("maker-title"), self.choices())
            .body(self)
            .on_escape(ShellAction::Leave)
    }

    /// Why Play it or Share it does not work yet.
    pub fn explanation(&self) -> Dialog {
        match self.verdict.playable() {
            Some(playable) => {
                let play = Choice::new(t!("maker-play"), PlayOwn(playable.level.clone()));
                Dialog::question(t!("maker-share-locked"), [play.main()])
                    .line(t!("maker-solve-first"))
                    .on_escape(ShellAction::Close)
            }
            None => Dialog::closing(self.verdict.headline(), ShellAction::Close)
                .lines(self.verdict.details()),
        }
    }
}

impl Body for MakerBody {
    fn lines(&self) -> Vec<String> {
        self.verdict.in_words().into_iter().chain([self.rule(), self.guidance()]).collect()
    }
}

/// The body of the list of hosts, which marks the chosen one.
pub struct HostList(pub &'static Host);

impl Body for HostList {
    fn lines(&self) -> Vec<String> {
        EDITORS.iter().map(|editor| phrases::host(editor.host)).collect()
    }
}

impl HostList {
    pub fn dialog(self) -> Dialog {
        let back = Choice::cancel(ShellAction::Close).main();
        Dialog::question(t!("maker-pick-host"), [back]).body(self).on_escape(ShellAction::Close)
    }
}
