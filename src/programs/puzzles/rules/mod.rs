//! The rules that every puzzle shares, and the solver. Nothing here names a host.

mod adversary;
mod answer;
mod attempt;
mod board;
mod card;
mod ending;
mod hint;
mod host;
mod level;
mod moves;
mod position;
mod progress;
mod review;
mod secrets;
mod set;
mod solver;
mod stars;
mod today;

pub use answer::{Answer, Direction};
pub use attempt::{Attempt, Terms};
pub use board::{Board, Fit, Forecast, Halfway, HeldCard};
pub use card::Card;
pub use ending::{Ending, Outcome};
#[cfg(test)]
pub use hint::Branch;
pub use hint::{Hint, Reason};
pub use host::{DailyDeal, Host, LEVELS_A_HOST, Puzzle, Reply};
pub use level::{Level, LevelError};
pub use moves::{Move, PlayError, Step, Turn};
pub use position::{Memory, Position};
pub use progress::Progress;
pub use review::Review;
pub use secrets::{CodeShape, GuessError, Secrets};
pub use set::Set;
pub use solver::Solver;
pub use stars::Stars;
pub use today::Slot;
