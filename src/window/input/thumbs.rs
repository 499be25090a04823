//! Typing with two thumbs. egui's pointer follows one finger, and misses any that overlaps it.

use bevy_egui::egui::{Event, Modifiers, PointerButton, Rect, TouchPhase};

/// Makes a whole click of each finger that lands on `keys`, so keys count in the order touched.
pub fn click_on_landing(events: &mut Vec<Event>, keys: Rect) {
    let mut clicked = None;
    for event in std::mem::take(events) {
        match event {
            Event::Touch { phase: TouchPhase::Start, pos, .. } if keys.contains(pos) => {
                let button = PointerButton::Primary;
                let modifiers = Modifiers::NONE;
                let change = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
                events.extend([event, Event::PointerMoved(pos), change(true), change(false)]);
                clicked = Some(pos);
            }
            // egui's pointer reports this touch too, which would click the key twice.
            Event::PointerButton { pos, pressed: true, .. } if clicked == Some(pos) => {}
            _ => events.push(event),
        }
    }
}
