//! The step, as the hub and Stats show it.

use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::puzzles::rules::climb::ascent::Ascent;
use crate::programs::puzzles::section::climb::ClimbRecords;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::catalogue::stats::{LineChart, StatsPage, StatsQuery};
use crate::shell::catalogue::status::HubStatus;

const TAB: &str = "climb";

pub fn in_hub(_: &Entry, player: &Player, _: Date) -> HubStatus {
    let ascent = &player.get::<ClimbRecords>().climb.ascent;
    HubStatus::noting((ascent.played() > 0).then(|| t!("climb-in-hub", step = ascent.step())))
}

pub fn stats(query: StatsQuery) -> StatsPage {
    let climb = &query.player.get::<ClimbRecords>().climb;
    let ascent = &climb.ascent;
    let mut page = StatsPage {
        json: vec![("step", ascent.step().into()), ("best_step", ascent.best_step().into())],
        ..StatsPage::default()
    };
    if ascent.played() == 0 {
        return page;
    }
    page.tabs.push((t!("climb-title"), TAB));
    page.figures.push((t!("climb-stats-step"), ascent.step().to_string()));
    if query.tab == Some(TAB) {
        page.figures.push((t!("climb-best-step"), ascent.best_step().to_string()));
        page.figures.push((t!("climb-stats-played"), ascent.played().to_string()));
        page.line_charts.push(chart(ascent));
    }
    page
}

fn chart(ascent: &Ascent) -> LineChart {
    let values: Vec<_> = ascent.steps().into_iter().map(f64::from).collect();
    LineChart {
        title: t!("climb-stats-chart"),
        first_x: f64::from(ascent.played()) + 1.0 - values.len() as f64,
        values,
        least_range: 0.0..=10.0,
    }
}
