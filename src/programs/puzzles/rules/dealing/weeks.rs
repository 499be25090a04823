//! Deals whole weeks of days' puzzles, as `assets/days.txt` holds them.

use std::collections::HashSet;

use rand::Rng;

use super::dealer::{Deal, Dealer, pick_host};
use crate::programs::puzzles::rules::grading::grade::Grade;
use crate::programs::puzzles::rules::level::Level;
use crate::programs::puzzles::rules::model::host::Host;
use crate::programs::puzzles::rules::recipe::Recipe;

/// The grade of each day, from Monday.
pub const GRADES_OF_THE_WEEK: [u8; 7] = [20, 30, 40, 50, 60, 70, 80];
/// How far a day's grade may be from its weekday's.
pub const LEEWAY: u8 = 3;

/// No puzzle is a level or comes twice. No host has two days running, even as the list starts again.
pub fn deal_weeks(hosts: &'static [Host], weeks: usize, rng: &mut impl Rng) -> Vec<Recipe> {
    let levels = hosts.iter().flat_map(Level::all_of).filter_map(|level| level.recipe());
    let mut used: HashSet<_> = levels.map(|recipe| recipe.canonical_form()).collect();
    let mut days: Vec<Recipe> = Vec::new();
    let count = weeks * GRADES_OF_THE_WEEK.len();
    while days.len() < count {
        let grade = Grade::clamped(GRADES_OF_THE_WEEK[days.len() % GRADES_OF_THE_WEEK.len()]);
        let following = if days.len() + 1 == count { days.first() } else { None };
        let neighbours: Vec<_> =
            days.last().into_iter().chain(following).map(Recipe::host).collect();
        let free: Vec<_> = hosts.iter().filter(|host| !neighbours.contains(host)).collect();
        let host = pick_host(&free, grade, rng).expect("there are more than two hosts");
        let is_new = |recipe: &Recipe| !used.contains(&recipe.canonical_form());
        if let Some(deal) = Dealer::new(host, grade, rng).finish(is_new)
            && suits(&deal, grade)
        {
            used.insert(deal.solved.recipe().canonical_form());
            days.push(deal.solved.recipe().clone());
        }
    }
    days
}

fn suits(deal: &Deal, wanted: Grade) -> bool {
    deal.grade.get().abs_diff(wanted.get()) <= LEEWAY
        && (deal.grade >= Grade::NEEDS_THOUGHT) == (wanted >= Grade::NEEDS_THOUGHT)
}
