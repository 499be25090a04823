//! The die that is being tested, and what is known about it.

use bevy::prelude::*;

use crate::common::random::Bounds;
use crate::common::words::t;
use crate::programs::lab::rules::reading::{By, Owner, ReadSummary, Request, Sink};
use crate::programs::lab::rules::{Judgement, Refusal, Throws};
use crate::programs::lab::section::SavedDie;
use crate::shell::files::Upload;
use crate::shell::screen::Screen;

pub const NAME: &str = "dice";
pub const SCREEN: Screen = Screen::Program(NAME);
/// More faces would not fit the chart, nor the keys.
pub const MOST_FACES: u128 = SavedDie::MOST_FACES as u128;
/// Rudolf Wolf's white die, which he threw 20,000 times.
const WOLFS_COUNTS: [u64; 6] = [3246, 3449, 2897, 2841, 3635, 3932];

pub fn plugin(app: &mut App) {
    // The `Bench` resource outlives the screen, so that a stray Esc loses no throws.
    app.add_sub_state::<DieState>().init_resource::<Bench>();
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum DieState {
    #[default]
    Board,
    Dice,
    OtherDie,
    Counts,
    Paste,
    Reading,
    Columns,
}

/// What a player can do at the board. A face is given by its index, from 0.
#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    Tap(usize),
    Undo,
    Clear,
    TryWolfs,
    ChooseFile,
    Paste(String),
    /// Charts a group, or else the whole.
    Show(Option<usize>),
    To(DieState),
}

#[derive(Resource)]
pub struct Bench {
    pub trial: Trial,
    /// What Undo brings back, once there is no tap to take back.
    before: Option<Trial>,
    /// What the save held when this window last read or wrote it.
    pub saved: Option<SavedDie>,
}

pub enum Trial {
    ByHand(ByHand),
    File(Box<Source>),
}

pub struct ByHand {
    pub bounds: Bounds,
    /// The counts that were typed, if any, and the taps since.
    typed: Vec<u64>,
    taps: Vec<usize>,
}

pub struct Source {
    pub upload: Upload,
    pub request: Request,
    /// The summary of the last reading that got as far as a plan.
    pub summary: Option<ReadSummary>,
    /// `None` while the file is still to be read.
    pub outcome: Option<Result<Judgement, Refusal>>,
    pub shown: Option<usize>,
}

pub fn die_of(faces: i64) -> Bounds {
    Bounds::new(1, faces).expect("a die has two faces or more")
}

pub fn is_coin(bounds: Bounds) -> bool {
    bounds == die_of(2)
}

pub fn face_name(bounds: Bounds, place: usize) -> String {
    match (is_coin(bounds), place) {
        (true, 0) => t!("coin-heads"),
        (true, _) => t!("coin-tails"),
        (false, _) => (bounds.low() + place as i64).to_string(),
    }
}

impl ByHand {
    /// There is nothing to keep of an ordinary die that has not been thrown.
    pub fn to_saved(&self) -> Option<SavedDie> {
        (!self.is_empty() || self.bounds != die_of(6)).then(|| SavedDie {
            low: self.bounds.low(),
            high: self.bounds.high(),
            typed_counts: self.typed.clone(),
            taps: self.taps.iter().map(|place| self.bounds.low() + *place as i64).collect(),
        })
    }

    fn from_saved(saved: &SavedDie) -> Option<Self> {
        let taps = saved.taps.iter().map(|face| face.abs_diff(saved.low) as usize).collect();
        let bounds = Bounds::new(saved.low, saved.high).ok()?;
        Some(Self { bounds, typed: saved.typed_counts.clone(), taps })
    }

    pub fn is_empty(&self) -> bool {
        self.taps.is_empty() && self.typed.iter().all(|count| *count == 0)
    }

    pub fn is_wolfs(&self) -> bool {
        self.typed == WOLFS_COUNTS && self.taps.is_empty()
    }

    pub fn judge(&self) -> Judgement {
        let mut throws = counter_for(self.bounds);
        let face = |place: usize| i128::from(self.bounds.low()) + place as i128;
        for (place, count) in self.typed.iter().enumerate() {
            throws.add_count(Owner::default(), face(place), *count);
        }
        self.taps.iter().for_each(|place| throws.add_throw(Owner::default(), face(*place)));
        throws.judge(&ReadSummary::default())
    }
}

pub fn counter_for(bounds: Bounds) -> Throws {
    Throws::new(bounds).expect("the bench takes fewer faces than the rules")
}

impl Trial {
    fn of_counts(bounds: Bounds, typed: Vec<u64>) -> Self {
        Self::ByHand(ByHand { bounds, typed, taps: Vec::new() })
    }
}

impl Default for Bench {
    fn default() -> Self {
        Self { trial: Trial::of_counts(die_of(6), Vec::new()), before: None, saved: None }
    }
}

impl Bench {
    pub fn bounds(&self) -> Bounds {
        match &self.trial {
            Trial::ByHand(by_hand) => by_hand.bounds,
            Trial::File(source) => source.request.bounds,
        }
    }

    pub fn source(&mut self) -> Option<&mut Source> {
        if let Trial::File(source) = &mut self.trial { Some(source) } else { None }
    }

    /// Loads the throws of an earlier run or another window. If a file is open, Undo leads to them.
    pub fn follow(&mut self, saved: Option<SavedDie>) {
        let by_hand = saved.as_ref().and_then(ByHand::from_saved);
        let trial = by_hand.map_or_else(|| Self::default().trial, Trial::ByHand);
        match self.trial {
            Trial::ByHand(_) => self.trial = trial,
            Trial::File(_) => self.before = Some(trial),
        }
        self.saved = saved;
    }

    /// Adds a throw, unless another window has just chosen a die without that face.
    pub fn tap(&mut self, place: usize) {
        if let Trial::ByHand(by_hand) = &mut self.trial
            && (place as u128) < by_hand.bounds.width()
        {
            by_hand.taps.push(place);
        }
    }

    pub fn undo(&mut self) {
        if let Trial::ByHand(by_hand) = &mut self.trial
            && by_hand.taps.pop().is_some()
        {
            return;
        }
        let empty = Trial::of_counts(self.bounds(), Vec::new());
        self.trial = self.before.take().unwrap_or(empty);
    }

    pub fn start_with(&mut self, counts: Vec<u64>) {
        self.replace(Trial::of_counts(self.bounds(), counts));
    }

    pub fn try_wolfs(&mut self) {
        self.replace(Trial::of_counts(die_of(6), WOLFS_COUNTS.into()));
    }

    /// A file is read again as throws of the new die.
    pub fn change_die(&mut self, bounds: Bounds) {
        if bounds == self.bounds() || bounds.width() > MOST_FACES {
            return;
        }
        match self.source() {
            Some(source) => {
                source.request.bounds = bounds;
                source.outcome = None;
            }
            None => self.replace(Trial::of_counts(bounds, Vec::new())),
        }
    }

    pub fn take_file(&mut self, upload: Upload) {
        let request = Request { by: By::Likeliest, ..Request::new(self.bounds()) };
        let source = Source { upload, request, summary: None, outcome: None, shown: None };
        self.replace(Trial::File(Box::new(source)));
    }

    /// Replaces the trial, and keeps the old one for Undo unless it was empty or had no verdict.
    fn replace(&mut self, trial: Trial) {
        match std::mem::replace(&mut self.trial, trial) {
            Trial::ByHand(old) if old.is_empty() => {}
            Trial::File(old) if !matches!(old.outcome, Some(Ok(_))) => {}
            old => self.before = Some(old),
        }
    }
}
