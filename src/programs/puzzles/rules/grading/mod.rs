//! How hard a puzzle is to think through, by a model of a player.

mod glance;
pub mod grade;
mod hasty_player;
mod lookahead;
pub mod simple_rules;
