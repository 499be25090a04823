//! Puzzles, from the outside. The rules and the solver have their tests beside them.

#[cfg(feature = "window")]
mod boards;
mod climb;
#[cfg(feature = "window")]
mod climb_window;
#[cfg(feature = "window")]
mod days;
#[cfg(feature = "window")]
mod help;
#[cfg(feature = "window")]
mod maker;
#[cfg(feature = "window")]
mod map;
mod phrases;
mod recipes;
mod saves;
#[cfg(feature = "window")]
mod stage;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use terminal::best_moves;
