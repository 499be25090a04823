//! The ten best players.

use std::cmp::Reverse;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::time_out::section::BestRound;
use crate::save::{Player, Saves, Score};
use crate::shell::clock::calendar::day_in_digits;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Dialog, Sheet, ShellAction};
use crate::shell::schedule::FlowSystems;

const PLACES: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_scores.run_if(chose(ShowScores)).in_set(FlowSystems::Act));
}

/// The answer that opens the high scores. They cover the dialog that asked for them, so an ending
/// is still there afterwards.
#[derive(Clone, PartialEq)]
pub struct ShowScores;

/// The player's best score. A score of 0 is not ranked, though a save may hold one.
pub fn best_of(player: &Player) -> Option<Score> {
    player.get::<BestRound>().best_round.filter(|best| best.points > 0)
}

/// Every player who has a score, the best first, and the current player's index among them.
fn ranking(saves: &Saves) -> (Vec<(&str, Score)>, Option<usize>) {
    let profiles = saves.save().profiles.iter();
    let mut ranked: Vec<_> = profiles
        .filter_map(|profile| Some((profile.account.name.as_str(), best_of(&profile.player)?)))
        .collect();
    // The earlier of two equal scores ranks higher.
    ranked.sort_by_key(|(_, score)| (Reverse(score.points), score.order));
    let own = saves
        .profile()
        .and_then(|own| ranked.iter().position(|(name, _)| *name == own.account.name));
    (ranked, own)
}

pub fn rank_line(saves: &Saves) -> Option<String> {
    let (ranked, own) = ranking(saves);
    own.map(|own| t!("scores-standing", place = own + 1, points = ranked[own].1.points))
}

/// Keeps the score if it is the player's best, and returns their rank in words. `None` for a guest.
pub fn record(saves: &mut Saves, points: u32, date: Date) -> Option<String> {
    let account = saves.profile()?.account.clone();
    saves.change(|save| {
        let orders = save
            .profiles
            .iter()
            .filter_map(|profile| Some(profile.player.get::<BestRound>().best_round?.order));
        let order = orders.max().map_or(0, |latest| latest.saturating_add(1));
        let own = save.profiles.iter_mut().find(|profile| profile.account == account)?;
        let best = &mut own.player.get_mut::<BestRound>().best_round;
        if best.is_none_or(|best| best.points < points) {
            *best = Some(Score { points, date, order });
        }
        Some(())
    })?;
    rank_line(saves)
}

fn show_scores(mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    saves.reload();
    let (ranked, own) = ranking(&saves);
    let row = |(index, (name, score)): (usize, &(&str, Score))| {
        let name = if own == Some(index) { t!("scores-you", name) } else { name.to_string() };
        vec![(index + 1).to_string(), name, score.points.to_string(), day_in_digits(score.date)]
    };
    let sheet = Sheet {
        columns: vec![
            (String::new(), 0.09),
            (t!("scores-player"), 0.43),
            (t!("score"), 0.17),
            (t!("scores-date"), 0.31),
        ],
        rows: ranked.iter().enumerate().take(PLACES).map(row).collect(),
        marked: own.filter(|own| *own < PLACES),
    };
    let line = rank_line(&saves).or(ranked.is_empty().then(|| t!("scores-none")));
    dialogs
        .interrupt(Dialog::closing(t!("high-scores"), ShellAction::Close).lines(line).body(sheet));
}
