//! Hunch in other languages. `source::translations` checks the files themselves.

#[cfg(feature = "window")]
mod choosing;
#[cfg(feature = "window")]
mod fit;
#[cfg(feature = "window")]
mod keys;
#[cfg(feature = "window")]
mod route;
mod terminal;
#[cfg(feature = "window")]
mod time_out;

#[cfg(feature = "window")]
use std::collections::BTreeMap;

use hunch::Headless;

#[cfg(feature = "window")]
use crate::source::messages::messages_of;

fn speaking(tag: &str, address: &str) -> Headless {
    Headless::at(address).in_language(tag).unwrap()
}

/// The messages that hold no value, by id.
#[cfg(feature = "window")]
fn plain_messages(tag: &str) -> BTreeMap<String, String> {
    let messages = messages_of(tag).into_iter();
    messages.filter_map(|(id, message)| Some((id, message.plain()?.into()))).collect()
}
