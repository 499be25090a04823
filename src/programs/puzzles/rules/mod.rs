//! The rules that every puzzle shares, and the solver. Nothing here names a host.

mod attempt;
mod board;
mod ending;
mod level;
pub mod model;
mod progress;
pub mod solving;
mod stars;

pub use attempt::{Attempt, HelpPolicy};
pub use board::{Board, Fit, Forecast, Halfway, HeldCard};
pub use ending::{Ending, Outcome};
pub use level::{Level, LevelError};
pub use model::answer::{Answer, Direction};
pub use model::card::Card;
pub use model::host::{DailyDeal, Host, LEVELS_A_HOST, Puzzle, Reply};
pub use model::moves::{IndexedMove, Move, PlayError, Turn};
pub use model::position::{Memory, Position};
pub use model::secrets::{CodeShape, GuessError, Secrets};
pub use model::set::Set;
pub use model::today::Slot;
pub use progress::Progress;
pub use solving::hint::{Hint, Reason};
pub use solving::review::Review;
pub use solving::solver::Solver;
pub use stars::Stars;
