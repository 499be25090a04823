//! Wins against skill, and the dotted line of what is to be expected.

use bevy_egui::egui::{Align2, Rect, Shape, Ui, pos2};

use super::dots::{self, CROWD, Dots};
use super::labels::Labels;
use crate::common::words::t;
use crate::programs::class::rules::chart::wins::WinsChart;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &Ui, area: Rect, chart: &WinsChart, dots: &mut Dots) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let font = theme.button();
    let painter = ui.painter();
    let most = chart.levels.len() - 1;
    let count = chart.dots().count();
    let badge_width = Dots::badge_width(ui, count / 2);
    let left = area.left() + widgets::text_width(ui, &most.to_string(), &font) + 14.0;
    // The axis reaches below play at random only as far as somebody is.
    let lowest =
        chart.levels.iter().filter_map(|it| it.first()).fold(0.0, |low, dot| dot.place.min(low));
    let across = area.with_min_x(left).x_range().shrink(badge_width / 2.0 + 6.0);
    let x_of = |skill: f64| across.min + across.span() * ((skill - lowest) / (1.0 - lowest)) as f32;

    let mut labels = Labels::within(area.x_range());
    labels.add(ui, x_of(0.0), &t!("discuss-at-random"));
    labels.add(ui, x_of(1.0), &t!("discuss-best-play"));
    labels.add_if_free(ui, x_of(0.5), &t!("discuss-skill"));
    let floor = area.bottom() - labels.height() - 8.0;
    labels.paint(ui, floor + 8.0);
    let stroke = (3.0, colours.on_night);
    let unit = t!("discuss-unit", unit = if chart.has_stars { "stars" } else { "wins" });
    let top = painter
        .text(area.left_top(), Align2::LEFT_TOP, unit, font.clone(), colours.on_night)
        .bottom();
    painter.line(vec![pos2(left, top + 4.0), pos2(left, floor), pos2(area.right(), floor)], stroke);
    for skill in [0.0, 1.0] {
        painter.vline(x_of(skill), floor..=floor + 7.0, stroke);
    }

    let margin = ((floor - top) / (most + 1) as f32 / 2.0).max(font.size * 0.8);
    let pitch = ((floor - top - margin * 2.0) / most as f32).max(1.0);
    let y_of = |score: f64| floor - margin - pitch * score as f32;
    let labelled = widgets::round_step((font.size * 1.3 / pitch).into()) as usize;
    for score in (0..=most).step_by(labelled) {
        let y = y_of(score as f64);
        painter.hline(left + 2.0..=area.right(), y, (1.0, colours.glass_lit));
        painter.text(
            pos2(left - 10.0, y),
            Align2::RIGHT_CENTER,
            score,
            font.clone(),
            colours.on_night,
        );
    }
    let last = chart.expected.len().saturating_sub(1) as f64;
    let expected = chart.expected.iter().enumerate();
    let line: Vec<_> =
        expected.map(|(at, &score)| pos2(x_of(at as f64 / last), y_of(score))).collect();
    painter.extend(Shape::dotted_line(&line, colours.right.face, 12.0, 3.0));

    // Counts must not cover one another, so where the levels are close, only dots are drawn.
    let has_badges = pitch >= font.size * 1.1;
    let step = dots.size * 0.6;
    let most_dots = if count > CROWD { 1 } else { (pitch * 0.7 / step).max(1.0) as usize };
    for (score, level) in chart.levels.iter().enumerate() {
        let y = y_of(score as f64);
        let width = if count > CROWD { badge_width * 1.5 } else { dots.size };
        let mut taken = f32::NEG_INFINITY;
        for pile in dots::piles(level, &x_of, x_of(1.0), width) {
            if has_badges && pile.dots.len() > most_dots && pile.x - badge_width * 0.8 >= taken {
                dots.badge(ui, pos2(pile.x, y), pile.dots);
                taken = pile.x;
                continue;
            }
            let step = step.min(pitch * 0.9 / pile.dots.len() as f32);
            let middle = (pile.dots.len() - 1) as f32 / 2.0;
            for (index, dot) in pile.dots.iter().enumerate() {
                dots.dot(ui, pos2(x_of(dot.place), y + step * (middle - index as f32)), dot);
            }
        }
    }
}
