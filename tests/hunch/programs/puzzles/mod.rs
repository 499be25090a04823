//! Puzzles, from the outside. The rules and the solver have their tests beside them.

#[cfg(feature = "window")]
mod days;
mod phrases;
mod recipes;
mod help;
mod saves;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use terminal::best_moves;
