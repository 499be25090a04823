//! Draws what the shell shows: the hub, Stats, the calendar, a day's result, the avatars and Home.

pub mod avatar;
pub mod day_result;
pub mod home;
pub mod hub;
pub mod month;
pub mod stats;
mod stats_stars;
