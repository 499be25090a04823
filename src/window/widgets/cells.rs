//! Lays out a table's cells in columns, or as wrapping "heading: value" text if columns do not fit.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Rect, Ui, Vec2, vec2};

use super::arrange::wrap;
use super::text::{text_width, widest_word};
use crate::common::words::t;
use crate::window::style::theme::Theme;

const INSET: f32 = 6.0;
const GAP: f32 = 8.0;
/// Over and under a row's text.
const MARGIN: f32 = 3.0;

pub type Cell = (String, Color32);
/// Each column's heading, and its share of the width.
pub type Columns = [(String, f32)];

pub struct ColumnLayout<'a> {
    columns: &'a Columns,
    room: f32,
    /// `None` if columns would be so narrow that words broke. Each cell then shows its own heading.
    widths: Option<Vec<f32>>,
}

/// One row, laid out.
#[derive(Default)]
pub struct Cells {
    texts: Vec<(Vec2, Arc<Galley>)>,
    text_height: f32,
}

impl<'a> ColumnLayout<'a> {
    /// Chooses column widths at which `rows` fit within `width`.
    pub fn new(ui: &Ui, columns: &'a Columns, rows: &[Vec<String>], width: f32) -> Self {
        let theme = Theme::of(ui);
        let room = width - INSET;
        let needs = |measure: fn(&Ui, &str, &FontId) -> f32| -> Vec<f32> {
            let of_column = |(index, (heading, _)): (usize, &(String, f32))| {
                let cells = rows.iter().filter_map(|row| row.get(index));
                let widths = cells.map(|cell| measure(ui, cell, &theme.body()));
                widths.fold(measure(ui, heading, &theme.small()), f32::max).ceil() + GAP
            };
            columns.iter().enumerate().map(of_column).collect()
        };
        let shares: Vec<f32> = columns.iter().map(|(_, share)| share * room).collect();
        let unwrapped = needs(text_width);
        let widths = if unwrapped.iter().zip(&shares).all(|(need, share)| need - GAP < *share - 2.0)
        {
            Some(shares)
        } else {
            share_out(room, &unwrapped, &shares).or_else(|| {
                let least = needs(widest_word);
                let wishes: Vec<_> = unwrapped.iter().zip(&least).map(|(a, b)| a - b).collect();
                share_out(room, &least, &wishes)
            })
        };
        Self { columns, room, widths }
    }

    pub fn has_columns(&self) -> bool {
        self.widths.is_some()
    }

    /// A column's part of a row's `line`, if there are columns.
    pub fn cell(&self, line: Rect, column: usize) -> Option<Rect> {
        let widths = self.widths.as_ref()?;
        let left = line.left() + INSET + widths[..column].iter().sum::<f32>();
        Some(line.with_min_x(left).with_max_x(left + widths[column]))
    }

    pub fn lay_out_row(
        &self,
        ui: &Ui,
        font: &FontId,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Cells {
        let lay = |words, colour, width| ui.painter().layout(words, font.clone(), colour, width);
        let mut row = Cells::default();
        if let Some(widths) = &self.widths {
            let set =
                |((words, colour), width): (Cell, &f32)| (lay(words, colour, width - 2.0), *width);
            row.add_line(cells.into_iter().zip(widths).map(set).collect());
            return row;
        }
        let gap = font.size;
        let set = |((value, colour), (name, _)): (Cell, &(String, f32))| {
            let words = if name.is_empty() { value } else { t!("figure", name, value) };
            lay(words, colour, self.room)
        };
        let texts: Vec<_> = cells.into_iter().zip(self.columns).map(set).collect();
        let widths: Vec<_> = texts.iter().map(|text| text.size().x).collect();
        for line in wrap(&widths, self.room, gap) {
            row.add_line(
                texts[line].iter().map(|text| (text.clone(), text.size().x + gap)).collect(),
            );
        }
        row
    }
}

/// Gives each column its `least`, and the rest of `room` in proportion to its `weight`.
fn share_out(room: f32, least: &[f32], weights: &[f32]) -> Option<Vec<f32>> {
    let spare = room - least.iter().sum::<f32>();
    let unit = spare / weights.iter().sum::<f32>().max(1.0);
    (spare >= 0.0).then(|| least.iter().zip(weights).map(|(a, weight)| a + weight * unit).collect())
}

impl Cells {
    /// Each text comes with the width that it takes up.
    fn add_line(&mut self, texts: Vec<(Arc<Galley>, f32)>) {
        let height = texts.iter().map(|(text, _)| text.size().y).fold(0.0, f32::max);
        let mut left = INSET;
        for (text, width) in texts {
            self.texts.push((vec2(left, self.text_height + (height - text.size().y) / 2.0), text));
            left += width;
        }
        self.text_height += height;
    }

    pub fn height(&self) -> f32 {
        self.text_height + MARGIN * 2.0
    }

    pub fn paint(self, ui: &Ui, line: Rect) {
        let corner = line.left_center() - vec2(0.0, self.text_height / 2.0);
        for (offset, text) in self.texts {
            ui.painter().galley(corner + offset, text, Color32::PLACEHOLDER);
        }
    }
}
