//! Finds Climb's next puzzle. It asks one host after another, until one has a puzzle near the step.

use std::collections::BTreeSet;

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::programs::puzzles::rules::dealing::dealer::{Deal, Dealer, distance, pick_host};
use crate::programs::puzzles::rules::grading::grade::Grade;
use crate::programs::puzzles::rules::level::host_of_recipe;
use crate::programs::puzzles::rules::model::host::Host;
use crate::programs::puzzles::rules::recipe::Recipe;

/// No puzzle comes twice within this many.
pub const MOST_RECENT: usize = 200;
/// If a host's puzzle is further than this from the step, the other hosts are asked.
const NEAR_ENOUGH: u8 = 4;
const WARM_UP_GRADE: u8 = 8;
/// A host draws sizes that suit a grade. It has run out only if none of these finds a new puzzle.
const OTHER_GRADES: [u8; 6] = [1, 20, 40, 60, 80, 100];

/// A puzzle that Climb has dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub recipe: String,
    /// What [`form_of`] gave. It is kept because working out 200 of them would hold up a frame.
    pub form: String,
    /// It is the easy puzzle that a new host comes with, and does not count.
    pub is_warm_up: bool,
}

impl Dealt {
    fn of(recipe: &Recipe, is_warm_up: bool) -> Self {
        Self { recipe: recipe.to_string(), form: form_of(recipe), is_warm_up }
    }
}

/// A text that two recipes share if they are the same puzzle.
pub fn form_of(recipe: &Recipe) -> String {
    let (host, numbers) = recipe.canonical_form();
    numbers.iter().fold(host.into(), |form, number| format!("{form}.{number}"))
}

pub struct Request {
    pub all_hosts: &'static [Host],
    /// The hosts that the player has chosen. There is at least one.
    pub hosts: Vec<&'static Host>,
    /// Those that the player has yet to meet.
    pub new_hosts: Vec<&'static Host>,
    pub step: u8,
    /// The latest puzzles, the latest last.
    pub recent: Vec<Dealt>,
}

/// One search in progress. It works a draw at a time, so that a game can spread it over frames.
pub struct Search {
    request: Request,
    rng: ChaCha12Rng,
    /// The forms of the recent puzzles, and of the levels of the hosts that have been asked.
    excluded: BTreeSet<String>,
    /// Each host that is still to be asked, with the grade to ask for. The last is next.
    to_ask: Vec<(&'static Host, Grade)>,
    dealer: Option<Dealer>,
    nearest: Option<Deal>,
    phase: Phase,
}

enum Phase {
    NearStep,
    AnyGrade,
    WarmUp,
    Found(Dealt),
}

impl Search {
    pub fn new(request: Request, rng: &mut impl Rng) -> Self {
        let mut rng = ChaCha12Rng::from_rng(rng);
        Self {
            excluded: request.recent.iter().map(|dealt| dealt.form.clone()).collect(),
            to_ask: order_of_asking(&request, &mut rng),
            request,
            rng,
            dealer: None,
            nearest: None,
            phase: Phase::NearStep,
        }
    }

    pub fn found(&self) -> Option<&Dealt> {
        let Phase::Found(dealt) = &self.phase else { return None };
        Some(dealt)
    }

    /// Works until the puzzle is found, or a draw has taken it past this many positions.
    pub fn advance(&mut self, positions: u64) {
        let mut spent = 0;
        while spent < positions && self.found().is_none() {
            let Some(mut dealer) = self.dealer.take() else {
                self.ask_next_host();
                continue;
            };
            let is_allowed = |recipe: &Recipe| !self.excluded.contains(&form_of(recipe));
            if dealer.is_done() {
                let deals = self.nearest.take().into_iter().chain(dealer.finish(is_allowed));
                self.nearest = deals.min_by_key(|deal| distance(self.wanted(), deal.grade));
            } else {
                let before = dealer.positions_seen();
                dealer.draw(is_allowed);
                spent += dealer.positions_seen() - before;
                self.dealer = Some(dealer);
            }
        }
    }

    fn wanted(&self) -> Grade {
        Grade::clamped(self.request.step)
    }

    fn ask_next_host(&mut self) {
        let wanted = self.wanted();
        if let Some(deal) = &self.nearest {
            let to_beat = distance(wanted, deal.grade);
            let could_beat = |host| distance(wanted, nearest_grade(host, wanted.get())) < to_beat;
            let may_settle = to_beat <= NEAR_ENOUGH || !matches!(self.phase, Phase::NearStep);
            self.to_ask.retain(|&(host, _)| !may_settle && could_beat(host));
        }
        let Some((host, grade)) = self.to_ask.pop() else { return self.end_phase() };
        // The map has hints for its levels, so Climb never deals one.
        let levels = host.levels.iter().filter_map(|text| Recipe::of_host(host, text).ok());
        self.excluded.extend(levels.map(|level| form_of(&level)));
        self.dealer = Some(Dealer::new(host, grade, &mut self.rng));
    }

    fn end_phase(&mut self) {
        let nearest = self.nearest.take();
        let recipe = nearest.as_ref().map(|deal| deal.solved.recipe());
        self.phase = match (&self.phase, recipe) {
            (Phase::WarmUp, Some(recipe)) => Phase::Found(Dealt::of(recipe, true)),
            (_, Some(recipe)) if self.request.new_hosts.contains(&recipe.host()) => {
                self.to_ask = vec![(recipe.host(), nearest_grade(recipe.host(), WARM_UP_GRADE))];
                Phase::WarmUp
            }
            (_, Some(recipe)) => Phase::Found(Dealt::of(recipe, false)),
            (Phase::NearStep, None) => {
                let mut grades = OTHER_GRADES;
                grades.sort_by_key(|grade| grade.abs_diff(self.request.step));
                for grade in grades.into_iter().rev().map(Grade::clamped) {
                    self.to_ask.extend(self.request.hosts.iter().map(|&host| (host, grade)));
                }
                Phase::AnyGrade
            }
            (_, None) => Phase::Found(self.oldest()),
        };
    }

    /// The puzzle of a chosen host that was played longest ago.
    fn oldest(&self) -> Dealt {
        let Request { all_hosts, hosts, recent, .. } = &self.request;
        let mut recipes =
            recent.iter().filter_map(|dealt| Recipe::parse(all_hosts, &dealt.recipe).ok());
        let oldest = recipes.find(|recipe| hosts.contains(&recipe.host()));
        // Only a save that was edited by hand can exclude every puzzle and name none.
        let first_level = || Recipe::of_host(hosts[0], hosts[0].levels[0]).expect("it is a level");
        Dealt::of(&oldest.unwrap_or_else(first_level), false)
    }
}

/// The grade nearest to `grade` that the host may have.
fn nearest_grade(host: &Host, grade: u8) -> Grade {
    Grade::clamped(grade.clamp(*host.dealing.grades.start(), *host.dealing.grades.end()))
}

/// Every chosen host, the first to be asked last. The latest puzzle's host is asked first if that
/// was its warm-up, and otherwise only when no other will do.
fn order_of_asking(request: &Request, rng: &mut impl Rng) -> Vec<(&'static Host, Grade)> {
    let grade = Grade::clamped(request.step);
    let latest = request.recent.last();
    let mut latest_host = latest.and_then(|dealt| host_of_recipe(request.all_hosts, &dealt.recipe));
    latest_host.take_if(|host| !request.hosts.contains(host));
    let mut hosts = request.hosts.clone();
    hosts.retain(|&host| Some(host) != latest_host);
    let mut order = Vec::new();
    while let Some(host) = pick_host(&hosts, grade, rng) {
        hosts.retain(|&other| other != host);
        order.insert(0, (host, grade));
    }
    if let Some(host) = latest_host {
        let is_just_met = latest.is_some_and(|dealt| dealt.is_warm_up);
        order.insert(if is_just_met { order.len() } else { 0 }, (host, grade));
    }
    order
}
