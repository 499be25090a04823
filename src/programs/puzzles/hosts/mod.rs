//! The hosts. Each is one file of rules, and one line in the list.

pub mod balloons;
pub mod burrow;
pub mod clues;
pub mod digits;
pub mod echo;
pub mod fibber;
pub mod fox;
pub mod gaps;
pub mod toll;
pub mod warmer;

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
    fox::HOST,
    toll::HOST,
];
