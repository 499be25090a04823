//! Tests that need both the rules and the hosts.

mod attempts;
mod boards;
mod brute_force;
mod climb;
mod clues;
mod days;
mod dealing;
mod editors;
mod every_level;
mod expectation;
mod fox_and_toll;
mod help;
mod levels;
mod play;
mod recipe_fuzz;
mod recipes;
mod referee;
mod targets;
