//! The one list of programs. It feeds the hub, the terminal's menu, the command line and tests.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Classic,
    Daily,
    Custom,
    Devious,
    MindReader,
    TimeOut,
    ConnectThree,
    CountIt,
    Lab,
    Lesson,
}

/// How a program is named and introduced.
pub struct Entry {
    /// Its word on the command line and in an address.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// Whether a game code chooses what happens in it.
    pub takes_code: bool,
}

impl Program {
    /// In the hub's order.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Daily,
        Self::Custom,
        Self::Devious,
        Self::MindReader,
        Self::TimeOut,
        Self::ConnectThree,
        Self::CountIt,
        Self::Lab,
        Self::Lesson,
    ];

    pub fn entry(self) -> Entry {
        let (name, title, blurb) = match self {
            Self::Classic => {
                ("classic", "Classic", "Three guesses a match. The range grows as you play.")
            }
            Self::Daily => ("daily", "Daily", "Five matches, the same for everyone today."),
            Self::Custom => ("custom", "Custom", "Your range, your number of guesses."),
            Self::Devious => ("devious", "Devious", "The host dodges. Only perfect play wins."),
            Self::MindReader => {
                ("mind-reader", "Mind Reader", "Think of a number. The host finds it.")
            }
            Self::TimeOut => ("time-out", "Time Out", "Five passwords in one minute."),
            Self::ConnectThree => {
                ("connect-three", "Connect Three", "Three in a row, for one player or two.")
            }
            Self::CountIt => ("count-it", "Count It", "Count up to 500, or down from 00:20."),
            Self::Lab => ("lab", "Random Lab", "Put the random numbers to the test."),
            Self::Lesson => ("lesson", "Lesson", "See why halving works, in four steps."),
        };
        Entry { name, title, blurb, takes_code: !matches!(self, Self::Daily | Self::MindReader) }
    }

    /// Why it cannot be played in a terminal, if it cannot.
    pub fn terminal_refusal(self) -> Option<String> {
        let needs_window = matches!(self, Self::TimeOut | Self::CountIt);
        needs_window.then(|| {
            format!("{} needs a window, and cannot be played in the terminal", self.entry().title)
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.entry().name.eq_ignore_ascii_case(name))
    }
}
