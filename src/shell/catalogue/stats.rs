//! What a program adds to Stats, as data.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde_json::Value;

use crate::common::picture::Picture;
use crate::save::Player;

#[derive(Clone, Copy)]
pub struct StatsQuery<'a> {
    pub player: &'a Player,
    pub today: Date,
    /// The days in a row with any program's game of the day.
    pub day_streak: usize,
    /// The name of the tab that is open. With none, the page is about everything.
    pub tab: Option<&'static str>,
}

/// The pages of all the programs are shown as one.
#[derive(Default)]
pub struct StatsPage {
    /// The label and the name of each tab.
    pub tabs: Vec<(String, &'static str)>,
    /// Sentences under the player's name.
    pub remarks: Vec<String>,
    /// The label and the value of each figure.
    pub figures: Vec<(String, String)>,
    pub bar_charts: Vec<BarChart>,
    pub line_charts: Vec<LineChart>,
    pub star_tables: Vec<StarTable>,
    pub star_charts: Vec<StarChart>,
    /// Sentences under the line charts.
    pub footnotes: Vec<String>,
    /// The keys that `hunch stats --json` prints.
    pub json: Vec<(&'static str, Value)>,
    /// The matches that this player has finished, by which an earlier save is recognised.
    pub matches: usize,
}

pub struct BarChart {
    pub title: String,
    /// What the bars count.
    pub unit: String,
    /// The height of each bar. The bars are numbered from 1.
    pub counts: Vec<usize>,
    /// The chart in words, for a terminal or a screen reader.
    pub description: String,
    /// What is shown in its place while every count is 0.
    pub placeholder: String,
}

pub struct LineChart {
    pub title: String,
    /// The x of the first value. Each later one is 1 more.
    pub first_x: f64,
    pub values: Vec<f64>,
    /// The y axis spans this, and more if the values need it.
    pub least_range: RangeInclusive<f64>,
}

/// The stars of sets of levels.
pub struct StarTable {
    pub title: String,
    pub rows: Vec<StarRow>,
}

pub struct StarRow {
    pub picture: Picture,
    pub name: String,
    /// Each level's stars, out of three.
    pub levels: Vec<u8>,
    /// The row's total, such as "12/24".
    pub total: String,
    /// The row in words, for a screen reader.
    pub description: String,
}

/// A column of stars for each of a run of games. It has at least one.
pub struct StarChart {
    pub title: String,
    /// Each game's stars, out of three, the earliest first.
    pub columns: Vec<u8>,
    /// The labels of the first column and the last.
    pub ends: [String; 2],
    /// The chart in words, for a screen reader.
    pub description: String,
}

impl StatsPage {
    /// What a program's page adds while `tab` is open. To another program's tab, that is only its tabs.
    pub fn under_tab(self, tab: Option<&str>) -> Self {
        let is_own = tab.is_none_or(|open| self.tabs.iter().any(|(_, name)| *name == open));
        if is_own { self } else { Self { tabs: self.tabs, ..Self::default() } }
    }

    pub fn append(mut self, more: Self) -> Self {
        self.tabs.extend(more.tabs);
        self.remarks.extend(more.remarks);
        self.figures.extend(more.figures);
        self.bar_charts.extend(more.bar_charts);
        self.line_charts.extend(more.line_charts);
        self.star_tables.extend(more.star_tables);
        self.star_charts.extend(more.star_charts);
        self.footnotes.extend(more.footnotes);
        self.json.extend(more.json);
        self.matches = self.matches.saturating_add(more.matches);
        self
    }
}
