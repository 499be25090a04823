//! Draws what the shell shows: the hub, Stats, the calendar, the avatars and Home.

pub mod avatar;
pub mod home;
pub mod hub;
pub mod month;
pub mod stats;
