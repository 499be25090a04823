//! Carries out what a teacher does in the picker, and deals and rates a slice in each frame.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::candidate::{Candidate, Rater};
use super::dialog::{AddRecipes, Pick, Picker, Source, TAG, recipes_prompt};
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::referee::{OpenPicker, REFEREE};
use crate::programs::puzzles::flow::climb::dealing::POSITIONS_A_FRAME;
use crate::programs::puzzles::flow::maker::drafts;
use crate::programs::puzzles::flow::maker::verdict::grade_of_bars;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::programs::puzzles::rules::climb::search::{Dealt, Request, Search};
use crate::save::Saves;
use crate::shell::catalogue::referee::Picked;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::platform::system_rng;
use crate::shell::schedule::FlowSystems;

const DEALT_AT_A_TIME: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, run_picker.in_set(FlowSystems::Act));
}

struct Picking {
    picker: Picker,
    /// All that has been dealt, so that no puzzle comes twice.
    dealt: Vec<Dealt>,
    search: Option<Search>,
    rater: Option<Rater>,
}

impl Picking {
    fn new(saves: &Saves) -> Self {
        let source = Source::Levels(&HOSTS[0]);
        let picker = Picker { source, shelf: Vec::new(), chosen: Vec::new(), is_dealing: false };
        let mut picking = Self { picker, dealt: Vec::new(), search: None, rater: None };
        picking.show(source, saves);
        picking
    }

    fn show(&mut self, source: Source, saves: &Saves) {
        self.picker.source = source;
        self.picker.shelf = match source {
            Source::Levels(host) => {
                Level::all_of(host).map(|it| Candidate::of_level(&it)).collect()
            }
            Source::MyPuzzles => {
                let latest_first = drafts::records(saves).puzzles.iter().rev();
                latest_first.filter_map(|made| Candidate::of_recipe(&made.recipe)).collect()
            }
            Source::Dealer(_) => Vec::new(),
        };
        self.start_search();
    }

    /// Starts on the next puzzle, if the shelf still wants one.
    fn start_search(&mut self) {
        self.search = match self.picker.source {
            Source::Dealer(bars) if self.picker.shelf.len() < DEALT_AT_A_TIME => {
                let request = Request {
                    all_hosts: HOSTS,
                    hosts: HOSTS.iter().collect(),
                    new_hosts: Vec::new(),
                    step: grade_of_bars(bars),
                    recent: self.dealt.clone(),
                };
                Some(Search::new(request, &mut system_rng()))
            }
            _ => None,
        };
        self.picker.is_dealing = self.search.is_some();
    }

    /// Does a frame's work, and says whether there was any.
    fn work(&mut self) -> bool {
        let mut candidates = self.picker.shelf.iter().chain(&self.picker.chosen);
        if let Some(rater) = self.rater.take() {
            self.rater = rater.work();
        } else if let Some(candidate) = candidates.find(|candidate| candidate.awaits_rating()) {
            self.rater = Rater::new(candidate.clone());
        } else if let Some(search) = &mut self.search {
            search.advance(POSITIONS_A_FRAME);
            if let Some(dealt) = search.found() {
                self.picker.shelf.extend(Candidate::of_recipe(&dealt.recipe));
                self.dealt.push(dealt.clone());
                self.start_search();
            }
        } else {
            return false;
        }
        true
    }
}

fn run_picker(
    mut commands: Commands,
    mut open: Local<Option<Picking>>,
    reply: Res<CurrentReply>,
    saves: Res<Saves>,
    calendar: Res<Calendar>,
    mut dialogs: ResMut<Dialogs>,
) {
    if reply.answer::<OpenPicker>().is_some() {
        dialogs.interrupt(open.insert(Picking::new(&saves)).picker.dialog());
    }
    let Some(picking) = &mut *open else { return };
    let today = || calendar.today().date;
    let pick = reply.answer::<Pick>();
    if pick.is_some() {
        dialogs.put_back(&reply, picking.picker.dialog());
    }
    if !dialogs.is_open(TAG) {
        *open = None;
        return;
    }
    let mut refusal = None;
    match pick {
        Some(Pick::Show(source)) => picking.show(*source, &saves),
        Some(Pick::Toggle(candidate)) => {
            refusal = picking.picker.toggle(candidate).err().map(|why| why.sentence());
        }
        Some(Pick::AskForRecipes) => dialogs.interrupt(recipes_prompt("", None)),
        Some(Pick::Done) => {
            let names: Vec<_> = picking.picker.chosen.iter().map(|it| it.name.clone()).collect();
            match (REFEREE.read)(&names, today()) {
                Ok(set_up) => commands.trigger(Picked { referee: REFEREE, set_up }),
                Err(why) => refusal = Some(why.cause.sentence()),
            }
        }
        None if reply.answer::<AddRecipes>().is_some() => {
            if let Err(why) = picking.picker.add_typed(reply.value(0), today()) {
                dialogs.interrupt(recipes_prompt(reply.value(0), Some(why)));
            }
        }
        None if picking.work() => {}
        None => return,
    }
    if let Some(why) = refusal {
        dialogs.notify(t!("puzzle-picker-title"), Tone::Bad, why);
    }
    dialogs.amend_tagged(picking.picker.dialog());
    commands.write_message(RequestRedraw);
}
