//! My puzzles: the list, and what can be done with one of them.

use std::sync::Arc;

use bevy::prelude::*;

use super::drafts;
use super::offers::StartFrom;
use super::screen::{ListMyPuzzles, PlayOwn, Share};
use crate::common::words::t;
use crate::programs::puzzles::editors::editor::{Part, Workbench};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Recipe;
use crate::programs::puzzles::section::maker::{MOST_PUZZLES, MadePuzzle};
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

const TAG: &str = "my-puzzles";

pub fn plugin(app: &mut App) {
    app.add_observer(follow_save);
    app.add_systems(
        PreUpdate,
        (list.run_if(chose(ListMyPuzzles)), manage).in_set(FlowSystems::Act),
    );
}

pub enum Manage {
    /// Shows what can be done with a puzzle.
    Open(Arc<ListedPuzzle>),
    AskToDelete(Arc<ListedPuzzle>),
    Delete(Recipe),
}

pub struct ListedPuzzle {
    pub recipe: Recipe,
    /// Its number in the list, its host and its target.
    pub title: String,
    /// What tells it from the host's others.
    pub summary: String,
    pub workbench: Workbench,
}

/// The body of the list, the latest first.
pub struct MyPuzzles(pub Vec<Arc<ListedPuzzle>>);

impl Body for MyPuzzles {
    fn lines(&self) -> Vec<String> {
        self.0.iter().map(|puzzle| format!("{} {}", puzzle.title, puzzle.summary)).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// What tells a puzzle from its host's others.
pub fn summary(workbench: &Workbench) -> String {
    workbench.parts.iter().filter_map(part_in_words).collect::<Vec<_>>().join("; ")
}

fn part_in_words(part: &Part) -> Option<String> {
    let labelled = |name, values: Vec<String>| {
        (!values.is_empty()).then(|| t!("labelled", name, value = values.join(", ")))
    };
    match part {
        Part::Counter(counter) => Some(counter.in_words()),
        Part::Range(_) | Part::Balloons(_) => None,
        Part::Numbers(numbers) => {
            let out = (1..).zip(numbers).filter(|(_, switch)| !switch.is_on);
            labelled(t!("maker-knocked-out"), out.map(|(at, _): (u8, _)| at.to_string()).collect())
        }
        Part::Cards(cards) => {
            let count = cards.iter().filter(|card| card.is_on).count();
            labelled(t!("puzzle-cards"), vec![count.to_string()])
        }
        Part::Prices(prices) => {
            labelled(t!("maker-prices"), prices.iter().map(|it| it.value.to_string()).collect())
        }
        Part::Burrow(plots, _) => {
            let count = plots.iter().filter(|plot| plot.hole.is_some()).count();
            labelled(t!("maker-holes"), vec![count.to_string()])
        }
        Part::Rows(rows, _) => {
            let codes =
                rows.iter().map(|row| row.digits.iter().map(|(it, _)| it.to_string()).collect());
            labelled(t!("maker-rows"), codes.collect())
        }
    }
}

fn listed((number, made): (usize, &MadePuzzle)) -> Option<Arc<ListedPuzzle>> {
    let recipe = Recipe::parse(HOSTS, &made.recipe).ok()?;
    let workbench = drafts::workbench_of(&recipe)?;
    let amount = phrases::amount(recipe.puzzle().unit(), made.target);
    let title = t!("maker-listed", number, host = phrases::host(recipe.host()), amount);
    let summary = summary(&workbench);
    Some(Arc::new(ListedPuzzle { recipe, title, summary, workbench }))
}

fn dialog(saves: &Saves) -> Dialog {
    let mut puzzles: Vec<_> =
        (1..).zip(&drafts::records(saves).puzzles).filter_map(listed).collect();
    puzzles.reverse();
    let line = match drafts::records(saves).puzzles.len() {
        0 => t!("maker-none-yet"),
        count @ ..MOST_PUZZLES => t!("maker-count", count, most = MOST_PUZZLES),
        _ => t!("maker-full", most = MOST_PUZZLES),
    };
    let dialog = Dialog::closing(t!("maker-my-puzzles"), ShellAction::Close);
    dialog.line(line).body(MyPuzzles(puzzles)).tagged(TAG)
}

fn list(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(dialog(&saves));
}

fn follow_save(_: On<SaveChanged>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    if dialogs.is_open(TAG) {
        dialogs.amend_tagged(dialog(&saves));
    }
}

fn manage(reply: Res<CurrentReply>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    match reply.answer() {
        None => {}
        Some(Manage::Open(puzzle)) => {
            let recipe = &puzzle.recipe;
            let ask = Manage::AskToDelete(puzzle.clone());
            let change = StartFrom(recipe.host(), drafts::of_recipe(recipe));
            let mut choices = vec![
                Choice::new(t!("delete"), ask).aside(),
                Choice::new(t!("maker-change"), change).aside(),
                Choice::new(t!("maker-share"), Share(recipe.to_string())),
            ];
            let play = |level| Choice::new(t!("maker-play"), PlayOwn(level)).main();
            choices.extend(recipe.clone().check().ok().map(|solved| play(solved.into())));
            dialogs.put_back(&reply, dialog(&saves));
            dialogs.interrupt(
                Dialog::question(puzzle.title.clone(), choices)
                    .line(puzzle.summary.clone())
                    .on_escape(ShellAction::Close),
            );
        }
        Some(Manage::AskToDelete(puzzle)) => {
            let choices = [
                Choice::new(t!("delete"), Manage::Delete(puzzle.recipe.clone())),
                Choice::cancel(ShellAction::Close).main(),
            ];
            let question = Dialog::question(t!("maker-delete-question"), choices);
            dialogs.interrupt(
                question
                    .lines([puzzle.title.clone(), puzzle.summary.clone()])
                    .on_escape(ShellAction::Close),
            );
        }
        Some(Manage::Delete(recipe)) => {
            let recipe = recipe.to_string();
            drafts::change_records(&mut saves, |maker| {
                maker.puzzles.retain(|made| made.recipe != recipe);
            });
            dialogs.amend_tagged(dialog(&saves));
        }
    }
}
