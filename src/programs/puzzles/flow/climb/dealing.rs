//! Deals ahead, a slice in each frame: a puzzle for each step that the one in hand can lead to.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::flow::start::is_climb;
use crate::programs::puzzles::flow::states::SCREEN;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::climb::search::{Dealt, Request, Search};
use crate::programs::puzzles::section::climb::{Climb, ClimbRecords};
use crate::save::{Player, Saves};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::system_rng;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

pub const POSITIONS_A_FRAME: u64 = 20_000;

pub fn plugin(app: &mut App) {
    // The searches outlast the screen, which is left and entered again between puzzles.
    app.init_resource::<Searches>().add_systems(OnEnter(Screen::Hub), forget_searches);
    app.add_systems(
        PreUpdate,
        (start_searches, advance_search, take_in_hand)
            .chain()
            .run_if(in_state(SCREEN))
            .run_if(|launch: Option<Res<Launch>>| launch.is_some_and(|launch| is_climb(&launch)))
            .run_if(not(resource_exists::<OpenRequest>))
            .in_set(FlowSystems::Save),
    );
}

/// The player had no puzzle in hand, and now has one.
#[derive(Event)]
pub struct PuzzleDealt;

/// What a search depends on. Its puzzle is of use only while the save still says the same.
#[derive(PartialEq)]
struct Situation {
    step: u8,
    latest: Option<Dealt>,
    left_out: BTreeSet<String>,
}

impl Situation {
    fn at(step: u8, climb: &Climb) -> Self {
        Self { step, latest: climb.recent.last().cloned(), left_out: climb.left_out.clone() }
    }
}

#[derive(Resource, Default)]
struct Searches(Vec<(Situation, Search)>);

fn forget_searches(mut searches: ResMut<Searches>) {
    searches.0.clear();
}

fn request(player: &Player, step: u8) -> Request {
    let climb = &player.get::<ClimbRecords>().climb;
    let hosts = climb.chosen_hosts(HOSTS);
    let mut new_hosts = hosts.clone();
    new_hosts.retain(|host| {
        let was_dealt = climb.recent.iter().any(|dealt| dealt.recipe.starts_with(host.name));
        !was_dealt && !saved::knows_rule(player, host)
    });
    Request { all_hosts: HOSTS, hosts, new_hosts, step, recent: climb.recent.clone() }
}

fn start_searches(saves: Res<Saves>, mut searches: ResMut<Searches>) {
    let climb = &saves.records::<ClimbRecords>().climb;
    let steps = match &climb.in_hand {
        Some(held) if held.counted => [true, false].map(|met| climb.ascent.step_after(met)).into(),
        _ => vec![climb.ascent.step()],
    };
    let needed: Vec<_> = steps.into_iter().map(|step| Situation::at(step, climb)).collect();
    searches.0.retain(|(situation, _)| needed.contains(situation));
    for situation in needed {
        if searches.0.iter().all(|(started, _)| *started != situation) {
            let search = Search::new(request(saves.player(), situation.step), &mut system_rng());
            searches.0.push((situation, search));
        }
    }
}

fn advance_search(mut searches: ResMut<Searches>, mut redraw: MessageWriter<RequestRedraw>) {
    if let Some((_, search)) = searches.0.iter_mut().find(|(_, search)| search.found().is_none()) {
        search.advance(POSITIONS_A_FRAME);
        redraw.write(RequestRedraw);
    }
}

/// Saves the puzzle before anything shows it, so that leaving cannot change it.
fn take_in_hand(
    mut commands: Commands,
    searches: Res<Searches>,
    mut saves: ResMut<Saves>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some((situation, search)) = searches.0.first() else { return };
    let Some(dealt) = search.found() else { return };
    if saves.records::<ClimbRecords>().climb.in_hand.is_some() {
        return;
    }
    let changed = saves.change_records(|ClimbRecords { climb }| {
        // Another window may have dealt, or played on, since this one last read the save.
        if climb.in_hand.is_none() && Situation::at(climb.ascent.step(), climb) == *situation {
            climb.take_in_hand(dealt.clone());
        }
    });
    if changed.is_none() {
        // The player's profile has been deleted, so whoever is signed in now climbs.
        saves.refresh();
    }
    commands.trigger(PuzzleDealt);
    redraw.write(RequestRedraw);
}
