//! Settings, the language, and the list of keys.

pub mod keys;
pub mod language;
pub mod page_url;
pub mod switches;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((switches::plugin, language::plugin, page_url::plugin, keys::plugin));
}
