//! Hunch in other languages. `source::translations` checks the files themselves.

mod choosing;
mod fit;
mod keys;
mod terminal;
mod time_out;

use hunch::Headless;

fn speaking(tag: &str, address: &str) -> Headless {
    Headless::at(address).in_language(tag).unwrap()
}
