//! The puzzles' page of Stats: each host's stars, and the days' results.

use crate::common::picture::Picture;
use crate::common::words::t;
use crate::programs::puzzles::flow::climb;
use crate::programs::puzzles::flow::saving::days::FinishedDay;
use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Host, LEVELS_A_HOST, Level, Progress, Stars};
use crate::shell::catalogue::stats::{StarChart, StarRow, StarTable, StatsPage, StatsQuery};
use crate::shell::clock::calendar::{day_in_digits, day_in_words};

const TAB: &str = "puzzles";
/// As many as fit a phone. It also bounds the old days that are solved for their stars.
const DAYS_IN_CHART: usize = 14;

pub fn page(query: StatsQuery, portrait: fn(&Host) -> Picture) -> StatsPage {
    let progress = saved::progress(query.player);
    let days = FinishedDay::all(query.player);
    let earned = progress.total_stars();
    let mut page = StatsPage {
        figures: vec![(t!("stats-stars"), t!("stats-star-count", earned, all = most_stars()))],
        json: vec![("stars", earned.into())],
        ..StatsPage::default()
    };
    if earned > 0 || !days.is_empty() {
        page.tabs.push((t!("puzzles-title"), TAB));
    }
    if query.tab == Some(TAB) {
        let on_target = days.iter().filter(|day| day.met_target()).count();
        page.figures.push((t!("puzzle-stats-days"), days.len().to_string()));
        page.figures.push((t!("puzzle-stats-on-target"), on_target.to_string()));
        page.star_charts.extend(chart(&days[days.len().saturating_sub(DAYS_IN_CHART)..]));
        let rows = HOSTS.iter().map(|host| host_row(host, portrait(host), &progress)).collect();
        page.star_tables.push(StarTable { title: t!("puzzle-stats-hosts"), rows });
    }
    let climb = climb::status::stats(query);
    page.under_tab(query.tab).append(climb.under_tab(query.tab))
}

pub fn most_stars() -> u32 {
    HOSTS.len() as u32 * u32::from(most_stars_of_a_host())
}

fn most_stars_of_a_host() -> u8 {
    LEVELS_A_HOST * Stars::Three.count()
}

fn host_row(host: &'static Host, picture: Picture, progress: &Progress) -> StarRow {
    let stars_of = |level| progress.stars(&level).map_or(0, Stars::count);
    let levels: Vec<_> = Level::all_of(host).map(stars_of).collect();
    let earned: u8 = levels.iter().sum();
    let all = most_stars_of_a_host();
    let name = phrases::host(host);
    let description = t!("labelled", name, value = t!("puzzle-total", stars = earned, most = all));
    StarRow { picture, name, levels, total: t!("stats-star-count", earned, all), description }
}

/// `None` if there are no days.
fn chart(days: &[FinishedDay]) -> Option<StarChart> {
    let ends = [days.first()?, days.last()?].map(|end| day_in_digits(end.day));
    let columns: Vec<_> = days.iter().map(FinishedDay::stars).collect();
    let in_words = |(finished, &stars): (&FinishedDay, &u8)| {
        t!("day-stars", name = day_in_words(finished.day), stars)
    };
    let results: Vec<_> = days.iter().zip(&columns).map(in_words).collect();
    let title = t!("puzzle-stats-latest-days");
    let description = t!("labelled", name = title, value = results.join("; "));
    Some(StarChart { title, columns, ends, description })
}
