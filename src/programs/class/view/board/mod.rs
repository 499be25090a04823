//! The board's frame, and three of its tabs. Discuss has a folder of its own.

pub mod collect;
pub mod frame;
pub mod join;
pub mod pupils;
pub mod roll;
pub mod scan;
