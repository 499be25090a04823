//! The round's letter keys.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui, pos2, vec2};

use crate::programs::time_out::flow::round::Letter;
use crate::programs::time_out::rules::{Alphabet, Round};
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

const WIDEST: f32 = 680.0;

/// Draws the keys at the foot of `free`, and returns what they cover.
pub fn draw(ui: &Ui, view: &mut View, free: Rect, gap: f32, round: &Round) -> Rect {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let is_low = screen.height() < 480.0;
    let width = free.width().min(theme.scaled(WIDEST));
    let across = (width + gap) / (theme.button().size * 1.1 + gap);
    let has_little_height = is_low && screen.height() < theme.scaled(280.0);
    let rows = rows(round.alphabet(), across as usize, has_little_height);
    let longest = rows.iter().map(Vec::len).max().unwrap_or(1);
    let height = if is_low || theme.is_compact && view.layout.is_cramped(&theme) {
        theme.control_height()
    } else {
        (screen.height() * 0.08).clamp(Theme::TARGET, 60.0).max(theme.control_height())
    };
    let margin = if view.layout.is_cramped(&theme) { 0.0 } else { screen.height() * 0.04 };
    let step = vec2((width + gap) / longest as f32, height + gap);
    let size = vec2(width, step.y * rows.len() as f32 - gap);
    let area =
        Align2::CENTER_BOTTOM.anchor_size(pos2(free.center().x, free.bottom() - margin), size);
    for (row, letters) in (0u8..).zip(rows) {
        let indent = (longest - letters.len()) as f32 / 2.0;
        for (column, letter) in (0u8..).zip(letters) {
            let corner = area.min + step * vec2(indent + f32::from(column), row.into());
            let place = Rect::from_min_size(corner, step - vec2(gap, gap));
            if key(ui, place, letter, round.verdict_on(letter)) {
                view.choose(Letter(letter));
            }
        }
    }
    view.keypad.area = Some(area);
    area
}

/// The letters in a keyboard's rows. They go in four alphabetical rows instead if only a few keys
/// fit `across`, or in two if the screen is very low.
fn rows(alphabet: Alphabet, across: usize, has_little_height: bool) -> Vec<Vec<char>> {
    let usual: Vec<Vec<_>> =
        alphabet.keyboard.split(' ').map(|row| row.chars().collect()).collect();
    let letters: Vec<_> = alphabet.letters.chars().collect();
    let length = if usual.iter().any(|row| row.len() > across) {
        letters.len().div_ceil(4)
    } else if has_little_height && across * 2 >= letters.len() {
        letters.len().div_ceil(2)
    } else {
        return usual;
    };
    letters.chunks(length).map(Vec::from).collect()
}

/// Draws a key, and returns whether it was pressed. `verdict` is whether its letter was right, once
/// it has been tried.
fn key(ui: &Ui, area: Rect, letter: char, verdict: Option<bool>) -> bool {
    let theme = Theme::of(ui);
    let painter = ui.painter();
    let colours = theme.colours;
    let id = Id::new(("letter", letter));
    let name = letter.to_string();
    if verdict != Some(false) {
        let paint = if verdict.is_some() { colours.right } else { colours.card };
        return Button::new(id, &name).painted(Some(paint)).pointer_only().show(ui, area);
    }
    let centre = area.center();
    let reach = vec2(0.5, -0.4) * theme.button().size;
    painter.rect_filled(area, 10, colours.ruled_out);
    painter.text(centre, Align2::CENTER_CENTER, &name, theme.button(), colours.on_ruled_out);
    painter.line_segment([centre - reach, centre + reach], (2.0, colours.too_high.face));
    widgets::pressable(ui, area, id, &name, Sense::CLICK);
    false
}
