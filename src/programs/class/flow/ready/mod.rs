//! The ready lessons, one to a file. Each has a page in `docs/lessons`.

mod halving;
mod lesson;
mod list;
mod luck;
mod more;
mod pattern;
mod steps;

pub use lesson::{Figure, Lesson, Question};
pub use list::{LESSONS, lesson_of, named, title_of};
pub use more::{OpenAddress, with_more};
