//! Keeps the map's place while a level is played. Each visit to the map is a new dialog, whose
//! scroll position and focus would otherwise start afresh.

use bevy_egui::egui::{Id, Rect, Ui, vec2};

use crate::programs::puzzles::rules::Level;
use crate::shell::dialog::DialogId;
use crate::window::dialog::view::View;

#[derive(Clone)]
struct Bookmark {
    /// The visit in which it was left.
    dialog: DialogId,
    level: Level,
    /// Where the top of the level's button was on the screen.
    top: f32,
    /// The frame in which the map was scrolled back to it.
    scrolled_in: Option<u64>,
}

fn key() -> Id {
    Id::new("map's bookmark")
}

pub fn button_id(view: &View, level: &Level) -> Id {
    view.id("level").with(level.to_string())
}

/// Remembers the level that is being opened, and the `area` of its button.
pub fn leave_at(ui: &Ui, view: &View, level: &Level, area: Rect) {
    let bookmark = Bookmark {
        dialog: view.dialog.id,
        level: level.clone(),
        top: area.top(),
        scrolled_in: None,
    };
    ui.data_mut(|data| data.insert_temp(key(), bookmark));
}

/// On the next visit, puts that button back where it was, and gives it the focus. Call it in the
/// scroll area, after the buttons.
pub fn return_to(ui: &Ui, view: &View) {
    let bookmark = ui.data(|data| data.get_temp::<Bookmark>(key()));
    let Some(bookmark) = bookmark.filter(|left| left.dialog != view.dialog.id) else { return };
    let Some(button) = ui.ctx().read_response(button_id(view, &bookmark.level)) else { return };
    let frame = ui.ctx().cumulative_frame_nr();
    match bookmark.scrolled_in {
        None => {
            ui.scroll_with_delta(vec2(0.0, bookmark.top - button.rect.top()));
            let scrolled = Bookmark { scrolled_in: Some(frame), ..bookmark };
            ui.data_mut(|data| data.insert_temp(key(), scrolled));
        }
        // The focus waits for the scroll, or it would scroll to the button a second time.
        Some(earlier) if earlier < frame => {
            button.request_focus();
            ui.data_mut(|data| data.remove::<Bookmark>(key()));
        }
        Some(_) => {}
    }
    ui.ctx().request_repaint();
}
