//! Shares the screen out between the dialog and the stage. All sizes are in egui's points.

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::theme::Theme;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;

/// The screen size that the layout was designed for. A larger screen is zoomed in.
const DESIGN_SIZE: Vec2 = vec2(1280.0, 720.0);
/// A screen smaller than this is zoomed out.
const SMALLEST_SCREEN: Vec2 = vec2(320.0, 320.0);
/// A card under the stage starts at this share of the screen's height if it fits, so that the tiles
/// do not move when the card's height changes.
const CARD_TOP: f32 = 0.535;
/// The height that a card always leaves to the stage: enough for a bare number line.
const THINNEST_STAGE: f32 = 28.0;
const SMALLEST_BOARD: f32 = 170.0;
/// The least widths of a card and of the stage, for the two to stand side by side.
const CARD_BESIDE_STAGE: f32 = 340.0;
const STAGE_BESIDE_CARD: f32 = 200.0;
/// On a screen lower than this, a prompt may have to scroll.
const ROOMY_HEIGHT: f32 = 600.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Last, redraw_after_layout_change);
    app.add_systems(EguiPrimaryContextPass, measure_screen.in_set(Pass::Prepare));
}

/// Places every dialog's card at `place` during `state`, even a dialog that interrupts.
pub fn place_cards(app: &mut App, place: Place, state: impl States) {
    let set_place = move |mut layout: ResMut<Layout>| layout.place = place;
    app.add_systems(EguiPrimaryContextPass, set_place.run_if(in_state(state)).in_set(Pass::Stage));
}

/// Where a dialog's card goes on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Under the stage, or beside it on a phone held sideways.
    WithStage,
    /// As `WithStage`, but the card keeps to the edge and always leaves room for a game board.
    WithBoard,
    Centre,
}

/// Written by the egui pass, and read by the stage in the next frame.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    /// Where a card goes unless its view chooses a place of its own.
    pub place: Place,
    /// What the dialog leaves free for the stage.
    pub stage: Rect,
    /// What it would leave with its keypad shut. Whether tiles fit there decides if that opens.
    pub stage_without_keys: Rect,
    /// What the host walks on, in the hub.
    pub floor: Option<Rect>,
    /// Where the host stands unless the program places it.
    pub host_spot: Option<Rect>,
}

impl Default for Layout {
    fn default() -> Self {
        let screen = Rect::from_min_size(Pos2::ZERO, DESIGN_SIZE);
        Self {
            screen,
            place: Place::Centre,
            stage: Rect::ZERO,
            stage_without_keys: Rect::ZERO,
            floor: None,
            host_spot: None,
        }
    }
}

impl Layout {
    /// Whether the screen is like a phone held sideways.
    pub fn is_sideways(&self) -> bool {
        self.screen.height() < 480.0 && self.screen.width() > self.screen.height() * 1.2
    }

    /// Whether a card must put first what matters most, as the rest may be scrolled away.
    pub fn is_cramped(&self, theme: &Theme) -> bool {
        self.screen.height() < theme.scaled(ROOMY_HEIGHT)
    }

    /// Whether the stage is beside the card and not above it. Large text may need the whole width.
    pub fn has_stage_beside(&self, place: Place, theme: &Theme) -> bool {
        let both_fit = theme.scaled(CARD_BESIDE_STAGE) + STAGE_BESIDE_CARD <= self.screen.width();
        self.is_sideways() && (place == Place::WithBoard || place == Place::WithStage && both_fit)
    }

    /// Whether a card may have a side panel.
    pub fn has_two_columns(&self, theme: &Theme) -> bool {
        self.screen.width() >= theme.scaled(790.0)
    }

    /// The most that a card may cover.
    pub fn room(&self, place: Place, theme: &Theme) -> Rect {
        let room = self.screen.shrink(theme.roomy_or_compact(24.0, 8.0));
        match place {
            Place::Centre => room,
            _ if self.has_stage_beside(place, theme) => {
                let width = theme.scaled(CARD_BESIDE_STAGE).min(room.width() - STAGE_BESIDE_CARD);
                room.with_min_x(room.right() - width.max(room.width() * 0.5))
            }
            Place::WithStage => room.with_min_y(room.top() + THINNEST_STAGE),
            Place::WithBoard => room.with_min_y(room.top() + SMALLEST_BOARD),
        }
    }

    /// Places a card of the wanted size, and gives what is left to the stage.
    pub fn place_card(&mut self, place: Place, wanted: Vec2, theme: &Theme) -> Rect {
        let room = self.room(place, theme);
        let size = wanted.min(room.size());
        let lowest_top = room.bottom() - size.y;
        let is_beside = self.has_stage_beside(place, theme);
        let top = match place {
            Place::Centre => room.top() + (room.height() - size.y) * 0.42,
            _ if is_beside => room.center().y - size.y / 2.0,
            Place::WithBoard => lowest_top,
            _ if theme.is_compact => lowest_top,
            _ => lowest_top.min(self.screen.height() * CARD_TOP),
        };
        let card = Rect::from_min_size(pos2(room.center().x - size.x / 2.0, top).round(), size);
        self.stage = if is_beside {
            self.screen.with_max_x(card.left())
        } else {
            self.screen.with_max_y(card.top())
        };
        self.host_spot = self.spot_beside(card);
        card
    }

    /// A free spot for the host: on top of the card, or else in the bottom left corner.
    fn spot_beside(&self, card: Rect) -> Option<Rect> {
        let on_top = Rect::from_min_size(card.center_top() - vec2(55.0, 124.0), vec2(110.0, 124.0));
        let corner =
            Rect::from_min_size(self.screen.left_bottom() + vec2(44.0, -140.0), vec2(94.0, 106.0));
        let is_free = |spot: &Rect| {
            self.screen.shrink(12.0).contains_rect(*spot) && !card.shrink(1.0).intersects(*spot)
        };
        [on_top, corner].into_iter().find(is_free)
    }
}

fn measure_screen(mut canvas: Canvas, mut layout: ResMut<Layout>) {
    layout.place = Place::Centre;
    let context = canvas.context();
    let screen = context.viewport_rect();
    layout.screen = screen.union(Rect::from_min_size(screen.min, SMALLEST_SCREEN));
    layout.floor = None;
    let unzoomed = screen.size() * context.zoom_factor();
    // The zoom moves in eighths, so that rounding errors cannot make it flicker.
    let zoom_to_show = |size: Vec2| ((unzoomed / size).min_elem() * 8.0 + 0.05).floor() / 8.0;
    context.set_zoom_factor(
        zoom_to_show(DESIGN_SIZE).max(zoom_to_show(SMALLEST_SCREEN).clamp(0.5, 1.0)),
    );
}

/// A new size takes a frame to reach egui, and a new layout takes one to reach the stage.
fn redraw_after_layout_change(
    layout: Res<Layout>,
    mut resizes: MessageReader<WindowResized>,
    mut last_layout: Local<Layout>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resizes.read().count() > 0 || *last_layout != *layout {
        *last_layout = *layout;
        redraw.write(RequestRedraw);
    }
}
