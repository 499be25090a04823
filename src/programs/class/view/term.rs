//! The term: pupils by lessons, with as many lessons as fit, and buttons to reach the others.

use std::ops::Range;

use bevy_egui::egui::{self, Color32, FontId, Rect, Sense, Ui, vec2};

use super::board::{frame, roll};
use crate::common::words::t;
use crate::programs::class::flow::term::screen::TermAction;
use crate::programs::class::flow::term::table::{Column, Line, ShownCell, TermTable};
use crate::shell::dialog::Rank;
use crate::window::dialog::card;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip};

const GAP: f32 = 6.0;
const NAME_WIDTH: f32 = 190.0;
const CHANGE_WIDTH: f32 = 270.0;
const NARROWEST_LESSON: f32 = 96.0;
const WIDEST_LESSON: f32 = 160.0;
const CELL_HEIGHT: f32 = 32.0;
/// What the rows leave free for their scroll bar.
const SCROLL_BAR: f32 = 14.0;

/// Where the parts of a row stand.
struct Grid {
    /// Whether the name and the change stand over the cells, and not at their two sides.
    is_stacked: bool,
    left: f32,
    width: f32,
    name_width: f32,
    lesson_width: f32,
    lessons: Range<usize>,
}

impl Grid {
    /// `hidden` is how many of the latest lessons have been stepped back from.
    fn new(ui: &Ui, table: &TermTable, is_wide: bool, hidden: usize) -> Self {
        let theme = Theme::of(ui);
        let width = ui.available_width() - if is_wide { SCROLL_BAR } else { 0.0 };
        let name_width = if is_wide { theme.scaled(NAME_WIDTH) } else { 0.0 };
        let room = width - if is_wide { name_width + theme.scaled(CHANGE_WIDTH) } else { 0.0 };
        let words = table
            .columns
            .iter()
            .map(|column| widgets::widest_word(ui, &column.title, &theme.button()));
        let least = words.fold(theme.scaled(NARROWEST_LESSON) - GAP * 2.0, f32::max) + GAP * 2.0;
        let all = table.columns.len();
        let shown = ((room / least) as usize).clamp(1, all);
        let end = all.saturating_sub(hidden).max(shown);
        let lesson_width = (room / shown as f32).min(least.max(theme.scaled(WIDEST_LESSON)));
        Self {
            is_stacked: !is_wide,
            left: ui.cursor().left(),
            width,
            name_width,
            lesson_width,
            lessons: end - shown..end,
        }
    }

    fn cell(&self, line: Rect, lesson: usize) -> Rect {
        let left =
            self.left + self.name_width + self.lesson_width * (lesson - self.lessons.start) as f32;
        line.with_min_x(left).with_max_x(left + self.lesson_width - GAP)
    }

    fn change(&self, line: Rect) -> Rect {
        line.with_min_x(self.cell(line, self.lessons.end).left()).with_max_x(self.left + self.width)
    }
}

pub fn draw(ui: &mut Ui, view: &mut View, table: &TermTable) {
    frame::page(ui, view, Rank::Aside, |ui, view, room| {
        let theme = Theme::of(ui);
        let least = if table.columns.is_empty() { 0.0 } else { room.height };
        frame::panel(ui, theme.colours.card.face, least, |ui, height| {
            let floor = ui.cursor().top() + height;
            for line in &view.dialog.lines {
                widgets::paragraph(ui, line);
                ui.add_space(theme.gap());
            }
            if table.columns.is_empty() {
                return frame::stacked_buttons(ui, view);
            }
            let grid = step_through_lessons(ui, view, table, room.is_wide);
            headings(ui, view, table, &grid);
            body(ui, view, table, &grid, floor);
        });
    });
}

/// The buttons to earlier and later lessons, where not all fit.
fn step_through_lessons(ui: &mut Ui, view: &View, table: &TermTable, is_wide: bool) -> Grid {
    let key = view.id("hidden");
    let grid = Grid::new(ui, table, is_wide, ui.data(|data| data.get_temp(key)).unwrap_or(0));
    let all = table.columns.len();
    let shown = grid.lessons.len();
    if shown < all {
        let chips = [
            Chip::new(view.id("earlier"), t!("term-earlier")),
            Chip::new(view.id("later"), t!("term-later")),
        ];
        if let Some(pressed) = widgets::chips(ui, &chips, false) {
            let hidden = all - grid.lessons.end;
            let hidden =
                if pressed == chips[0].id { hidden + shown } else { hidden.saturating_sub(shown) };
            ui.data_mut(|data| data.insert_temp(key, hidden.min(all - shown)));
            ui.ctx().request_repaint();
        }
        widgets::aside(
            ui,
            &t!("term-showing", first = grid.lessons.start + 1, last = grid.lessons.end, all),
        );
    }
    grid
}

fn headings(ui: &mut Ui, view: &mut View, table: &TermTable, grid: &Grid) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let width = grid.lesson_width - GAP;
    let words_of = |ui: &Ui, column: &Column| {
        let day = if column.has_doubts { format!("{} ?", column.day) } else { column.day.clone() };
        [
            widgets::centred(ui, &column.title, theme.button(), colours.ink, width),
            widgets::centred(ui, &day, theme.small(), colours.ink, width),
        ]
    };
    let height_of =
        |column| words_of(ui, column).iter().map(|words| words.size().y).sum::<f32>() + GAP;
    let height =
        table.columns[grid.lessons.clone()].iter().map(height_of).fold(Theme::TARGET, f32::max);
    let line = widgets::row(ui, height);
    for lesson in grid.lessons.clone() {
        let column = &table.columns[lesson];
        let area = grid.cell(line, lesson);
        let name = t!("labelled", name = column.day, value = column.title);
        let response =
            widgets::pressable(ui, area, view.id("lesson").with(lesson), &name, Sense::click());
        let fill = match column.has_doubts {
            true => colours.amber.face,
            false if response.hovered() => colours.selected,
            false => colours.soft,
        };
        ui.painter().rect_filled(area, 10, fill);
        let [title, day] = words_of(ui, column);
        let day_height = day.size().y;
        widgets::paint_centred(ui, area.center() - vec2(0.0, day_height / 2.0), title.clone());
        widgets::paint_centred(ui, area.center() + vec2(0.0, title.size().y / 2.0), day);
        widgets::focus_ring(
            ui,
            &response.clone().with_new_rect(area.shrink(3.0)),
            7.0,
            colours.focus,
        );
        if response.clicked() {
            view.choose(TermAction::OpenBoard(column.code.clone()));
        }
    }
    if !grid.is_stacked {
        let start = grid.change(line).left_center() + vec2(GAP, 0.0);
        ui.painter().text(
            start,
            egui::Align2::LEFT_CENTER,
            t!("term-change"),
            theme.button(),
            colours.ink,
        );
    }
    ui.add_space(GAP);
}

/// The rows, and the notes under them. On a wide screen the rows scroll between the two.
fn body(ui: &mut Ui, view: &View, table: &TermTable, grid: &Grid, floor: f32) {
    let theme = Theme::of(ui);
    let rows = |ui: &mut Ui| {
        for (index, line) in table.lines.iter().enumerate() {
            row(ui, line, grid, index == 0);
        }
    };
    let notes = table.notes.join(" ");
    if grid.is_stacked {
        rows(ui);
    } else {
        let laid_out = ui.painter().layout(
            notes.clone(),
            theme.small(),
            Color32::PLACEHOLDER,
            ui.available_width(),
        );
        let height = floor - ui.cursor().top() - laid_out.size().y - theme.gap() * 2.0;
        let area = widgets::row(ui, height.max(theme.scaled(CELL_HEIGHT) * 3.0));
        card::scroll(ui, view.id("rows"), area.shrink2(vec2(0.0, card::RING_ROOM)), rows);
    }
    ui.add_space(theme.gap() / 2.0);
    widgets::aside(ui, &notes);
}

fn write(ui: &Ui, area: Rect, words: &str, font: FontId, ink: Color32) {
    widgets::paint_centred(ui, area.center(), widgets::centred(ui, words, font, ink, area.width()));
}

fn row(ui: &mut Ui, line: &Line, grid: &Grid, is_whole_class: bool) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let background = ui.painter().add(egui::Shape::Noop);
    let (font, ink) = match line.change_detail {
        Some(_) if line.has_improved => (theme.button(), colours.right.text),
        Some(_) => (theme.button(), colours.too_high.text),
        None => (theme.small(), colours.quiet_ink),
    };
    let change_width =
        if grid.is_stacked { grid.width } else { grid.change(Rect::ZERO).width() } - GAP * 2.0;
    let name_width = if grid.is_stacked { grid.width } else { grid.name_width } - GAP * 2.0;
    let lay_out =
        |words: &str, font, ink, width| ui.painter().layout(words.into(), font, ink, width);
    let name = lay_out(&line.name, theme.button(), colours.ink, name_width);
    let change = lay_out(&line.change, font, ink, change_width);
    let detail = line
        .change_detail
        .as_ref()
        .map(|it| lay_out(it, theme.small(), colours.quiet_ink, change_width));
    let change_height = change.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y);
    let cell_height = theme.scaled(CELL_HEIGHT);
    let height = match grid.is_stacked {
        true => name.size().y + cell_height + change_height + GAP * 2.0,
        false => name.size().y.max(cell_height).max(change_height) + GAP / 2.0,
    };
    let area = widgets::row(ui, height).with_max_x(grid.left + grid.width);
    widgets::name(ui, area, &line.spoken(grid.lessons.clone()));
    if !ui.is_rect_visible(area) {
        return;
    }
    if is_whole_class {
        ui.painter().set(background, egui::Shape::rect_filled(area, 10, colours.selected));
    }
    // The tops of the name, the cells and the change.
    let tops = match grid.is_stacked {
        true => {
            [0.0, name.size().y, name.size().y + cell_height].map(|down| area.top() + GAP + down)
        }
        false => [name.size().y, cell_height, change_height].map(|own| area.center().y - own / 2.0),
    };
    ui.painter().galley(egui::pos2(area.left() + GAP, tops[0]), name, ink);
    let cells = area.with_min_y(tops[1]).with_max_y(tops[1] + cell_height);
    for lesson in grid.lessons.clone() {
        cell(ui, &line.cells[lesson], grid.cell(cells, lesson));
    }
    let mut corner =
        egui::pos2(if grid.is_stacked { area } else { grid.change(area) }.left() + GAP, tops[2]);
    for words in [Some(change), detail].into_iter().flatten() {
        let height = words.size().y;
        ui.painter().galley(corner, words, ink);
        corner.y += height;
    }
}

fn cell(ui: &Ui, cell: &ShownCell, area: Rect) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let Some(skill) = cell.skill else {
        roll::dashed(ui, area);
        return write(ui, area, &cell.text, theme.small(), colours.quiet_ink);
    };
    let depth = 0.08 + 0.5 * skill.max(0) as f32 / 100.0;
    ui.painter().rect_filled(area, 8, colours.card.face.lerp_to_gamma(colours.right.lip, depth));
    write(ui, area, &cell.text, theme.body(), colours.ink);
}
