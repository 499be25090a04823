//! The Discuss tab: a question over its chart, beside the names.

mod controls;
mod dots;
mod labels;
mod page;
mod turn;
mod wins;

pub use page::draw;
