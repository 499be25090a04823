//! Wins against skill, and the dotted line of what is to be expected.

use bevy_egui::egui::{Align2, Rect, Shape, Ui, pos2};

use super::dots::{self, CROWD, Dots, Pile};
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
    let badge_width = dots::count_width(ui, count / 2, &font);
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
    let floor = area.bottom() - labels.height();
    labels.paint(ui, floor);
    let stroke = (3.0, colours.on_night);
    let unit = t!("discuss-unit", unit = if chart.has_stars { "stars" } else { "wins" });
    let top = painter
        .text(area.left_top(), Align2::LEFT_TOP, unit, font.clone(), colours.on_night)
        .bottom();
    painter.line(vec![pos2(left, top + 4.0), pos2(left, floor), pos2(area.right(), floor)], stroke);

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

    for (score, level) in chart.levels.iter().enumerate() {
        let width = if count > CROWD { badge_width * 1.5 } else { dots.size };
        let piles = dots::piles(level, &x_of, x_of(1.0), width);
        let level = Level { y: y_of(score as f64), height: pitch, is_crowd: count > CROWD };
        level.draw(ui, &piles, &x_of, dots);
    }
}

/// The strip of the chart that one score has.
struct Level {
    y: f32,
    height: f32,
    is_crowd: bool,
}

impl Level {
    /// A pile spreads up and down, or is counted if the strip is too low for that. It is squeezed
    /// instead where its count would cover another.
    fn draw(&self, ui: &Ui, piles: &[Pile], x_of: &dyn Fn(f64) -> f32, dots: &mut Dots) {
        let theme = Theme::of(ui);
        let is_roomy = self.height >= theme.button().size * 1.5;
        let font = if is_roomy { theme.button() } else { theme.display(Theme::SMALLEST_TEXT) };
        let step = dots.size * 0.55;
        let most_dots = if self.is_crowd { 1.0 } else { (self.height * 0.75 / step).max(1.0) };
        let mut counted: Vec<&Pile> = Vec::new();
        for pile in piles {
            let count = pile.dots.len() as f32;
            let width = dots::count_width(ui, pile.dots.len(), &font) * 0.8;
            let is_free = counted.last().is_none_or(|last| pile.x - last.x >= width);
            if count > most_dots && is_free && self.height >= font.size * 0.8 {
                counted.push(pile);
                continue;
            }
            let step = step.min(self.height * 0.9 / count);
            for (index, dot) in pile.dots.iter().enumerate() {
                let y = self.y + step * ((count - 1.0) / 2.0 - index as f32);
                dots.dot(ui, pos2(x_of(dot.place), y), dot);
            }
        }
        for pile in counted {
            dots.badge(ui, pos2(pile.x, self.y), font.clone(), pile.dots);
        }
    }
}
