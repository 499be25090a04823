//! A table that draws only the rows in view, however many it has.

use bevy_egui::egui::{self, Align2, Color32, FontId, Id, Rect, Sense, Stroke, Ui};

use super::{fitted, pressable, row};
use crate::flow::dialog::Sheet;
use crate::window::theme::Theme;

const FEWEST_ROWS_IN_VIEW: f32 = 3.0;
const INSET: f32 = 6.0;

pub type Cell = (String, Color32);

pub struct Table<'a> {
    pub id: Id,
    /// Each column's heading, and its share of the width.
    pub columns: &'a [(&'a str, f32)],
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
        let colours = theme.colours;
        let row_height = Theme::TARGET.max(theme.scaled(30.0));
        let in_view =
            (self.most_height / row_height).floor().max(FEWEST_ROWS_IN_VIEW).min(self.rows as f32);
        let head = row(ui, theme.scaled(34.0));
        let headings =
            self.columns.iter().map(|(heading, _)| (heading.to_string(), colours.quiet_ink));
        self.paint_row(ui, head, head.width(), theme.small(), headings);

        let height = in_view * row_height;
        let mut scroll = egui::ScrollArea::vertical().id_salt(self.id).auto_shrink(false);
        if let Some(selected) = self.selected.filter(|_| self.shows_selected) {
            let centred =
                (selected as f32 - (in_view / 2.0).floor()).clamp(0.0, self.rows as f32 - in_view);
            scroll = scroll.vertical_scroll_offset(centred * row_height);
        }
        let area = row(ui, height);
        let body = &mut super::inside(ui, area);
        body.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        scroll.min_scrolled_height(0.0).show_rows(body, row_height, self.rows, |ui, indices| {
            for index in indices {
                let (line, (name, cells)) = (row(ui, row_height), describe(index));
                if pressable(ui, line, self.id.with(index), &name, Sense::CLICK).clicked() {
                    clicked = Some(index);
                }
                if self.selected == Some(index) {
                    ui.painter().rect_filled(line, 8, colours.selected);
                } else {
                    ui.painter().hline(
                        line.x_range(),
                        line.top() + 0.5,
                        Stroke::new(1.0, colours.soft),
                    );
                }
                self.paint_row(ui, line, head.width(), theme.body(), cells.into_iter());
            }
        });
        clicked
    }

    fn paint_row(
        &self,
        ui: &Ui,
        line: Rect,
        width: f32,
        font: FontId,
        cells: impl Iterator<Item = Cell>,
    ) {
        let mut start = line.left_center() + egui::vec2(INSET, 0.0);
        for ((words, colour), (_, share)) in cells.zip(self.columns) {
            let room = (width - INSET) * share;
            let font = fitted(ui, &words, font.clone(), room - 4.0);
            ui.painter().text(start, Align2::LEFT_CENTER, words, font, colour);
            start.x += room;
        }
    }
}

/// A short table, shown whole. It scrolls with the rest of its dialog.
pub fn sheet(ui: &mut Ui, id: Id, sheet: &Sheet) {
    if sheet.rows.is_empty() {
        return;
    }
    let ink = Theme::of(ui).colours.ink;
    let (columns, rows, selected) = (sheet.columns, sheet.rows.len(), sheet.marked);
    let table =
        Table { id, columns, rows, most_height: f32::INFINITY, selected, shows_selected: false };
    table.show(ui, |index| {
        let cells = &sheet.rows[index];
        (cells.join(", "), cells.iter().map(|cell| (cell.clone(), ink)).collect())
    });
}
