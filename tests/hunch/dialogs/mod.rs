//! What every dialog must do, whichever program it belongs to.

mod access;
mod every_control;
mod input;
mod keyboards;
mod layouts;
mod monkey;
pub mod screen_faults;
pub mod screens;
mod settings;
mod thumbs;
