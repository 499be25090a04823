//! Tests that need both the rules and the hosts.

mod attempts;
mod boards;
mod brute_force;
mod clues;
mod days;
mod every_level;
mod levels;
mod play;
mod referee;
mod targets;
