//! The window front end: egui draws the top dialog, over a stage that Bevy draws. It knows no
//! program: each registers how its own bodies are drawn.

#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod canvas;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
pub mod dialog;
pub mod engine;
pub mod feedback;
mod input;
pub mod panels;
pub mod schedule;
pub mod screen_reader;
#[cfg(has_sound)]
mod sound;
pub mod stage;
pub mod style;
pub mod widgets;
