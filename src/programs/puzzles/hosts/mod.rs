//! The hosts. Each is one file of rules, and one line in the list.

mod balloons;
mod clues;
mod digits;
mod echo;
mod fibber;
mod warmer;

use super::rules::Host;

/// The hosts, in the map's order. Class codes number the levels in this order, so a new host goes
/// last.
#[rustfmt::skip]
pub static HOSTS: &[Host] = &[
    balloons::HOST,
    warmer::HOST,
    echo::HOST,
    fibber::HOST,
    digits::HOST,
    clues::HOST,
];
