//! The Stats dialog: figures, a bar chart and two plots.

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{Bar, BarChart, Line};

use crate::common::words::t;
use crate::shell::hub::stats::{StatsPage, totals_in_words};
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::chart;

/// Accuracy is averaged over this many matches, or one match would swing it from end to end.
const SMOOTHING: usize = 10;

pub fn draw(ui: &mut Ui, view: &mut View, page: &StatsPage) {
    let has_plots = !page.stats.recent.is_empty();
    let is_wide = has_plots && view.layout.has_two_columns(&Theme::of(ui));
    let mut card =
        Card::begin(ui, view.id("card"), view.layout, Place::Centre, Card::width(is_wide));
    if is_wide {
        card.side(ui, |ui| plots(ui, page));
    }
    card.content(ui, |ui| {
        standard::heading(ui, view);
        choices::asides(ui, view);
        page.figures().chunks(3).for_each(|figures| widgets::figures(ui, figures));
        ui.add_space(10.0);
        if page.stats.wins > 0 {
            bars(ui, page);
        } else if page.stats.matches > 0 {
            widgets::aside(ui, &page.guesses_needed());
        } else {
            widgets::aside(ui, &t!("stats-no-charts"));
        }
        if has_plots && !is_wide {
            plots(ui, page);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn bars(ui: &mut Ui, page: &StatsPage) {
    let colour = Theme::of(ui).colours.amber.face;
    let bar = |(guesses, wins): (u8, usize)| {
        Bar::new(guesses.into(), wins as f64).width(0.7).fill(colour)
    };
    let bars = (1..).zip(page.stats.guesses_needed).map(bar).collect();
    let most = page.stats.guesses_needed.into_iter().max().unwrap_or(0).max(2) as f64;
    widgets::subheading(ui, &t!("stats-bars-title"));
    chart(
        ui,
        &page.guesses_needed(),
        0.4..=page.stats.guesses_needed.len() as f64 + 0.6,
        0.0..=most,
        |plot| {
            plot.bar_chart(BarChart::new(t!("stats-wins"), bars).color(colour).allow_hover(false));
        },
    );
}

fn plots(ui: &mut Ui, page: &StatsPage) {
    let colours = Theme::of(ui).colours;
    let stats = &page.stats;
    let (accuracies, lucks): (Vec<f64>, Vec<f64>) =
        stats.recent.iter().map(|&(accuracy, luck)| (f64::from(accuracy), f64::from(luck))).unzip();
    let smoothed = (0..accuracies.len()).map(|index| {
        let latest = &accuracies[(index + 1).saturating_sub(SMOOTHING)..=index];
        100.0 * latest.iter().sum::<f64>() / latest.len() as f64
    });
    let running = lucks.iter().scan(stats.totals.luck - lucks.iter().sum::<f64>(), |sum, luck| {
        *sum += luck;
        Some(*sum)
    });
    let first_match = stats.totals.matches.saturating_sub(lucks.len()) as f64 + 1.0;
    let mut plot = |title: &str, values: Vec<f64>, (low, high): (f64, f64), colour: Color32| {
        let heights =
            values.iter().fold((low, high), |(low, high), value| (value.min(low), value.max(high)));
        let points: Vec<_> = (0u16..)
            .zip(values)
            .map(|(index, value)| [first_match + f64::from(index), value])
            .collect();
        let matches = first_match - 0.5..=first_match + points.len().max(2) as f64 - 0.5;
        widgets::subheading(ui, title);
        chart(ui, &t!("stats-plot", title), matches, heights.0..=heights.1, |plot| {
            let latest: Vec<_> = points.last().copied().into_iter().collect();
            plot.points(
                egui_plot::Points::new(title, latest).radius(4.0).color(colour).allow_hover(false),
            );
            plot.line(Line::new(title, points).width(3.0).color(colour).allow_hover(false));
        });
    };
    plot(&t!("stats-accuracy"), smoothed.collect(), (0.0, 100.0), colours.focus);
    plot(&t!("stats-luck"), running.collect(), (-1.0, 1.0), colours.too_low.text);
    for line in totals_in_words(page.totals()) {
        widgets::aside(ui, &line);
    }
}
