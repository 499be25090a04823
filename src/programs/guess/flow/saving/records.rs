//! What a finished match or Daily adds to the player's records.

use jiff::civil::Date;

use crate::common::progress::streak::streak_through;
use crate::common::progress::totals::Totals;
use crate::programs::guess::rules::{Game, Match, Review, Verdict};
use crate::programs::guess::section::GuessRecords;
use crate::save::{Dailies, DailyMatch, MATCHES_IN_HISTORY, Slip, Stats};

const MOST_SLIPS: usize = 20;

pub fn add_match(records: &mut GuessRecords, mode: &str, played: &Match) {
    add_to_stats(&mut records.stats, played);
    add_to_stats(records.mode_stats.entry(mode.into()).or_default(), played);
    let judged = Review::of(played).into_iter().flat_map(|review| review.guesses).enumerate();
    for (turn, _) in judged.filter(|(_, judged)| judged.chance < judged.best_chance) {
        let position = played.position_before(turn).numbers();
        records.slips.retain(|slip| slip.position != position);
        records.slips.push(Slip { position, good_answers: 0 });
    }
    records.slips.drain(..records.slips.len().saturating_sub(MOST_SLIPS));
}

pub fn add_to_stats(stats: &mut Stats, played: &Match) {
    let Some(review) = Review::of(played) else { return };
    let raise = |count: &mut usize| *count = count.saturating_add(1);
    raise(&mut stats.matches);
    if review.won {
        let bar = review.guesses.len().min(stats.guesses_needed.len()) - 1;
        raise(&mut stats.wins);
        raise(&mut stats.streak);
        raise(&mut stats.guesses_needed[bar]);
        stats.best_streak = stats.best_streak.max(stats.streak);
    } else {
        stats.streak = 0;
    }
    if played.has_luck() {
        stats.totals = Totals::from(stats.totals).plus(review.totals()).into();
        let accuracy = review.best_guesses() as f32 / review.guesses.len() as f32;
        stats.recent.push_back((accuracy, review.luck as f32));
        stats.recent.drain(..stats.recent.len().saturating_sub(MATCHES_IN_HISTORY));
    }
}

pub fn daily_matches(game: &Game) -> Vec<DailyMatch> {
    let reviews = game.played().iter().filter_map(|line| Review::of(line.record.as_ref()?));
    let marks = |review: Review| DailyMatch {
        was_best: review.guesses.iter().map(|judged| judged.verdict == Verdict::Best).collect(),
        won: review.won,
    };
    reviews.map(marks).collect()
}

pub fn add_daily(dailies: &mut Dailies, day: Date, game: &Game) {
    dailies.days.insert(day, daily_matches(game));
    let streak = streak_through(day, |day| dailies.days.contains_key(&day));
    dailies.best_streak = dailies.best_streak.max(streak);
}
