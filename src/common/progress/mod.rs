//! What several programs work out about play.

pub mod streak;
pub mod totals;
