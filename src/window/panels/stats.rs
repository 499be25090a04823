//! The Stats dialog: figures, charts and stars.

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{Bar, Line, Points};

use super::stats_stars;
use crate::common::words::t;
use crate::shell::catalogue::stats::{BarChart, LineChart, StatsPage};
use crate::shell::hub::stats::StatsBody;
use crate::window::dialog::card::Card;
use crate::window::dialog::view::View;
use crate::window::dialog::{choices, standard};
use crate::window::style::layout::Place;
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::chart;

pub fn draw(ui: &mut Ui, view: &mut View, StatsBody { page, .. }: &StatsBody) {
    let has_side = !page.line_charts.is_empty() || !page.star_tables.is_empty();
    let is_wide = has_side && view.layout.has_two_columns(&Theme::of(ui));
    let mut card =
        Card::begin(ui, view.id("card"), view.layout, Place::Centre, Card::width(is_wide));
    if is_wide {
        card.side(ui, |ui| draw_side(ui, page));
    }
    card.content(ui, |ui| {
        standard::heading(ui, view);
        choices::asides(ui, view);
        page.figures.chunks(3).for_each(|figures| widgets::figures(ui, figures));
        ui.add_space(10.0);
        page.bar_charts.iter().for_each(|bars| draw_bar_chart(ui, bars));
        page.star_charts.iter().for_each(|stars| stats_stars::draw_chart(ui, stars));
        if has_side && !is_wide {
            draw_side(ui, page);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
    card.end(ui);
}

fn draw_bar_chart(ui: &mut Ui, data: &BarChart) {
    let most = data.counts.iter().copied().max().unwrap_or(0);
    if most == 0 {
        widgets::aside(ui, &data.placeholder);
        return;
    }
    let colour = Theme::of(ui).colours.amber.face;
    let bar = |(x, count): (u8, &usize)| Bar::new(x.into(), *count as f64).width(0.7).fill(colour);
    let bars = (1..).zip(&data.counts).map(bar).collect();
    let x_range = 0.4..=data.counts.len() as f64 + 0.6;
    widgets::subheading(ui, &data.title);
    chart(ui, &data.description, x_range, 0.0..=most.max(2) as f64, |plot| {
        plot.bar_chart(egui_plot::BarChart::new(&data.unit, bars).color(colour).allow_hover(false));
    });
}

/// What stands beside the figures, or under them on a narrow screen.
fn draw_side(ui: &mut Ui, page: &StatsPage) {
    page.star_tables.iter().for_each(|table| stats_stars::draw_table(ui, table));
    let colours = Theme::of(ui).colours;
    let colours_in_turn = [colours.focus, colours.too_low.text].into_iter().cycle();
    for (data, colour) in page.line_charts.iter().zip(colours_in_turn) {
        draw_line_chart(ui, data, colour);
    }
    for line in &page.footnotes {
        widgets::aside(ui, line);
    }
}

fn draw_line_chart(ui: &mut Ui, data: &LineChart, colour: Color32) {
    let LineChart { title, first_x, values, least_range } = data;
    let lowest = values.iter().copied().fold(*least_range.start(), f64::min);
    let highest = values.iter().copied().fold(*least_range.end(), f64::max);
    let points: Vec<_> = (0u16..).zip(values).map(|(x, y)| [first_x + f64::from(x), *y]).collect();
    let x_range = first_x - 0.5..=first_x + points.len().max(2) as f64 - 0.5;
    widgets::subheading(ui, title);
    chart(ui, &t!("stats-plot", title), x_range, lowest..=highest, |plot| {
        let latest: Vec<_> = points.last().copied().into_iter().collect();
        plot.points(Points::new(title, latest).radius(4.0).color(colour).allow_hover(false));
        plot.line(Line::new(title, points).width(3.0).color(colour).allow_hover(false));
    });
}
