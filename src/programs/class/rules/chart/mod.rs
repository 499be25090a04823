//! What a class discusses: a dot for each pupil, and the order in which the charts come.

pub mod dot;
pub mod step;
pub mod turn;
pub mod wins;
