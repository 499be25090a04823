//! The board's four tabs, each with the whole screen.

pub mod collect;
pub mod discuss;
pub mod frame;
pub mod join;
pub mod pupils;
pub mod roll;
pub mod scan;
