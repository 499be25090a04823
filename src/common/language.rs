//! The languages, which are the folders of `assets/words`, and the one that is being spoken.

use std::cell::Cell;

struct Folder {
    tag: &'static str,
    /// The language's name, in the language itself.
    name: &'static str,
    /// Its Fluent files, joined.
    messages: &'static str,
    /// Its `.txt` files, by name.
    lists: &'static [(&'static str, &'static str)],
}

/// `build.rs` writes this, with English first, so that a new language needs no Rust.
static FOLDERS: &[Folder] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    /// The current language. It is per thread, as an app runs on one and a process may run many
    /// apps.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FOLDERS.len()).map(Self)
    }

    /// The language nearest to a tag or a locale, such as `pt`, `de-AT` or `uk_UA.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-").to_ascii_lowercase();
        let family = |tag: &str| tag.split('-').next().map(str::to_owned);
        let exact = Self::all().find(|language| language.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|language| family(language.tag()) == family(&tag)))
    }

    /// The first of a person's locales that Hunch speaks, or else English.
    pub fn first_of(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = locales.into_iter().find_map(|locale| Self::named(locale.as_ref()));
        known.unwrap_or(Self::ENGLISH)
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// From now on, this thread's words are in this language.
    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Switches to this language only while `work` runs.
    #[cfg(test)]
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        before.speak();
        result
    }

    /// Its place in [`all`](Self::all).
    pub fn index(self) -> usize {
        self.0
    }

    pub fn tag(self) -> &'static str {
        FOLDERS[self.0].tag
    }

    pub fn name(self) -> &'static str {
        FOLDERS[self.0].name
    }

    pub fn messages(self) -> &'static str {
        FOLDERS[self.0].messages
    }

    /// A `.txt` file of its folder, or else the English one.
    pub fn list(self, file: &str) -> &'static str {
        let mut lists = [self, Self::ENGLISH].into_iter().flat_map(|of| FOLDERS[of.0].lists);
        lists.find(|(name, _)| *name == file).map_or("", |(_, text)| text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_tag_in_any_spelling() {
        for language in Language::all() {
            let tag = language.tag();
            let locale = format!("{}.UTF-8", tag.replace('-', "_"));
            for name in [tag, &tag.to_uppercase(), &locale] {
                assert_eq!(Language::named(name), Some(language), "{name}");
            }
        }
        assert_eq!(Language::named("en_NZ@euro"), Some(Language::ENGLISH));
        assert_eq!(["", "C", "eng", "-", "tlh"].map(Language::named), [None; 5]);
        assert_eq!(Language::first_of(["tlh", "C"]), Language::ENGLISH);
    }
}
