//! Puzzles, from the outside. The rules and the solver have their tests beside them.

mod saves;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use terminal::best_moves;
