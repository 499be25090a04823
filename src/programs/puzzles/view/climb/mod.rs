//! Climb: the mountain, with a card beside it or under it.

mod card;
mod mountain;

pub use card::draw;
