//! The mountain, and the two dialogs that open over it: Hosts and My misses.

use bevy::prelude::*;

use super::dealing::PuzzleDealt;
use super::screens::change_in_words;
use crate::common::words::t;
use crate::programs::puzzles::flow::start::ClimbStart;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::climb::ascent::StepChange;
use crate::programs::puzzles::rules::{Host, host_of_recipe};
use crate::programs::puzzles::section::climb::{Climb, ClimbRecords};
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

const CHANGES_SHOWN: usize = 10;
const MISSES_A_PAGE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Mountain), show_mountain);
    app.add_systems(OnEnter(PuzzleState::Dealing), show_wait);
    app.add_observer(refresh::<PuzzleDealt>).add_observer(refresh::<SaveChanged>);
    app.add_systems(
        PreUpdate,
        handle_choice.run_if(in_state(PuzzleState::Mountain)).in_set(FlowSystems::Act),
    );
}

enum MountainAction {
    OpenHosts,
    Toggle(&'static Host),
    /// Shows My misses from this page, counted from 0.
    OpenMisses(usize),
}

/// The body of every dialog that stands beside the mountain.
pub struct Mountain {
    pub step: u8,
    pub best_step: u8,
    /// `None` in Hosts and My misses.
    pub outlook: Option<Outlook>,
}

/// How the latest puzzles went, and what comes next.
pub struct Outlook {
    pub changes: Vec<StepChange>,
    /// `None` while the puzzle is being dealt.
    pub host: Option<&'static Host>,
    /// The lines beside the host: what kind of puzzle it is, the host's name and its motto.
    pub about_next: [String; 3],
}

impl Mountain {
    fn of(climb: &Climb, outlook: Option<Outlook>) -> Self {
        Self { step: climb.ascent.step(), best_step: climb.ascent.best_step(), outlook }
    }
}

impl Outlook {
    fn of(climb: &Climb) -> Self {
        let kind = match &climb.in_hand {
            Some(held) if !held.counted => t!("climb-next-warm-up"),
            Some(held) if !held.moves.is_empty() => t!("hub-half-played"),
            _ => t!("climb-next"),
        };
        let host = climb.in_hand.as_ref().and_then(|held| host_of_recipe(HOSTS, &held.level));
        let about_next = match host {
            Some(host) => [kind, phrases::host(host), phrases::motto(host)],
            None => [kind, t!("climb-dealing"), String::new()],
        };
        Self { changes: climb.ascent.latest_changes(CHANGES_SHOWN), host, about_next }
    }

    pub fn changes_in_words(&self) -> String {
        let met = self.changes.iter().filter(|change| change.met_target()).count();
        t!("climb-latest", met, all = self.changes.len())
    }
}

impl Body for Mountain {
    fn lines(&self) -> Vec<String> {
        let Some(outlook) = &self.outlook else { return Vec::new() };
        let mut lines = Vec::new();
        if !outlook.changes.is_empty() {
            lines.push(outlook.changes_in_words());
            lines.push(t!("labelled", name = t!("climb-best-step"), value = self.best_step));
        }
        lines.extend(outlook.about_next.iter().filter(|line| !line.is_empty()).cloned());
        lines
    }
}

fn mountain(climb: &Climb) -> Dialog {
    let outlook = Outlook::of(climb);
    let line =
        outlook.changes.last().map_or_else(|| t!("climb-how"), |&last| change_in_words(last));
    let choices = [
        Choice::new(t!("play"), ClimbStart::Play).main(),
        Choice::new(t!("climb-misses"), MountainAction::OpenMisses(0)),
        Choice::new(t!("climb-hosts"), MountainAction::OpenHosts),
    ];
    Dialog::question(t!("climb-step", step = climb.ascent.step()), choices)
        .line(line)
        .body(Mountain::of(climb, Some(outlook)))
        .on_escape(ShellAction::Leave)
}

fn hosts(climb: &Climb) -> Dialog {
    let chosen = climb.chosen_hosts(HOSTS);
    let switch = |host| {
        Choice::new(phrases::host(host), MountainAction::Toggle(host))
            .switch(chosen.contains(&host))
    };
    let waiting = climb.in_hand.as_ref().filter(|held| held.counted);
    let waiting = waiting.and_then(|held| host_of_recipe(HOSTS, &held.level));
    Dialog::closing(t!("climb-hosts"), ShellAction::Close)
        .line(t!("climb-hosts-line"))
        .lines(waiting.map(|host| t!("climb-hosts-waiting", host = phrases::host(host))))
        .offering(HOSTS.iter().map(switch))
        .body(Mountain::of(climb, None))
}

fn misses(climb: &Climb, page: usize) -> Dialog {
    let count = climb.misses.len();
    let last_page = count.saturating_sub(1) / MISSES_A_PAGE;
    let page = page.min(last_page);
    let latest_first = (1..).zip(climb.misses.iter().rev());
    let shown = latest_first.skip(page * MISSES_A_PAGE).take(MISSES_A_PAGE);
    let puzzles = shown.filter_map(|(number, miss): (usize, _)| {
        let host = phrases::host(host_of_recipe(HOSTS, &miss.recipe)?);
        let label = t!("climb-miss", number, host, step = miss.step);
        Some(Choice::new(label, ClimbStart::Miss(miss.recipe.clone())).aside())
    });
    let turn_to = |label, page| Choice::new(label, MountainAction::OpenMisses(page));
    let newer = page.checked_sub(1).map(|page| turn_to(t!("climb-newer"), page));
    let older = (page < last_page).then(|| turn_to(t!("climb-older"), page + 1));
    Dialog::closing(t!("climb-misses"), ShellAction::Close)
        .line(if count == 0 { t!("climb-no-misses") } else { t!("climb-misses-line", count) })
        .offering(puzzles.chain(newer).chain(older))
        .body(Mountain::of(climb, None))
}

fn show_mountain(saves: Res<Saves>, launch: Res<Launch>, mut dialogs: ResMut<Dialogs>) {
    let climb = &saves.records::<ClimbRecords>().climb;
    dialogs.publish(mountain(climb));
    if launch.start() == Some(&ClimbStart::Misses) {
        dialogs.interrupt(misses(climb, 0));
    }
}

fn show_wait(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let dialog = mountain(&saves.records::<ClimbRecords>().climb);
    dialogs.publish(Dialog { kind: DialogKind::Progress, choices: Vec::new(), ..dialog });
}

fn refresh<E: Event>(
    _: On<E>,
    state: If<Res<State<PuzzleState>>>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if *state.get() == PuzzleState::Mountain {
        dialogs.amend(mountain(&saves.records::<ClimbRecords>().climb));
    }
}

fn handle_choice(reply: Res<CurrentReply>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    let climb = &saves.records::<ClimbRecords>().climb;
    match reply.answer() {
        None => {}
        Some(MountainAction::OpenHosts) => dialogs.interrupt(hosts(climb)),
        Some(&MountainAction::OpenMisses(page)) => dialogs.interrupt(misses(climb, page)),
        Some(&MountainAction::Toggle(host)) => {
            let toggled = saves.change_records(|ClimbRecords { climb }| climb.toggle(HOSTS, host));
            let refusal = (toggled == Some(false)).then(|| t!("climb-hosts-last"));
            let climb = &saves.records::<ClimbRecords>().climb;
            dialogs.amend(mountain(climb));
            dialogs.put_back(&reply, hosts(climb).lines(refusal));
        }
    }
}
