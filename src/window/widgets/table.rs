//! A table that draws only the rows in view, however many it has.

use bevy_egui::egui::{self, Align2, Color32, FontId, Id, Rect, Sense, Stroke, Ui};

use super::arrange::{inside, row};
use super::button::pressable;
use super::text::{self, fitted};
use crate::shell::dialog::Sheet;
use crate::window::theme::Theme;

const FEWEST_ROWS_IN_VIEW: f32 = 3.0;
const INSET: f32 = 6.0;

pub type Cell = (String, Color32);
/// Each column's heading, and its share of the width.
type Columns = [(String, f32)];

pub struct Table<'a> {
    pub id: Id,
    pub columns: &'a Columns,
    pub rows: usize,
    pub most_height: f32,
    pub selected: Option<usize>,
    /// Whether to scroll to the selected row in this pass.
    pub shows_selected: bool,
}

impl Table<'_> {
    /// `describe` gives a row's spoken name and its cells. Returns the row that was clicked.
    pub fn show(
        &self,
        ui: &mut Ui,
        describe: impl Fn(usize) -> (String, Vec<Cell>),
    ) -> Option<usize> {
        let theme = Theme::of(ui);
        let row_height = Theme::TARGET.max(theme.scaled(30.0));
        let in_view =
            (self.most_height / row_height).floor().max(FEWEST_ROWS_IN_VIEW).min(self.rows as f32);
        let width = headings(ui, self.columns);

        let height = in_view * row_height;
        let mut scroll = egui::ScrollArea::vertical().id_salt(self.id).auto_shrink(false);
        if let Some(selected) = self.selected.filter(|_| self.shows_selected) {
            let centred =
                (selected as f32 - (in_view / 2.0).floor()).clamp(0.0, self.rows as f32 - in_view);
            scroll = scroll.vertical_scroll_offset(centred * row_height);
        }
        let area = row(ui, height);
        let body = &mut inside(ui, area);
        body.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        let mut show_rows = |ui: &mut Ui, indices: std::ops::Range<usize>| {
            for index in indices {
                let (line, (name, cells)) = (row(ui, row_height), describe(index));
                if pressable(ui, line, self.id.with(index), &name, Sense::CLICK).clicked() {
                    clicked = Some(index);
                }
                paint_rule(ui, line, self.selected == Some(index));
                let line = line.with_max_x(line.left() + width);
                paint_cells(ui, self.columns, line, theme.body(), cells.into_iter());
            }
        };
        // An idle scroll area would still keep the dialog from scrolling to a row.
        if in_view == self.rows as f32 {
            show_rows(body, 0..self.rows);
        } else {
            scroll.min_scrolled_height(0.0).show_rows(body, row_height, self.rows, show_rows);
        }
        clicked
    }
}

/// A short table, shown whole. It scrolls with the rest of its dialog, and is only read.
pub fn sheet(ui: &mut Ui, sheet: &Sheet) {
    if sheet.rows.is_empty() {
        return;
    }
    let theme = Theme::of(ui);
    let width = headings(ui, &sheet.columns);
    for (index, cells) in sheet.rows.iter().enumerate() {
        let line = row(ui, theme.scaled(32.0));
        paint_rule(ui, line, sheet.marked == Some(index));
        let inked = cells.iter().map(|cell| (cell.clone(), theme.colours.ink));
        paint_cells(ui, &sheet.columns, line.with_max_x(line.left() + width), theme.body(), inked);
        text::name(ui, line, &cells.join(", "));
    }
}

/// Returns the width that the columns share.
fn headings(ui: &mut Ui, columns: &Columns) -> f32 {
    let theme = Theme::of(ui);
    let line = row(ui, theme.scaled(34.0));
    let cells = columns.iter().map(|(heading, _)| (heading.to_string(), theme.colours.quiet_ink));
    paint_cells(ui, columns, line, theme.small(), cells);
    line.width()
}

fn paint_rule(ui: &Ui, line: Rect, is_marked: bool) {
    let colours = Theme::of(ui).colours;
    if is_marked {
        ui.painter().rect_filled(line, 8, colours.selected);
    } else {
        ui.painter().hline(line.x_range(), line.top() + 0.5, Stroke::new(1.0, colours.soft));
    }
}

fn paint_cells(
    ui: &Ui,
    columns: &Columns,
    line: Rect,
    font: FontId,
    cells: impl Iterator<Item = Cell>,
) {
    let mut start = line.left_center() + egui::vec2(INSET, 0.0);
    for ((words, colour), (_, share)) in cells.zip(columns) {
        let room = (line.width() - INSET) * share;
        let font = fitted(ui, &words, font.clone(), room - 4.0);
        ui.painter().text(start, Align2::LEFT_CENTER, words, font, colour);
        start.x += room;
    }
}
