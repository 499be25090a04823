//! What a teacher's whole screens share: a bar with Back, the title and tabs, over panels.

use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, Vec2, vec2};

use crate::common::words::t;
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::dialog::{card, choices};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

/// The least room for panels side by side.
const WIDE: Vec2 = vec2(740.0, 480.0);
const TAB_GAP: f32 = 6.0;

/// The room under the bar.
#[derive(Clone, Copy)]
pub struct Room {
    /// Whether panels stand side by side, and fill the height. If not, they follow each other, and
    /// the page scrolls.
    pub is_wide: bool,
    pub height: f32,
}

/// Draws the bar, with the dialog's choices of `rank` at its right, and then the `content`.
pub fn page(
    ui: &mut Ui,
    view: &mut View,
    rank: Rank,
    content: impl FnOnce(&mut Ui, &mut View, Room),
) {
    let screen = view.layout.screen;
    // Hide the host, which would show through the gaps between the panels.
    view.layout.host_spot = None;
    // The page leaves no corner to the Home button.
    ui.interact(screen, view.id("screen"), Sense::CLICK);
    let theme = Theme::of(ui);
    let area = screen.shrink(theme.roomy_or_compact(18.0, 12.0));
    card::scroll(ui, view.id("page"), area, |ui| {
        let floor = ui.cursor().top() + area.height() - 1.0;
        bar(ui, view, rank);
        ui.add_space(theme.gap());
        let is_wide = area.width() >= theme.scaled(WIDE.x) && area.height() >= theme.scaled(WIDE.y);
        content(ui, view, Room { is_wide, height: floor - ui.cursor().top() });
    });
}

fn tab_width(ui: &Ui, label: &str) -> f32 {
    let theme = Theme::of(ui);
    let padding = theme.roomy_or_compact(theme.scaled(44.0), 16.0);
    (widgets::text_width(ui, label, &theme.body()) + padding).max(Theme::TARGET)
}

/// A rounded button on the night sky. `is_on` is `Some` for a tab.
fn tab(ui: &Ui, area: Rect, id: egui::Id, label: &str, is_on: Option<bool>) -> bool {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let response = widgets::pressable(ui, area, id, label, Sense::click());
    let (fill, ink) = match is_on {
        Some(true) => (colours.card.face, colours.ink),
        _ if response.hovered() => (colours.glass_lit, colours.on_night),
        _ => (colours.glass, colours.on_night),
    };
    if let Some(is_on) = is_on {
        ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(is_on.into()));
    }
    let face = area.shrink2(vec2(0.0, 2.0));
    let corner = face.height() / 2.0;
    ui.painter().rect_filled(face, corner, fill);
    widgets::paint_centred(
        ui,
        face.center(),
        widgets::centred(ui, label, theme.body(), ink, face.width()),
    );
    widgets::focus_ring(ui, &response.clone().with_new_rect(face), corner, colours.amber.face);
    response.clicked()
}

fn bar(ui: &mut Ui, view: &mut View, rank: Rank) {
    let theme = Theme::of(ui);
    let dialog = view.dialog;
    let height = theme.scaled(Theme::TARGET).max(Theme::TARGET);
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let back = t!("class-back");
    let back_area = Rect::from_min_size(free.min, vec2(tab_width(ui, &back), height));
    if tab(ui, back_area, view.id("back"), &back, None) {
        view.chosen = Some(dialog.escape.clone());
    }

    let is_in_bar = |at: &usize| {
        let choice = &dialog.choices[*at];
        choice.rank == rank && (rank != Rank::Staged || choice.is_on.is_some())
    };
    let tabs: Vec<_> = (0..dialog.choices.len()).filter(is_in_bar).collect();
    let widths: Vec<_> =
        tabs.iter().map(|&at| tab_width(ui, &dialog.choices[at].label).min(free.width())).collect();
    let tabs_width: f32 = widths.iter().map(|width| width + TAB_GAP).sum();

    let font = theme.display(theme.by_screen(28.0, 22.0, 20.0));
    let mut title_area = free.with_min_x(back_area.right() + theme.gap() * 1.5);
    let is_one_line = title_area.width() - tabs_width
        >= widgets::text_width(ui, &dialog.title, &font).min(theme.scaled(420.0));
    if is_one_line {
        title_area.max.x -= tabs_width;
    } else if title_area.width() < widgets::widest_word(ui, &dialog.title, &font) {
        title_area = free.with_min_y(back_area.bottom());
    }
    let title = ui.painter().layout(
        dialog.title.clone(),
        font,
        theme.colours.card.face,
        title_area.width(),
    );
    let corner = title_area.min + vec2(0.0, ((height - title.size().y) / 2.0).max(0.0));
    let title_area = Rect::from_min_size(corner, title.size());
    widgets::name(ui, title_area, &dialog.title);
    ui.painter().galley(corner, title, Color32::PLACEHOLDER);
    widgets::row(ui, height.max(title_area.bottom() - free.top()));

    let mut show = |ui: &Ui, line: Rect, range: std::ops::Range<usize>| {
        let needed: f32 = widths[range.clone()].iter().map(|width| width + TAB_GAP).sum();
        let stretch = (line.width() + TAB_GAP - needed) / range.len() as f32;
        let mut left = line.left();
        for (&at, width) in tabs[range.clone()].iter().zip(&widths[range]) {
            let area = line.with_min_x(left).with_max_x(left + width + stretch);
            let choice = &dialog.choices[at];
            if tab(ui, area, view.choice_id(at), &choice.label, choice.is_on) {
                view.press(at);
            }
            left = area.right() + TAB_GAP;
        }
    };
    if is_one_line {
        let line =
            back_area.with_max_x(free.right()).with_min_x(free.right() - tabs_width + TAB_GAP);
        return show(ui, line, 0..tabs.len());
    }
    for range in widgets::wrap(&widths, free.width(), TAB_GAP) {
        let line = widgets::row(ui, height);
        show(ui, line, range);
    }
}

pub fn padding(ui: &Ui) -> f32 {
    let theme = Theme::of(ui);
    theme.roomy_or_compact(theme.scaled(16.0), 10.0)
}

/// A rounded panel, as high as its content needs and at least `least`. `add` is given the height
/// that it would take to fill that.
pub fn panel(ui: &mut Ui, fill: Color32, least: f32, add: impl FnOnce(&mut Ui, f32)) {
    let padding = padding(ui);
    let background = ui.painter().add(egui::Shape::Noop);
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let content = &mut widgets::inside(ui, free.shrink(padding));
    add(content, (least - padding * 2.0).max(0.0));
    let area = widgets::row(ui, (content.min_rect().height() + padding * 2.0).max(least));
    ui.painter().set(background, egui::Shape::rect_filled(area, 18, fill));
}

/// Two panels of these colours: side by side with `share` of the width to the first, or else one
/// under the other. `add` is given the index of the panel, and its height to fill, which may be 0.
pub fn two_panels(
    ui: &mut Ui,
    room: Room,
    share: f32,
    fills: [Color32; 2],
    mut add: impl FnMut(&mut Ui, usize, f32),
) {
    let gap = Theme::of(ui).gap() * 1.5;
    if !room.is_wide {
        panel(ui, fills[0], 0.0, |ui, height| add(ui, 0, height));
        ui.add_space(gap);
        return panel(ui, fills[1], 0.0, |ui, height| add(ui, 1, height));
    }
    let free = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let split = free.left() + free.width() * share;
    let mut height: f32 = 0.0;
    for (index, area) in
        [free.with_max_x(split), free.with_min_x(split + gap)].into_iter().enumerate()
    {
        let column = &mut widgets::inside(ui, area);
        panel(column, fills[index], room.height, |ui, height| add(ui, index, height));
        height = height.max(column.min_rect().height());
    }
    widgets::row(ui, height);
}

/// The dialog's main and plain choices as buttons of the full width, and then its lesser ones.
pub fn stacked_choices(ui: &mut Ui, view: &mut View) {
    stacked_buttons(ui, view);
    choices::asides(ui, view);
}

pub fn stacked_buttons(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    for (index, choice) in view.dialog.choices.iter().enumerate() {
        if matches!(choice.rank, Rank::Main | Rank::Plain) {
            let line = widgets::row(ui, Button::height(ui, &choice.label, ui.available_width()));
            let paint = (choice.rank == Rank::Main).then_some(theme.colours.amber);
            if Button::new(view.choice_id(index), &choice.label).painted(paint).show(ui, line) {
                view.press(index);
            }
            ui.add_space(theme.gap() / 2.0);
        }
    }
}
