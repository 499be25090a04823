//! For a class: a card for each lesson on the night sky, and what the teacher has beside them.

use bevy_egui::egui::{self, Rect, Sense, StrokeKind, Ui, vec2};

use crate::common::words::t;
use crate::programs::class::flow::lessons::menu::{LessonCard, LessonCards};
use crate::window::dialog::view::View;
use crate::window::dialog::{card, choices};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip};

const WIDEST: f32 = 1232.0;
const SIDE_WIDTH: f32 = 340.0;
const NARROWEST_CARD: f32 = 340.0;
const CORNER: u8 = 18;
const PADDING: f32 = 12.0;

pub fn draw(ui: &mut Ui, view: &mut View, LessonCards(cards): &LessonCards) {
    let theme = Theme::of(ui);
    let room = view.layout.screen.shrink(theme.roomy_or_compact(18.0, 12.0));
    let width = theme.scaled(WIDEST).min(room.width());
    let page = Rect::from_center_size(room.center(), vec2(width, room.height()));
    view.layout.host_spot = None;
    card::scroll(ui, view.id("lessons"), page, |ui| {
        masthead(ui, view);
        let chips = choices::aside_chips(view);
        if view.layout.has_two_columns(&theme) {
            let whole = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
            let split = whole.right() - theme.scaled(SIDE_WIDTH);
            let left = &mut widgets::inside(ui, whole.with_max_x(split - theme.gap()));
            grid(left, view, cards);
            let right = &mut widgets::inside(ui, whole.with_min_x(split));
            panel(right, view, &chips);
            widgets::row(ui, left.min_rect().height().max(right.min_rect().height()));
        } else {
            // The first group is the teacher's classes, which eight cards would push far down.
            let first = chips.iter().take_while(|chip| chip.group == chips[0].group).count();
            panel(ui, view, &chips[..first]);
            grid(ui, view, cards);
            panel(ui, view, &chips[first..]);
        }
    });
}

fn masthead(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let close = [Chip::new(view.id("close"), t!("close"))];
    let whole = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let split = whole.right() - widgets::chips_width(ui, &close) - 1.0;
    let font = theme.display(theme.by_screen(36.0, 30.0, 26.0));
    let is_beside = widgets::widest_word(ui, &view.dialog.title, &font) < split - whole.left();
    let corner = &mut widgets::inside(ui, whole.with_min_x(split));
    if widgets::chips(corner, &close, true).is_some() {
        view.chosen = Some(view.dialog.escape.clone());
    }
    let below = corner.min_rect().bottom();
    let area = if is_beside { whole.with_max_x(split) } else { whole.with_min_y(below) };
    let words = &mut widgets::inside(ui, area);
    let title = widgets::text(words, &view.dialog.title, font, theme.colours.amber.face);
    widgets::row(ui, title.rect.bottom().max(below) - whole.top());
    for line in &view.dialog.lines {
        widgets::text(ui, line, theme.body(), theme.colours.on_night);
    }
    ui.add_space(theme.gap() / 2.0);
    ui.spacing_mut().item_spacing.y = theme.gap();
}

/// The lesser choices, on a pale card.
fn panel(ui: &mut Ui, view: &mut View, chips: &[Chip]) {
    let background = ui.painter().add(egui::Shape::Noop);
    let whole = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    // A group's heading brings its own room above it.
    let content = &mut widgets::inside(ui, whole.shrink2(vec2(PADDING + 4.0, 0.0)));
    content.spacing_mut().item_spacing.y = 0.0;
    let pressed = widgets::chips(content, chips, false);
    choices::press_chip(view, pressed);
    let area = widgets::row(ui, content.min_rect().bottom() - whole.top() + PADDING);
    let fill = Theme::of(ui).colours.card.face;
    ui.painter().set(background, egui::Shape::rect_filled(area, CORNER, fill));
}

/// Cards side by side, each as high as the highest in its row.
fn grid(ui: &mut Ui, view: &mut View, cards: &[LessonCard]) {
    let theme = Theme::of(ui);
    let across = if ui.available_width() < theme.scaled(NARROWEST_CARD) * 2.0 { 1 } else { 2 };
    for row in cards.chunks(across) {
        let cells = widgets::columns(ui.available_rect_before_wrap(), across, theme.gap());
        let mut height: f32 = 0.0;
        let mut backgrounds = Vec::new();
        for (card, cell) in row.iter().zip(cells) {
            let background = ui.painter().add(egui::Shape::Noop);
            let content = &mut widgets::inside(ui, cell.with_max_y(f32::INFINITY).shrink(PADDING));
            content.spacing_mut().item_spacing.y = 0.0;
            let is_lit = face(content, view, card);
            foot(content, view, card);
            height = height.max(content.min_rect().height() + PADDING * 1.5);
            let fill = if is_lit { theme.colours.glass_lit } else { theme.colours.glass };
            backgrounds.push((background, cell, fill));
        }
        let line = widgets::row(ui, height);
        for (background, cell, fill) in backgrounds {
            let area = cell.with_max_y(line.bottom());
            ui.painter().set(background, egui::Shape::rect_filled(area, CORNER, fill));
        }
    }
}

/// The picture and the words, which start the lesson. Returns whether the pointer is on them.
fn face(ui: &mut Ui, view: &mut View, card: &LessonCard) -> bool {
    let theme = Theme::of(ui);
    let title = &view.dialog.choices[card.start].label;
    let size = theme.roomy_or_compact(72.0, 58.0);
    widgets::picture_and_words(ui, card.lesson.picture, size, title, &(card.lesson.blurb)(), None);
    let area = ui.min_rect().expand(PADDING).with_max_y(ui.min_rect().bottom());
    let response = widgets::pressable(ui, area, view.choice_id(card.start), title, Sense::click());
    let ring = response.clone().with_new_rect(area.shrink(4.0));
    widgets::focus_ring(ui, &ring, Theme::CORNER.into(), theme.colours.amber.face);
    if response.clicked() {
        view.press(card.start);
    }
    response.hovered()
}

/// The age and the time, and chips for the lesson's variations and its plan.
fn foot(ui: &mut Ui, view: &mut View, card: &LessonCard) {
    let theme = Theme::of(ui);
    let label = |index: usize| view.dialog.choices[index].label.as_str();
    let chip = |index| Chip::new(view.choice_id(index), label(index));
    let plan = view.choice_id(card.plan);
    let mut chips: Vec<_> = card.variations.clone().map(chip).collect();
    chips.push(Chip::new(plan, t!("plan")));
    let note = card.lesson.age_and_time();
    let whole = ui.available_rect_before_wrap();
    let split = whole.right() - widgets::chips_width(ui, &chips) - 1.0;
    let is_beside = widgets::text_width(ui, &note, &theme.small()) + 6.0 < split - whole.left();
    let drop =
        if is_beside { (Theme::TARGET - theme.small().size * 1.4).max(0.0) / 2.0 } else { 0.0 };
    let words = &mut widgets::inside(ui, whole.with_min_y(whole.top() + drop));
    let note = widgets::text(words, &note, theme.small(), theme.colours.amber.face).rect;
    let top = if is_beside { whole.top() } else { note.bottom() };
    let row = &mut widgets::inside(ui, whole.with_min_x(split.max(whole.left())).with_min_y(top));
    let pressed = widgets::chips(row, &chips, true);
    for response in chips.iter().filter_map(|chip| ui.ctx().read_response(chip.id)) {
        // A chip on the night is of the same glass as the card.
        let face = response.rect.shrink2(vec2(0.0, 4.0));
        let edge = (1.0, theme.colours.on_ruled_out);
        ui.painter().rect_stroke(face, theme.scaled(18.0), edge, StrokeKind::Inside);
    }
    // Eight chips say "Plan", so a screen reader is told whose.
    ui.ctx().accesskit_node_builder(plan, |node| node.set_label(label(card.plan)));
    widgets::row(ui, row.min_rect().bottom().max(note.bottom()) - whole.top());
    choices::press_chip(view, pressed);
}
