//! The Stats dialog, which shows the pages of all the programs as one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::days::Days;
use crate::common::words::t;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::stats::StatsPage;
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::panel::Panel;
use crate::shell::schedule::FlowSystems;
use crate::shell::transfer::{AskToExport, ShowEarlierSaves, Transfer};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (open_stats.run_if(chose(Panel::Stats)), change_tab).in_set(FlowSystems::Act),
    );
    app.add_observer(refresh_on_new_day);
}

/// `None` is the tab for everything.
struct ShowTab(Option<&'static str>);

pub struct StatsBody {
    pub page: StatsPage,
    tab: Option<&'static str>,
}

impl Body for StatsBody {
    fn lines(&self) -> Vec<String> {
        let figures = self.page.figures.iter().map(|(name, value)| t!("stats-figure", name, value));
        let charts = self.page.bar_charts.iter().map(|chart| chart.description.clone());
        let star_rows = self.page.star_tables.iter().flat_map(|table| &table.rows);
        let stars = (self.page.star_charts.iter().map(|chart| chart.description.clone()))
            .chain(star_rows.map(|row| row.description.clone()));
        figures.chain(charts).chain(stars).chain(self.page.footnotes.clone()).collect()
    }
}

/// The dialog with no buttons but OK, which is also what `hunch stats` prints.
pub fn notice(saves: &Saves, page: StatsPage, tab: Option<&'static str>) -> Dialog {
    let name = saves.profile().map(|profile| profile.account.name.clone());
    Dialog::closing(t!("stats"), ShellAction::Close)
        .line(name.unwrap_or_else(|| t!("guest")))
        .lines(page.remarks.clone())
        .body(StatsBody { page, tab })
}

#[derive(SystemParam)]
struct StatsDialog<'w> {
    catalogue: Res<'w, Catalogue>,
    calendar: Res<'w, Calendar>,
    saves: ResMut<'w, Saves>,
}

impl StatsDialog<'_> {
    fn at_tab(&mut self, open_tab: Option<&'static str>) -> Dialog {
        self.saves.refresh();
        let page = self.catalogue.stats(self.saves.player(), self.calendar.today().date, open_tab);
        let tab = |label, name| Choice::new(label, ShowTab(name)).switch(name == open_tab);
        let mut choices = Vec::new();
        if !page.tabs.is_empty() {
            choices.push(tab(t!("stats-all"), None));
        }
        choices.extend(page.tabs.iter().map(|(label, name)| tab(label.clone(), Some(name))));
        choices.push(Choice::new(t!("stats-calendar"), Days::Show).aside());
        if !self.saves.kept_copies().is_empty() {
            choices.push(Choice::new(t!("bring-back"), ShowEarlierSaves).aside());
        }
        choices.push(Choice::new(t!("export"), AskToExport));
        choices.push(Choice::new(t!("import"), Transfer::Import).picking_file());
        let advice = cfg!(target_arch = "wasm32").then(|| t!("stats-export-advice"));
        notice(&self.saves, page, open_tab).lines(advice).offering(choices)
    }
}

fn open_stats(mut stats: StatsDialog, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(stats.at_tab(None));
}

fn change_tab(reply: Res<CurrentReply>, mut stats: StatsDialog, mut dialogs: ResMut<Dialogs>) {
    if let Some(&ShowTab(tab)) = reply.answer() {
        dialogs.put_back(&reply, stats.at_tab(tab));
    }
}

fn refresh_on_new_day(_: On<DayChanged>, mut stats: StatsDialog, mut dialogs: ResMut<Dialogs>) {
    dialogs.amend_holding(|shown: &StatsBody| stats.at_tab(shown.tab));
}
