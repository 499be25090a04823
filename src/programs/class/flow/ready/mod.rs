//! The ready lessons: what they are, and their plans.

mod lesson;
mod list;
mod more;
pub mod plan;
mod topics;

pub use lesson::{Figure, Lesson, Question};
pub use list::{LESSONS, lesson_of, named, title_of, variations_of};
pub use more::{OpenAddress, with_more};
pub use topics::dice::DICE;
pub use topics::making::MAKING;
