//! The hub: a card for every program, each with a picture and where the player stands.

mod cards;
mod page;
mod today;

pub use page::draw;
