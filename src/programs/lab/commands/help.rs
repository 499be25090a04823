//! The line of `--help` that lists the generators.

use crate::programs::lab::rules::Generator;

pub fn generator() -> String {
    let names: Vec<_> = Generator::ALL[1..].iter().map(|generator| generator.name()).collect();
    format!("Swap in a flawed generator: {}", names.join(", "))
}
