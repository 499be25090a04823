//! The guessing game's page of Stats.

use serde_json::json;

use crate::common::progress::streak::streak_on;
use crate::common::progress::totals::Totals;
use crate::common::words::{percent, signed_percent, t};
use crate::programs::guess::modes;
use crate::programs::guess::section::GuessRecords;
use crate::save::Stats;
use crate::shell::catalogue::stats::{BarChart, LineChart, StatsPage, StatsQuery};

/// With fewer matches, it is too soon to say whether a player is improving.
const FEWEST_FOR_A_TREND: usize = 10;
/// Accuracy is averaged over this many matches, or one match would swing it from end to end.
const SMOOTHING: usize = 10;

pub fn page(query: StatsQuery) -> StatsPage {
    let records = query.player.get::<GuessRecords>();
    let stats = query.tab.and_then(|mode| records.mode_stats.get(mode)).unwrap_or(&records.stats);
    let totals = Totals::from(stats.totals);
    let mut played: Vec<_> = modes::ALL.iter().map(|mode| mode.entry).collect();
    played.retain(|entry| records.mode_stats.contains_key(entry.name));
    played.sort_by_key(|entry| entry.section);
    let daily_streak = streak_on(query.today, |day| records.daily.days.contains_key(&day));
    StatsPage {
        tabs: played.iter().map(|entry| ((entry.title)(), entry.name)).collect(),
        remarks: remarks(stats),
        figures: vec![
            (t!("stats-matches"), stats.matches.to_string()),
            (t!("stats-wins"), stats.wins.to_string()),
            (t!("stats-streak"), stats.streak.to_string()),
            (t!("stats-best-streak"), stats.best_streak.to_string()),
            (t!("stats-daily-streak"), query.day_streak.to_string()),
        ],
        bar_charts: vec![guesses_needed(stats)],
        line_charts: accuracy_and_luck(stats),
        footnotes: totals_in_words(totals),
        json: vec![
            ("matches", json!(stats.matches)),
            ("wins", json!(stats.wins)),
            ("streak", json!(stats.streak)),
            ("best_streak", json!(stats.best_streak)),
            ("guesses_needed", json!(stats.guesses_needed)),
            ("accuracy", json!(totals.accuracy())),
            ("luck", json!(totals.luck)),
            ("daily_streak", json!(daily_streak)),
        ],
        matches: stats.matches,
        ..StatsPage::default()
    }
}

/// The remarks on the trend. Only matches with luck have an accuracy, so it may leave some out.
fn remarks(stats: &Stats) -> Vec<String> {
    match stats.totals.matches {
        judged if judged >= stats.matches => vec![trend(stats)],
        0 => vec![t!("story-no-luck")],
        _ => vec![trend(stats), t!("story-no-luck")],
    }
}

/// Whether the player is improving: the later half of their recent matches against the earlier.
fn trend(stats: &Stats) -> String {
    let accuracies: Vec<f32> = stats.recent.iter().map(|(accuracy, _)| *accuracy).collect();
    if accuracies.len() < FEWEST_FOR_A_TREND {
        return t!("story-too-soon", count = FEWEST_FOR_A_TREND - accuracies.len());
    }
    let in_ten = |half: &[f32]| (half.iter().sum::<f32>() / half.len() as f32 * 10.0).round() as u8;
    let (earlier, later) = accuracies.split_at(accuracies.len() / 2);
    match (in_ten(earlier), in_ten(later)) {
        (before, now) if now > before => t!("story-better", before, now),
        (before, now) if now < before => t!("story-worse", before, now),
        (_, now) => t!("story-steady", now),
    }
}

fn guesses_needed(stats: &Stats) -> BarChart {
    let counts = stats.guesses_needed;
    let bar = |(guesses, wins): (usize, usize)| match wins {
        0 => None,
        _ if guesses == counts.len() => Some(t!("stats-last-bar", wins, guesses)),
        _ => Some(t!("stats-bar", wins, guesses)),
    };
    let description = match (1..).zip(counts).filter_map(bar).collect::<Vec<_>>() {
        bars if bars.is_empty() => t!("stats-no-bars"),
        bars => t!("stats-bars", bars = bars.join(", ")),
    };
    BarChart {
        title: t!("stats-bars-title"),
        unit: t!("stats-wins"),
        counts: counts.into(),
        placeholder: if stats.matches > 0 { description.clone() } else { t!("stats-no-charts") },
        description,
    }
}

fn accuracy_and_luck(stats: &Stats) -> Vec<LineChart> {
    if stats.recent.is_empty() {
        return Vec::new();
    }
    let accuracies: Vec<_> = stats.recent.iter().map(|recent| f64::from(recent.0)).collect();
    let lucks: Vec<_> = stats.recent.iter().map(|recent| f64::from(recent.1)).collect();
    let smoothed = (0..accuracies.len()).map(|index| {
        let latest = &accuracies[(index + 1).saturating_sub(SMOOTHING)..=index];
        100.0 * latest.iter().sum::<f64>() / latest.len() as f64
    });
    let earlier_luck = stats.totals.luck - lucks.iter().sum::<f64>();
    let running_luck = lucks.iter().scan(earlier_luck, |sum, luck| {
        *sum += luck;
        Some(*sum)
    });
    let first_x = stats.totals.matches.saturating_sub(lucks.len()) as f64 + 1.0;
    let chart = |title, values, least_range| LineChart { title, first_x, values, least_range };
    vec![
        chart(t!("stats-accuracy"), smoothed.collect(), 0.0..=100.0),
        chart(t!("stats-luck"), running_luck.collect(), -1.0..=1.0),
    ]
}

/// Lines that say how much of the results was skill, and how much was luck.
pub fn totals_in_words(totals: Totals) -> Vec<String> {
    let Some(accuracy) = totals.accuracy() else { return Vec::new() };
    let Totals { matches, guesses, best_guesses, par, slips, luck } = totals;
    let share = |wins: f64| wins / matches.max(1) as f64;
    let par = percent(share(par));
    let slips = signed_percent(share(-slips));
    let luck = signed_percent(share(luck));
    vec![
        t!("totals-accuracy", accuracy = percent(accuracy), best_guesses, guesses),
        t!("totals-wins", matches, par, slips, luck),
    ]
}
