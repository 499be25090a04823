//! A bar chart of counts, over a green band that shows where a fair die's counts would be.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Ui, pos2, vec2};

use crate::common::words::in_groups;
use crate::programs::lab::rules::{Bar, Histogram};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// If labels do not fit under the bars, up to this many bars are drawn as rows instead.
const MOST_ROWS: usize = 20;

pub struct Chart<'a> {
    pub histogram: &'a Histogram,
    /// A label for each bar. It is empty when each bar stands for a range of numbers.
    pub faces: &'a [String],
    /// What it shows, for those who cannot see it.
    pub name: &'a str,
    /// Whether to draw the band. With too few throws it would mean nothing.
    pub has_band: bool,
}

impl Chart<'_> {
    pub fn draw(&self, ui: &mut Ui, height: f32) {
        let counts: Vec<_> =
            self.histogram.bars.iter().map(|bar| in_groups(bar.draws as i128)).collect();
        let width = ui.available_width() / counts.len() as f32;
        let face_font = largest_fitting_font(ui, self.faces, width);
        let count_font = largest_fitting_font(ui, &counts, width);
        let is_crowded = face_font.is_none() || count_font.is_none();
        let area = if is_crowded && (1..=MOST_ROWS).contains(&self.faces.len()) {
            self.in_rows(ui, height, &counts)
        } else {
            let area = widgets::row(ui, height);
            self.in_columns(ui, area, face_font, count_font.map(|font| (font, &counts[..])));
            area
        };
        widgets::name(ui, area, self.name);
    }

    /// The share of the chart's height that a count reaches. While a test runs, this is reduced by
    /// its progress, so that the bars visibly grow.
    fn share(&self, draws: f64) -> f32 {
        let top = |bar: &Bar| if self.has_band { bar.draws.max(bar.most_fair) } else { bar.draws };
        let tallest = self.histogram.bars.iter().map(top).fold(10.0, f64::max);
        (draws * self.histogram.progress.clamp(0.0, 1.0).sqrt() / tallest) as f32
    }

    fn in_columns(
        &self,
        ui: &Ui,
        area: Rect,
        face_font: Option<FontId>,
        counts: Option<(FontId, &[String])>,
    ) {
        let theme = Theme::of(ui);
        let painter = ui.painter();
        let bars = &self.histogram.bars;
        let height_of = |font: &FontId| ui.fonts_mut(|fonts| fonts.row_height(font)) + 4.0;
        let face_font = face_font.unwrap_or(theme.small());
        let plot = area.with_max_y(
            area.bottom() - if self.faces.is_empty() { 0.0 } else { height_of(&face_font) },
        );
        let reach = plot.height() - 8.0 - counts.as_ref().map_or(0.0, |(font, _)| height_of(font));
        let level = |draws: f64| plot.bottom() - self.share(draws) * reach;
        painter.rect_filled(plot, 6, theme.colours.field);
        let widest = widest(ui, self.faces, &face_font) + 4.0;
        let labelled_every =
            widgets::round_step(f64::from(widest * bars.len() as f32 / plot.width())) as usize;
        for (index, (bar, column)) in
            bars.iter().zip(widgets::columns(plot, bars.len(), 0.0)).enumerate()
        {
            let band = Rect::from_x_y_ranges(
                column.x_range(),
                level(bar.most_fair)..=level(bar.least_fair),
            );
            let body = column
                .shrink2(vec2(column.width() * 0.14, 0.0))
                .with_min_y(level(bar.draws).min(plot.bottom() - 2.0));
            self.paint(
                ui,
                *bar,
                body,
                band,
                [[band.left_top(), band.right_top()], [band.left_bottom(), band.right_bottom()]],
            );
            if let Some((font, counts)) = &counts {
                let top = body.center_top() - vec2(0.0, height_of(font) - 2.0);
                let ink = self.ink(ui, *bar);
                let count = painter.layout_no_wrap(counts[index].clone(), font.clone(), ink);
                let label = Align2::CENTER_TOP.anchor_size(top, count.size());
                // A backing, so that the band's edge does not run through the number.
                painter.rect_filled(label.expand2(vec2(2.0, 0.0)), 4, theme.colours.field);
                painter.galley(label.min, count, ink);
            }
            if index % labelled_every == labelled_every / 2
                && let Some(face) = self.faces.get(index)
            {
                let top = pos2(column.center().x, plot.bottom() + 2.0);
                painter.text(top, Align2::CENTER_TOP, face, face_font.clone(), theme.colours.ink);
            }
        }
    }

    fn in_rows(&self, ui: &mut Ui, height: f32, counts: &[String]) -> Rect {
        let theme = Theme::of(ui);
        let bars = &self.histogram.bars;
        let font = theme.small();
        let row_height =
            ui.fonts_mut(|fonts| fonts.row_height(&font)).max(height / bars.len() as f32);
        let area = widgets::row(ui, row_height * bars.len() as f32);
        let left = area.left() + widest(ui, self.faces, &font) + theme.gap();
        let right = area.right() - widest(ui, counts, &font) - theme.gap();
        let plot = Rect::from_x_y_ranges(left..=right.max(left), area.y_range());
        let reach = |draws: f64| plot.left() + self.share(draws) * plot.width() * 0.97;
        ui.painter().rect_filled(plot, 6, theme.colours.field);
        for (index, bar) in bars.iter().enumerate() {
            let top = area.top() + row_height * index as f32;
            let row = Rect::from_x_y_ranges(area.x_range(), top..=top + row_height);
            let band =
                Rect::from_x_y_ranges(reach(bar.least_fair)..=reach(bar.most_fair), row.y_range());
            let body = Rect::from_x_y_ranges(
                plot.left()..=reach(bar.draws).max(plot.left() + 2.0),
                row.y_range().shrink(row_height * 0.14),
            );
            self.paint(
                ui,
                *bar,
                body,
                band,
                [[band.left_top(), band.left_bottom()], [band.right_top(), band.right_bottom()]],
            );
            ui.painter().text(
                row.left_center(),
                Align2::LEFT_CENTER,
                &self.faces[index],
                font.clone(),
                theme.colours.ink,
            );
            ui.painter().text(
                row.right_center(),
                Align2::RIGHT_CENTER,
                &counts[index],
                font.clone(),
                self.ink(ui, *bar),
            );
        }
        area
    }

    /// The band's edges lie over the bar, so that it is seen to cross them.
    fn paint(&self, ui: &Ui, bar: Bar, body: Rect, band: Rect, edges: [[Pos2; 2]; 2]) {
        let colours = Theme::of(ui).colours;
        let painter = ui.painter();
        if self.has_band {
            painter.rect_filled(band, 0, colours.field.lerp_to_gamma(colours.right.face, 0.45));
        }
        painter.rect_filled(
            body,
            2,
            if self.is_outside_band(bar) { colours.too_high.text } else { colours.focus },
        );
        if self.has_band {
            for edge in edges {
                painter.line_segment(edge, (1.5, colours.right.lip));
            }
        }
    }

    fn is_outside_band(&self, bar: Bar) -> bool {
        self.has_band && !bar.is_fair()
    }

    fn ink(&self, ui: &Ui, bar: Bar) -> Color32 {
        let colours = Theme::of(ui).colours;
        if self.is_outside_band(bar) { colours.too_high.text } else { colours.quiet_ink }
    }
}

fn widest(ui: &Ui, labels: &[String], font: &FontId) -> f32 {
    labels.iter().map(|label| widgets::text_width(ui, label, font)).fold(0.0, f32::max)
}

/// The largest font in which each label fits `width`.
fn largest_fitting_font(ui: &Ui, labels: &[String], width: f32) -> Option<FontId> {
    let theme = Theme::of(ui);
    [theme.subheading(), theme.small()]
        .into_iter()
        .find(|font| widest(ui, labels, font) + 4.0 <= width)
}
