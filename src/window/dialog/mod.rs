//! Draws any dialog: its card, its form and its choices.

pub mod bodies;
pub mod card;
pub mod choices;
mod cleanup;
pub mod draft;
pub mod entrance;
pub mod focus;
pub mod form;
pub mod handout;
pub mod keypad;
pub mod paste_box;
pub mod sharing;
pub mod standard;
pub mod top;
pub mod view;
