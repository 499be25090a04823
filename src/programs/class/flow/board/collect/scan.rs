//! Scan: the board's own camera reads each result that a pupil holds up, and greets them.

use bevy::prelude::*;

use super::adding::AddResults;
use super::sorting::SavedBoards;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::board::open::OpenBoard;
use crate::programs::class::flow::board::roll::Roll;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::pasted::finding::Found;
use crate::shell::camera::{CameraError, CameraEvent, SupportsCamera, SwitchCamera};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction, Tone};
use crate::shell::schedule::FlowSystems;

/// A greeting stays in view for a while after the next pupil's has come.
const EARLIER_GREETINGS: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, scan.run_if(in_state(ClassState::Board)).in_set(FlowSystems::Act));
}

struct StartScan;

pub fn offer() -> Choice {
    Choice::new(t!("scan-choice"), StartScan)
}

#[derive(Clone)]
pub struct Greeting {
    pub words: String,
    pub tone: Tone,
}

impl Greeting {
    fn plain(words: String) -> Self {
        Self { words, tone: Tone::Plain }
    }
}

pub struct Scanner {
    pub headline: Greeting,
    /// The greetings before it, the latest first.
    pub earlier: Vec<String>,
    pub codes_read: usize,
    pub roll: Roll,
}

impl Body for Scanner {
    fn lines(&self) -> Vec<String> {
        vec![self.headline.words.clone(), self.roll.heading.clone()]
    }

    fn uses_camera(&self) -> bool {
        true
    }
}

/// What has happened since Scan was pressed.
#[derive(Default)]
struct Progress {
    has_started: bool,
    can_switch: bool,
    greetings: Vec<Greeting>,
}

impl Progress {
    fn dialog(&self, open: &OpenBoard) -> Dialog {
        let mut latest_first = self.greetings.iter().rev().cloned();
        let headline = match latest_first.next() {
            Some(latest) => latest,
            None if self.has_started => Greeting::plain(t!("scan-invitation")),
            None => Greeting::plain(t!("scan-starting")),
        };
        let scanner = Scanner {
            headline,
            earlier: latest_first.take(EARLIER_GREETINGS).map(|greeting| greeting.words).collect(),
            codes_read: self.greetings.len(),
            roll: Roll::of_arrivals(&open.board),
        };
        let done = Choice::new(t!("done"), ShellAction::Close).main();
        Dialog::question(t!("scan-title"), [done])
            .line(t!("scan-privacy"))
            .offering(self.can_switch.then(|| Choice::new(t!("scan-switch"), SwitchCamera)))
            .on_escape(ShellAction::Close)
            .body(scanner)
    }
}

fn no_camera(why: &CameraError) -> Dialog {
    let may_pass = !matches!(why, CameraError::NotAPage | CameraError::Insecure);
    let paste = Choice::new(t!("class-add"), AddResults).main();
    Dialog::question(t!("scan-no-camera"), [paste])
        .lines([why.sentence(), t!("scan-other-ways")])
        .offering(may_pass.then(|| Choice::new(t!("scan-again"), StartScan)))
        .on_escape(ShellAction::Close)
}

/// Adds what a QR code holds, and says what became of it.
fn take(text: &str, open: &mut OpenBoard, boards: &mut SavedBoards) -> Greeting {
    let refusal = |words| Greeting { words, tone: Tone::Bad };
    let mut found = Found::default();
    if found.search(text).is_err() || found.is_empty() {
        return refusal(t!("scan-not-a-result"));
    }
    if found.games.is_empty() {
        return refusal(t!("scan-damaged"));
    }
    let is_this_game = found.games.iter().any(|game| game.class_code == open.code);
    let records = found.games.iter().flat_map(|game| &game.records);
    let name = records.map(|record| record.name.as_str()).collect::<Vec<_>>().join(", ");
    match boards.add(found, Some(open)) {
        Err(why) => refusal(why.sentence()),
        Ok(added) if added.tally.damaged > 0 => refusal(t!("scan-damaged")),
        Ok(_) if !is_this_game => Greeting::plain(t!("scan-other-game", name)),
        Ok(added) if added.tally.changes() == 0 => Greeting::plain(t!("class-added-before", name)),
        Ok(_) => Greeting { words: t!("scan-thanks", name), tone: Tone::Good },
    }
}

fn scan(
    reply: Res<CurrentReply>,
    mut events: MessageReader<CameraEvent>,
    camera: Option<Res<SupportsCamera>>,
    mut progress: Local<Progress>,
    mut open: ResMut<OpenBoard>,
    mut boards: SavedBoards,
    mut dialogs: ResMut<Dialogs>,
) {
    if reply.answer::<StartScan>().is_some() {
        *progress = Progress::default();
        dialogs.interrupt(match camera {
            Some(_) => progress.dialog(&open),
            None => no_camera(&CameraError::NotAPage),
        });
    } else if reply.answer::<SwitchCamera>().is_some() {
        dialogs.put_back(&reply, progress.dialog(&open));
    }
    if !dialogs.top().is_some_and(Dialog::uses_camera) {
        return events.clear();
    }
    let has_news = !events.is_empty() || open.is_changed();
    for event in events.read() {
        match event {
            CameraEvent::Started { can_switch } => {
                progress.has_started = true;
                progress.can_switch = *can_switch;
            }
            CameraEvent::Read(text) => progress.greetings.push(take(text, &mut open, &mut boards)),
            CameraEvent::Failed(why) => {
                dialogs.clear_interruptions();
                dialogs.interrupt(no_camera(why));
            }
        }
    }
    if has_news {
        dialogs.amend_holding(|_: &Scanner| progress.dialog(&open));
    }
}
