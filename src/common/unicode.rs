//! Unicode's normal forms. A browser has the tables already, so the page downloads none.

#[derive(Clone, Copy)]
pub enum NormalForm {
    /// A letter and its accent are one character.
    Nfc,
    /// A letter is followed by its accent.
    Nfd,
    /// Like `Nfc`, and variants such as `ﬁ` and `２` become plain.
    Nfkc,
}

impl NormalForm {
    pub fn of(self, text: &str) -> String {
        if text.is_ascii() { text.into() } else { self.look_up(text) }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn look_up(self, text: &str) -> String {
        use unicode_normalization::UnicodeNormalization;
        match self {
            Self::Nfc => text.nfc().collect(),
            Self::Nfd => text.nfd().collect(),
            Self::Nfkc => text.nfkc().collect(),
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn look_up(self, text: &str) -> String {
        let name = match self {
            Self::Nfc => "NFC",
            Self::Nfd => "NFD",
            Self::Nfkc => "NFKC",
        };
        js_sys::JsString::from(text).normalize(name).into()
    }
}
