//! Takes the language from the browser, and keeps the page's own words in step.

use bevy::prelude::*;

use super::page;
use crate::common::language::Language;
use crate::common::words::t;
use crate::shell::settings::language::{LanguageChanged, LanguageRule};

pub fn plugin(app: &mut App) {
    tell_page();
    app.add_observer(|_: On<LanguageChanged>| tell_page());
}

pub fn rule() -> LanguageRule {
    let asked = page::asked_language().as_deref().and_then(Language::named);
    LanguageRule::for_window(asked, page::browser_languages().split(',').map(String::from))
}

fn tell_page() {
    page::show_language(Language::spoken().tag());
    page::set_sharing_words(&t!("copy-by-hand"), &t!("close"));
}
