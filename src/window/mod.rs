//! The window front end: egui draws the top dialog, over a stage that Bevy draws. It knows no
//! program: each registers how its own bodies are drawn.

pub mod bodies;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod canvas;
pub mod card;
pub mod choices;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod dialog;
pub mod dialog_card;
pub mod draft;
mod engine;
mod entrance;
mod face;
mod focus;
pub mod form;
mod front_end;
mod home;
mod hub;
mod input;
mod keypad;
pub mod layout;
pub mod moment;
mod month;
#[cfg(not(target_arch = "wasm32"))]
pub mod offscreen;
pub mod palette;
mod passes;
mod paste_box;
pub mod schedule;
mod screen_reader;
pub mod sharing;
#[cfg(has_sound)]
mod sound;
pub mod stage;
mod stats;
pub mod theme;
mod thumbs;
pub mod view;
pub mod widgets;
