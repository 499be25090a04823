//! A table that draws only the rows in view, however many it has.

use bevy_egui::egui::accesskit::Action;
use bevy_egui::egui::{self, Id, Rect, Sense, Stroke, Ui};

use super::arrange::{inside, row};
use super::button::{focus_ring, pressable};
use super::cells::{Cell, ColumnLayout, Columns};
use super::text;
use crate::shell::dialog::Sheet;
use crate::window::style::theme::Theme;

const FEWEST_ROWS_IN_VIEW: f32 = 3.0;
/// A table this short draws every row, so that a screen reader can go straight to any of them.
const MOST_ROWS_DRAWN_WHOLE: usize = 10;
const SCROLL_BAR: f32 = 12.0;

pub struct Table<'a> {
    pub id: Id,
    pub columns: &'a Columns,
    pub rows: usize,
    /// The longest text of each column. Every row is as high as these need.
    pub longest: Vec<String>,
    pub most_height: f32,
    pub selected: Option<usize>,
    /// Whether to scroll to the selected row in this pass.
    pub scroll_to_selected: bool,
}

impl Table<'_> {
    /// `describe` gives a row's spoken name and its cells. Returns the row that was clicked.
    pub fn show(
        &self,
        ui: &mut Ui,
        describe: impl Fn(usize) -> (String, Vec<Cell>),
    ) -> Option<usize> {
        self.show_with_bars(ui, describe, |_| None)
    }

    /// As [`Table::show`], with a bar after the text of one cell in each row. `bar` gives that
    /// cell's column, and how full the bar is from 0 to 1.
    pub fn show_with_bars(
        &self,
        ui: &mut Ui,
        describe: impl Fn(usize) -> (String, Vec<Cell>),
        bar: impl Fn(usize) -> Option<(usize, f32)>,
    ) -> Option<usize> {
        let theme = Theme::of(ui);
        let longest = std::slice::from_ref(&self.longest);
        let layout =
            ColumnLayout::new(ui, self.columns, longest, ui.available_width() - SCROLL_BAR);
        let needed = layout
            .lay_out_row(ui, &theme.body(), in_ink_colour(&self.longest, &theme))
            .height()
            .ceil();
        let row_height = Theme::TARGET.max(needed);
        // A table that filled the screen would leave a finger nowhere to scroll the card.
        let half_screen = ui.ctx().viewport_rect().height() / 2.0;
        let fewest = (half_screen / row_height).clamp(1.0, FEWEST_ROWS_IN_VIEW);
        let in_view = (self.most_height / row_height).max(fewest).floor().min(self.rows as f32);
        headings(ui, &layout, self.columns);

        let height = in_view * row_height;
        let mut scroll = egui::ScrollArea::vertical().id_salt(self.id).auto_shrink(false);
        if self.scroll_to_selected
            && let Some(selected) = self.selected
        {
            let centred =
                (selected as f32 - (in_view / 2.0).floor()).clamp(0.0, self.rows as f32 - in_view);
            scroll = scroll.vertical_scroll_offset(centred * row_height);
        }
        let area = row(ui, height);
        let body = &mut inside(ui, area);
        body.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        let mut wants_scroll_into_view = false;
        let mut show_rows = |ui: &mut Ui, indices: std::ops::Range<usize>| {
            for index in indices {
                let line = row(ui, row_height);
                let (name, cells) = describe(index);
                // A screen reader may ask for a row. The table's scroll area would handle that
                // alone, but the card around it must scroll too.
                wants_scroll_into_view |= ui.input(|input| {
                    input.has_accesskit_action_request(self.id.with(index), Action::ScrollIntoView)
                });
                // Rows take the Tab key only if there is no selection for the arrow keys to move.
                let sense = if self.selected.is_some() { Sense::CLICK } else { Sense::click() };
                let response = pressable(ui, line, self.id.with(index), &name, sense);
                if response.clicked() {
                    clicked = Some(index);
                }
                focus_ring(ui, &response.with_new_rect(line.shrink(5.0)), 6.0, theme.colours.focus);
                paint_rule(ui, line, self.selected == Some(index));
                layout.lay_out_row(ui, &theme.body(), cells).paint(ui, line);
                if let Some((column, share)) = bar(index)
                    && let Some(cell) = layout.cell(line, column)
                {
                    let taken = text::text_width(ui, &self.longest[column], &theme.body());
                    paint_bar(ui, cell.with_min_x(cell.left() + taken), share);
                }
            }
        };
        // Even with nothing to scroll, a scroll area would stop the card scrolling to a row.
        if in_view == self.rows as f32 {
            show_rows(body, 0..self.rows);
        } else {
            let scroll = scroll.min_scrolled_height(0.0);
            if self.rows <= MOST_ROWS_DRAWN_WHOLE {
                scroll.show(body, |ui| show_rows(ui, 0..self.rows));
            } else {
                scroll.show_rows(body, row_height, self.rows, show_rows);
            }
            if wants_scroll_into_view {
                ui.scroll_to_rect(area, None);
            }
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
    let layout = ColumnLayout::new(ui, &sheet.columns, &sheet.rows, ui.available_width());
    headings(ui, &layout, &sheet.columns);
    for (index, words) in sheet.rows.iter().enumerate() {
        let cells = layout.lay_out_row(ui, &theme.body(), in_ink_colour(words, &theme));
        let line = row(ui, cells.height().max(32.0));
        paint_rule(ui, line, sheet.marked == Some(index));
        cells.paint(ui, line);
        text::name(ui, line, &words.join(", "));
    }
}

fn in_ink_colour(words: &[String], theme: &Theme) -> impl Iterator<Item = Cell> {
    words.iter().map(|cell| (cell.clone(), theme.colours.ink))
}

fn headings(ui: &mut Ui, layout: &ColumnLayout, columns: &Columns) {
    let theme = Theme::of(ui);
    if !layout.has_columns() {
        return ui.add_space(theme.gap());
    }
    let words = columns.iter().map(|(heading, _)| (heading.clone(), theme.colours.quiet_ink));
    let cells = layout.lay_out_row(ui, &theme.small(), words);
    let line = row(ui, cells.height().max(34.0));
    cells.paint(ui, line);
}

fn paint_bar(ui: &Ui, room: Rect, share: f32) {
    let colours = Theme::of(ui).colours;
    let size = egui::vec2(room.width() - 32.0, 16.0);
    let track = Rect::from_center_size(room.center(), size);
    if size.x >= size.y * 2.0 {
        ui.painter().rect_filled(track, 8, colours.soft);
        ui.painter().rect_filled(
            track.with_max_x(track.left() + size.x * share),
            8,
            colours.right.lip,
        );
    }
}

fn paint_rule(ui: &Ui, line: Rect, is_marked: bool) {
    let colours = Theme::of(ui).colours;
    if is_marked {
        ui.painter().rect_filled(line, 8, colours.selected);
    } else {
        ui.painter().hline(line.x_range(), line.top() + 0.5, Stroke::new(1.0, colours.soft));
    }
}
