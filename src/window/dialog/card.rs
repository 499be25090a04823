//! The card that every dialog lies on: content that scrolls, and keys and buttons that do not.

use bevy_egui::egui::scroll_area::ScrollBarVisibility::{AlwaysVisible, VisibleWhenNeeded};
use bevy_egui::egui::{self, Color32, Id, Key, Rect, Sense, Ui, vec2};

use crate::window::style::layout::{Layout, Place};
use crate::window::style::theme::Theme;
use crate::window::widgets::inside;

/// Room inside a scrolling area for a focus ring.
pub const RING_ROOM: f32 = 6.0;
const GUTTER: f32 = 26.0;

/// What the parts needed in the last pass. egui learns a height only by drawing.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Heights {
    content: f32,
    entry_under: f32,
    entry_beside: f32,
    /// The keypad's part of `entry_under`.
    keys: f32,
    footer: f32,
    side: f32,
}

pub struct Card {
    id: Id,
    inner: Rect,
    /// What a side panel that ends over the footer takes from the content.
    beside_content: f32,
    /// The width of the entry's own column, if it has one.
    entry_column: Option<f32>,
    assumed: Heights,
    measured: Heights,
}

impl Card {
    /// The usual width, or one for a card with a side panel.
    pub fn width(has_side: bool) -> f32 {
        if has_side { 960.0 } else { 520.0 }
    }

    pub fn begin(ui: &Ui, id: Id, layout: &mut Layout, place: Place, width: f32) -> Self {
        Self::at_least(ui, id, layout, place, vec2(width, 0.0), usual_padding(ui))
    }

    /// A low card that keeps to the edge of the screen, and leaves the rest to the stage.
    pub fn strip(ui: &Ui, id: Id, layout: &mut Layout, width: f32) -> Self {
        let padding = Self::strip_padding(&Theme::of(ui));
        Self::at_least(ui, id, layout, Place::WithBoard, vec2(width, 0.0), padding)
    }

    pub fn strip_padding(theme: &Theme) -> f32 {
        theme.roomy_or_compact(18.0, theme.by_screen(12.0, 12.0, 10.0))
    }

    /// A card that covers all that a card may.
    pub fn filling(ui: &Ui, id: Id, layout: &mut Layout) -> Self {
        Self::at_least(ui, id, layout, Place::Centre, egui::Vec2::INFINITY, usual_padding(ui))
    }

    fn at_least(
        ui: &Ui,
        id: Id,
        layout: &mut Layout,
        place: Place,
        size: egui::Vec2,
        padding: f32,
    ) -> Self {
        let theme = Theme::of(ui);
        let assumed: Heights = ui.data(|data| data.get_temp(Id::new("card"))).unwrap_or_default();
        let size_with = |entry_under: f32| {
            let over_footer = (assumed.content + entry_under).max(assumed.entry_beside);
            let height = (over_footer + assumed.footer).max(assumed.side) + padding * 2.0;
            vec2(theme.scaled(size.x), height.max(size.y))
        };
        layout.place_card(place, size_with(assumed.entry_under - assumed.keys), &theme);
        layout.stage_without_keys = layout.stage;
        let area = layout.place_card(place, size_with(assumed.entry_under), &theme);
        paint(ui, area);
        // The stage under a card takes no clicks.
        ui.interact(area, Id::new("card"), Sense::CLICK);
        let inner = area.shrink(padding);
        Self {
            id,
            inner,
            beside_content: 0.0,
            entry_column: None,
            assumed,
            measured: Heights::default(),
        }
    }

    /// Sets the entry at the right of the content, in a column this wide.
    pub fn put_entry_beside(&mut self, width: f32) {
        self.entry_column = Some(width);
    }

    /// Gives the right half of the card to a panel of its own. It comes before the other parts.
    pub fn side(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let (left, right) = self.inner.split_left_right_at_fraction(0.5);
        ui.painter().vline(left.right(), left.y_range(), (2.0, Theme::of(ui).colours.soft));
        self.inner = left.with_max_x(left.right() - GUTTER);
        self.measured.side =
            scroll(ui, self.id.with("side"), right.with_min_x(right.left() + GUTTER), add);
    }

    /// Like `side`, but the footer keeps the card's whole width.
    pub fn side_over_footer(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let whole = self.inner;
        self.inner = self.over_footer();
        self.side(ui, add);
        self.beside_content = whole.width() - self.inner.width();
        self.inner = whole;
    }

    pub fn inner_width(&self) -> f32 {
        self.inner.width()
    }

    pub fn content(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let mut area = self.over_footer();
        match self.entry_column {
            Some(width) => area.max.x -= width + RING_ROOM * 2.5,
            None => area.max.y -= self.assumed.entry_under,
        }
        self.measured.content = scroll(ui, self.id, area, add);
    }

    /// Like `content`, but the card makes room for `height`, however much or little is added.
    pub fn content_of_height(&mut self, ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
        self.content(ui, add);
        self.measured.content = height.ceil();
    }

    /// Draws the entry: what the player types with. It stays in view, however long the content is.
    pub fn entry(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let area = self.over_footer();
        let (area, height) = match self.entry_column {
            Some(width) => (area.with_min_x(area.right() - width), &mut self.measured.entry_beside),
            None => {
                let top = area.bottom() - self.assumed.entry_under;
                (area.with_min_y(top), &mut self.measured.entry_under)
            }
        };
        let mut entry = inside(ui, area);
        add(&mut entry);
        *height = entry.min_rect().height().ceil();
    }

    /// Says where in the entry the keypad is, if it is shown.
    pub fn note_keys(&mut self, keys: Option<Rect>) {
        if let (Some(keys), None) = (keys, self.entry_column) {
            self.measured.keys = keys.height().floor();
        }
    }

    fn over_footer(&self) -> Rect {
        Rect::from_min_max(
            self.inner.min,
            self.inner.max - vec2(self.beside_content, self.assumed.footer),
        )
    }

    pub fn footer(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let mut footer =
            inside(ui, self.inner.with_min_y(self.inner.bottom() - self.assumed.footer));
        footer.add_space(Theme::of(ui).roomy_or_compact(18.0, 10.0));
        add(&mut footer);
        self.measured.footer = footer.min_rect().height().ceil();
    }

    /// Asks for another pass if the card turned out to be the wrong size.
    pub fn end(self, ui: &Ui) {
        if self.measured != self.assumed {
            ui.data_mut(|data| data.insert_temp(Id::new("card"), self.measured));
            ui.ctx().request_discard("a card changed its height");
            ui.ctx().request_repaint();
        }
    }
}

fn usual_padding(ui: &Ui) -> f32 {
    let theme = Theme::of(ui);
    theme.roomy_or_compact(26.0, theme.by_screen(14.0, 14.0, 12.0))
}

pub fn paint(ui: &Ui, area: Rect) {
    const CORNER: u8 = 20;
    let shadow = egui::Shadow {
        offset: [0, 12],
        blur: 36,
        spread: 0,
        color: Color32::from_black_alpha(130),
    };
    ui.painter().add(shadow.as_shape(area, CORNER));
    ui.painter().rect_filled(area, CORNER, Theme::of(ui).colours.card.face);
}

/// Content may get shorter beside a scroll bar, as a table does when it stacks its cells. The bar
/// then has to stay, or it would come and go for ever.
#[derive(Clone, Copy, Default)]
pub struct ScrollBarState {
    /// The content's size in the last pass.
    size: egui::Vec2,
    keeps_bar: bool,
}

/// Shows content in `area`, scrolled by wheel, finger or Page Up and Down. Returns its height.
pub fn scroll(ui: &mut Ui, id: Id, area: Rect, add: impl FnOnce(&mut Ui)) -> f32 {
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    let watch_id = id.with(("bar", area.width() as u32));
    let mut watch: ScrollBarState = ui.data(|data| data.get_temp(watch_id)).unwrap_or_default();
    let shown = egui::ScrollArea::vertical()
        .scroll_bar_visibility(if watch.keeps_bar { AlwaysVisible } else { VisibleWhenNeeded })
        .id_salt(id)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(RING_ROOM)
        .show(&mut inside(ui, area.expand(RING_ROOM)), |ui| {
            add(ui);
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, pages * area.height() * 0.8));
            }
        });
    let size = vec2(shown.inner_rect.width(), shown.content_size.y);
    watch.keeps_bar |= size.x < watch.size.x && size.y < watch.size.y - 1.0;
    ui.data_mut(|data| data.insert_temp(watch_id, ScrollBarState { size, ..watch }));
    (shown.content_size.y - RING_ROOM * 2.0).ceil()
}
