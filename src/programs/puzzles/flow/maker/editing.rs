//! Carries out each change to the draft, and keeps the verdict up to date.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::drafts;
use super::screen::{ENTRY_NAME, Edit, HostList, MakerBody};
use super::verdict::{Grader, Verdict};
use crate::programs::puzzles::editors::editor::Editor;
use crate::programs::puzzles::editors::editor_of;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::rules::Grade;
use crate::programs::puzzles::rules::dealing::dealer::Dealer;
use crate::programs::puzzles::rules::dealing::sizes::draw_in;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::launch::Launch;
use crate::shell::launch::conflict::SaveConflict;
use crate::shell::launch::opening::Opening;
use crate::shell::platform::system_rng;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

/// A surprise is worth changing, and its maker can still solve it.
const SURPRISE_GRADES: RangeInclusive<u8> = 15..=55;
const POSITIONS_A_FRAME: u64 = 50_000;

pub fn plugin(app: &mut App) {
    app.add_observer(open_maker).add_observer(follow_save);
    app.add_systems(OnEnter(PuzzleState::Making), begin);
    app.add_systems(OnExit(PuzzleState::Making), remove_resource::<OpenDraft>);
    app.add_systems(
        PreUpdate,
        (think, edit).chain().run_if(resource_exists::<OpenDraft>).in_set(FlowSystems::Act),
    );
}

/// Inserted before the maker opens, it says that a puzzle has taken the draft's place.
#[derive(Resource)]
pub struct DraftReplaced;

/// The draft on the screen.
#[derive(Resource)]
struct OpenDraft {
    text: String,
    body: MakerBody,
    work: Option<Work>,
}

/// What goes on over several frames.
enum Work {
    Grading(Box<Grader>),
    Dealing(Box<Dealer>),
}

impl OpenDraft {
    fn read(saves: &Saves, editor: &'static Editor, was_replaced: bool) -> Self {
        let (text, workbench) = drafts::open(saves, editor);
        let mut verdict = Verdict::on(editor.host, &text, &workbench);
        let mut work = None;
        let mut is_solved = false;
        if let Verdict::Playable(playable) = &mut verdict {
            let mut grader = Grader::new(&playable.level);
            playable.hardness = grader.work();
            work = playable.hardness.is_none().then(|| Work::Grading(Box::new(grader)));
            is_solved = drafts::records(saves).solution_of(&playable.level.to_string()).is_some();
        }
        let can_undo = drafts::saved(saves, editor).is_some_and(|draft| draft.can_undo());
        let workbench = Arc::new(workbench);
        let body = MakerBody { editor, workbench, verdict, can_undo, was_replaced, is_solved };
        Self { text, body, work }
    }

    /// The dialog keeps its id, so that the focus stays on the control that was pressed.
    fn show(&self, dialogs: &mut Dialogs) {
        dialogs.amend(self.body.clone().dialog());
    }
}

fn open_maker(_: On<Opening>, launch: Res<Launch>, mut state: ResMut<NextState<PuzzleState>>) {
    if launch.entry.name == ENTRY_NAME && launch.is_fresh() {
        state.set(PuzzleState::Making);
    }
}

fn begin(
    mut commands: Commands,
    saves: Res<Saves>,
    replaced: Option<Res<DraftReplaced>>,
    mut dialogs: ResMut<Dialogs>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let draft = OpenDraft::read(&saves, drafts::last_editor(&saves), replaced.is_some());
    dialogs.publish(draft.body.clone().dialog());
    commands.remove_resource::<DraftReplaced>();
    commands.insert_resource(draft);
    redraw.write(RequestRedraw);
}

fn follow_save(
    _: On<SaveChanged>,
    saves: Res<Saves>,
    mut draft: If<ResMut<OpenDraft>>,
    mut dialogs: ResMut<Dialogs>,
) {
    **draft = OpenDraft::read(&saves, draft.body.editor, false);
    draft.show(&mut dialogs);
}

fn edit(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    launch: Res<Launch>,
    mut draft: ResMut<OpenDraft>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if draft.work.is_some() {
        redraw.write(RequestRedraw);
    }
    let Some(edit) = reply.answer() else { return };
    let mut editor = draft.body.editor;
    match edit {
        Edit::To(next) => {
            drafts::change(&mut saves, editor, |saved| saved.push(next.clone(), false))
        }
        Edit::Undo => drafts::change(&mut saves, editor, |saved| saved.undo(&draft.text)),
        Edit::Host(host) => {
            editor = editor_of(host);
            drafts::change_records(&mut saves, |maker| maker.host = host.name.into());
        }
        Edit::ListHosts => return dialogs.interrupt(HostList(editor.host).dialog()),
        Edit::Explain => return dialogs.interrupt(draft.body.explanation()),
        Edit::Surprise => {
            draft.work = Some(Work::Dealing(Box::new(dealer(editor))));
            draft.body.verdict = Verdict::Dealing;
            redraw.write(RequestRedraw);
            return draft.show(&mut dialogs);
        }
    }
    if saves.has_lost_profile() {
        return SaveConflict::ProfileDeleted.reopen(&mut commands, launch.clone());
    }
    *draft = OpenDraft::read(&saves, editor, false);
    draft.show(&mut dialogs);
    redraw.write(RequestRedraw);
}

fn dealer(editor: &Editor) -> Dealer {
    let rng = &mut system_rng();
    let grades = &editor.host.dealing.grades;
    let grade = draw_in(rng, SURPRISE_GRADES).clamp(*grades.start(), *grades.end());
    Dealer::new(editor.host, Grade::clamped(grade), rng)
}

/// Does one frame's share of the work.
fn think(mut draft: ResMut<OpenDraft>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    match draft.work.take() {
        None => return,
        Some(Work::Grading(mut grader)) => match (grader.work(), &mut draft.body.verdict) {
            (Some(hardness), Verdict::Playable(playable)) => playable.hardness = Some(hardness),
            _ => return draft.work = Some(Work::Grading(grader)),
        },
        Some(Work::Dealing(mut dealer)) => {
            let shown = draft.text.clone();
            let is_new = |recipe: &_| drafts::of_recipe(recipe) != shown;
            let limit = dealer.positions_seen() + POSITIONS_A_FRAME;
            while !dealer.is_done() && dealer.positions_seen() < limit {
                dealer.draw(is_new);
            }
            if !dealer.is_done() {
                return draft.work = Some(Work::Dealing(dealer));
            }
            let editor = draft.body.editor;
            let dealt = dealer.finish(is_new).map(|deal| drafts::of_recipe(deal.solved.recipe()));
            if let Some(dealt) = &dealt {
                drafts::change(&mut saves, editor, |saved| saved.push(dealt.clone(), true));
            }
            *draft = OpenDraft::read(&saves, editor, dealt.is_some());
        }
    }
    draft.show(&mut dialogs);
}
