//! The rules that every puzzle shares, and the solver. Nothing here names a host.

mod attempt;
mod board;
pub mod day_list;
pub mod dealing;
mod ending;
pub mod grading;
mod level;
pub mod level_numbers;
pub mod model;
mod progress;
mod recipe;
pub mod solving;
mod stars;

pub use attempt::{Attempt, HelpPolicy};
pub use board::{Board, Forecast, HeldCard};
pub use ending::{Ending, Outcome};
pub use grading::grade::Grade;
pub use level::{Level, LevelError, host_of_recipe};
pub use model::answer::{Answer, Direction};
pub use model::card::Card;
pub use model::fact::Fact;
pub use model::host::{Dealing, Host, LEVELS_A_HOST, RotaDeal, ToRecipe};
pub use model::moves::{IndexedMove, Move, PlayError, Turn};
pub use model::position::{Fit, Memory, Position};
pub use model::puzzle::{Puzzle, Reply};
pub use model::recipe_text::{self, Fault, RecipeError, RecipeParts};
pub use model::rota::Slot;
pub use model::secrets::{CodeShape, GuessError, Secrets};
pub use model::set::Set;
pub use model::unit::Unit;
pub use progress::Progress;
pub use recipe::{MOST_GUESSES, Recipe, Unplayable};
pub use solving::hint::{Hint, Reason};
pub use solving::review::Review;
pub use solving::solver::Solver;
pub use stars::Stars;
