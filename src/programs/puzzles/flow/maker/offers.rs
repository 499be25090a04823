//! Between a puzzle and the maker: Make one like this, Play it, and how a puzzle of one's own ends.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::drafts;
use super::editing::DraftReplaced;
use super::screen::{ENTRY_NAME, PlayOwn, Share};
use super::sharing::where_it_is_kept;
use crate::common::words::t;
use crate::programs::puzzles::editors::editor_of;
use crate::programs::puzzles::flow::answers::{self, Go};
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Host, Move, Stars};
use crate::programs::puzzles::section::maker::MadePuzzle;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::Challenge;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (play_own, start_from).in_set(FlowSystems::Act));
    app.add_systems(OnEnter(PuzzleState::Ended), record_solution);
}

/// Opens the maker with this as the host's draft. Undo brings back the one before.
pub struct StartFrom(pub &'static Host, pub String);

/// Whether the player came to this puzzle as its maker.
fn is_own(launch: &Launch, attempt: &Attempt) -> bool {
    let level = attempt.level();
    launch.entry.name == ENTRY_NAME && level.number().is_none() && level.day().is_none()
}

fn has_met_target(attempt: &Attempt) -> bool {
    let is_over = attempt.ending().is_some() && !attempt.is_practice();
    is_over && attempt.stars_at_stake() == Some(Stars::Three)
}

/// `None` while a counted attempt or an assigned game is being played.
fn make_one_like(puzzle: &RunningPuzzle) -> Option<Choice> {
    let attempt = &puzzle.attempt;
    let counts = attempt.help_policy() == HelpPolicy::Counted && attempt.ending().is_none();
    if counts || puzzle.assigned.is_some() {
        return None;
    }
    let host = attempt.level().host();
    let draft = match attempt.level().recipe() {
        Some(recipe) => drafts::of_recipe(&recipe),
        None => editor_of(host).nearest_recipe?(attempt.board_before(0)),
    };
    Some(Choice::new(t!("maker-like-this"), StartFrom(host, draft)).aside())
}

/// Adds the maker's choices to a puzzle's dialogs.
#[derive(SystemParam)]
pub struct MakerOffers<'w> {
    launch: Res<'w, Launch>,
    saves: Res<'w, Saves>,
}

impl MakerOffers<'_> {
    pub fn menu(&self, mut dialog: Dialog, puzzle: &RunningPuzzle) -> Dialog {
        if !is_own(&self.launch, &puzzle.attempt) {
            return dialog.offering(make_one_like(puzzle));
        }
        // The way out of one's own puzzle leads to the maker, and not to the map.
        for way_out in dialog.choices.iter_mut().filter(|choice| choice.answer.is(Go::Map)) {
            way_out.label = t!("maker-back");
        }
        dialog
    }

    pub fn ending(&self, dialog: Dialog, puzzle: &RunningPuzzle) -> Dialog {
        let attempt = &puzzle.attempt;
        let mut dialog = self.menu(dialog, puzzle);
        if !is_own(&self.launch, attempt) {
            return dialog;
        }
        let recipe = attempt.level().to_string();
        if has_met_target(attempt) {
            let share = Choice::new(t!("maker-share"), Share(recipe.clone()));
            let back = Choice::new(t!("maker-back"), Go::Map);
            dialog.choices = vec![answers::restart().aside(), back, share.main()];
            return dialog.line(where_it_is_kept(&self.saves, &recipe));
        }
        if drafts::records(&self.saves).solution_of(&recipe).is_some() {
            return dialog;
        }
        dialog.choices.retain(|choice| choice.answer.get::<Challenge>().is_none());
        dialog.line(t!("maker-solve-first"))
    }
}

fn record_solution(launch: Res<Launch>, puzzle: Res<RunningPuzzle>, mut saves: ResMut<Saves>) {
    let attempt = &puzzle.attempt;
    if !is_own(&launch, attempt) || !has_met_target(attempt) {
        return;
    }
    let made = MadePuzzle {
        recipe: attempt.level().to_string(),
        target: attempt.target(),
        moves: attempt.moves().map(Move::number).collect(),
    };
    drafts::change_records(&mut saves, |maker| {
        maker.keep(&made);
        let host = attempt.level().host().name;
        maker.drafts.entry(host.into()).or_default().solved = Some(made);
    });
}

fn play_own(mut commands: Commands, reply: Res<CurrentReply>, catalogue: Res<Catalogue>) {
    if let Some(PlayOwn(level)) = reply.answer()
        && let Some(entry) = catalogue.named(ENTRY_NAME)
    {
        commands.insert_resource(OpenRequest::Again(Launch::new(entry, LevelName::of(level))));
    }
}

fn start_from(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    mut saves: ResMut<Saves>,
) {
    let Some(StartFrom(host, draft)) = reply.answer() else { return };
    let Some(entry) = catalogue.named(ENTRY_NAME) else { return };
    let editor = editor_of(host);
    if drafts::open(&saves, editor).0 != *draft {
        commands.insert_resource(DraftReplaced);
    }
    drafts::change(&mut saves, editor, |saved| saved.push(draft.clone(), false));
    commands.insert_resource(OpenRequest::Again(Launch::fresh(entry)));
}
