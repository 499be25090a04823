//! Puzzles, from the outside. The rules and the solver have their tests beside them.

mod saves;
mod terminal;
mod window;

pub use terminal::best_moves;
