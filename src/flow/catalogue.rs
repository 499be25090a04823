//! The one list of programs. It feeds the hub, the terminal's menu, the command line and tests.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Classic,
}

/// How a program is named and introduced.
pub struct Entry {
    /// Its word on the command line and in an address.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
}

impl Program {
    pub const ALL: &[Self] = &[Self::Classic];

    pub fn entry(self) -> Entry {
        let (name, title, blurb) = match self {
            Self::Classic => {
                ("classic", "Classic", "Three guesses a match. The range grows as you play.")
            }
        };
        Entry { name, title, blurb }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.entry().name.eq_ignore_ascii_case(name))
    }
}
