//! The digit keys, and the entry: the row that they build, with buttons to rub out and to play.

use bevy_egui::egui::{Id, Rect, vec2};

use super::layout::{DigitsLayout, GAP};
use crate::common::parsing::digits::to_ascii;
use crate::common::picture::Ink::{Blue, DeepBlue};
use crate::common::words::t;
use crate::programs::puzzles::rules::{Ending, Move};
use crate::programs::puzzles::view::overlay::{Hotspot, Press};
use crate::programs::puzzles::view::stage::Stage;
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::Paint;
use crate::window::widgets::Icon;

/// The share of a key that is kept for its marks, when they have no grid of their own.
pub const MARKS_SHARE: f32 = 0.34;

pub fn has_marks_on_keys(stage: &Stage, layout: &DigitsLayout) -> bool {
    let notepad = stage.notepad;
    layout.marks.is_none() && (notepad.open_place.is_some() || !notepad.marks.is_empty())
}

pub fn draw(stage: &mut Stage, layout: &DigitsLayout) {
    let length = usize::from(layout.shape.length);
    let symbols = stage.typed.chars().map(to_ascii);
    let entered: String = symbols.filter(char::is_ascii_digit).take(length).collect();
    draw_entry(stage, layout, &entered, stage.theme.colours.card);
    draw_buttons(stage, layout, &entered);
    for digit in layout.shape.digits.clone() {
        let symbol = char::from(b'0' + digit);
        let is_used = entered.contains(symbol);
        let paint = Paint {
            face: stage.colour(Blue),
            lip: stage.colour(DeepBlue),
            ..stage.theme.colours.card
        };
        draw_key(stage, layout, digit, (!is_used).then_some(paint));
        // A digit cannot come twice, so its key takes it back. In a full row, a key swaps the last.
        let text = if is_used {
            entered.replace(symbol, "")
        } else {
            entered.chars().take(length - 1).chain([symbol]).collect()
        };
        let name = t!("digits-key", digit);
        stage.hotspot(Hotspot { area: layout.key(digit), name, press: Press::Fill(text) });
    }
}

/// With no `paint`, the key is sunk.
pub fn draw_key(stage: &mut Stage, layout: &DigitsLayout, digit: u8, paint: Option<Paint>) {
    let colours = stage.theme.colours;
    let id = Id::new(("key", digit));
    let area = layout.key(digit);
    let raised = Shape::tile(area, paint.unwrap_or(colours.card));
    let (shape, ink) = match paint {
        Some(_) => (raised, colours.ink),
        None => (Shape::rounded(area, raised.corner, colours.ruled_out), colours.on_ruled_out),
    };
    stage.scene.add(id, shape);
    let for_marks =
        if has_marks_on_keys(stage, layout) { area.height() * MARKS_SHARE } else { 0.0 };
    let face = area.with_max_y(area.bottom() - shape.lip.max(for_marks));
    let size = (area.size().min_elem() * 0.5).max(stage.theme.small().size);
    stage.scene.add_text(id.with("digit"), face, Caption::new(digit, size, ink));
}

/// At the end, the entry shows the code.
pub fn draw_reveal(stage: &mut Stage, layout: &DigitsLayout, ending: &Ending) {
    let secret = ending.reveal.secret;
    let verdict = stage.verdict(Move::Guess(secret));
    let paint = verdict.map_or(stage.theme.colours.card, |(paint, _)| paint);
    draw_entry(stage, layout, &secret.to_string(), paint);
}

/// Where the two buttons stand among those at the entry's end. The marks may need the last place.
fn button_places(layout: &DigitsLayout) -> [Rect; 2] {
    let play = u8::from(layout.marks.is_none());
    [play + 1, play].map(|from_right| layout.entry_button(from_right))
}

fn draw_entry(stage: &mut Stage, layout: &DigitsLayout, entered: &str, paint: Paint) {
    let colours = stage.theme.colours;
    let length = usize::from(layout.shape.length);
    let [erase, _] = button_places(layout);
    let room = layout.entry.with_max_x(erase.left());
    let step = (room.width() / length as f32).min(room.height() + GAP);
    let size = (room.height() * 0.55).max(stage.theme.small().size);
    let mut digits = entered.chars();
    for place in 0..length {
        let corner = room.min + vec2(step * place as f32, 0.0);
        let area = Rect::from_min_size(corner, vec2(step - GAP, room.height()));
        let tile = Shape::tile(area, paint);
        let edge = if place == entered.len() { colours.amber.face } else { colours.on_ruled_out };
        let slot = Shape { outline: 2.5, ..Shape::rounded(area, tile.corner, edge) };
        stage.scene.add(Id::new(("slot", place)), slot);
        if let Some(digit) = digits.next() {
            let caption = Caption::new(digit, size, colours.ink);
            stage.scene.add(Id::new(("entered", place)), tile).caption(caption);
        }
    }
}

fn draw_buttons(stage: &mut Stage, layout: &DigitsLayout, entered: &str) {
    let colours = stage.theme.colours;
    let [erase, play] = button_places(layout);
    let mut shorter = entered.to_owned();
    let paint = shorter.pop().map(|_| colours.card);
    let hotspot = Hotspot { area: erase, name: t!("digits-rub-out"), press: Press::Fill(shorter) };
    draw_button(stage, hotspot, Icon::Erase, paint);
    let is_full = stage.board.read_guess(stage.typed).is_ok();
    let hotspot = Hotspot { area: play, name: t!("digits-play-row"), press: Press::Submit };
    draw_button(stage, hotspot, Icon::Right, is_full.then_some(colours.amber));
}

/// Draws a button with a sign on it. With no `paint` it lies flat.
pub fn draw_button(stage: &mut Stage, hotspot: Hotspot, icon: Icon, paint: Option<Paint>) {
    let colours = stage.theme.colours;
    let flat = Paint { face: colours.glass, lip: colours.glass, text: colours.on_night };
    let ink = if paint.is_some() { colours.ink } else { flat.text };
    let shape = Shape::tile(hotspot.area, paint.unwrap_or(flat));
    let sign = Caption::icon(icon, shape.size.min_elem() * 0.42, ink);
    stage.scene.add(Id::new(&hotspot.name), shape).caption(sign);
    stage.hotspot(hotspot);
}
