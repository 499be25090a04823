//! Climb's section of the save.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::programs::puzzles::rules::Host;
use crate::programs::puzzles::rules::climb::ascent::Ascent;
use crate::programs::puzzles::rules::climb::search::{Dealt, MOST_RECENT};
use crate::save::{Owner, Part, Parts, SavedAttempt, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ClimbRecords {
    pub climb: Climb,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Climb {
    pub ascent: Ascent,
    /// The puzzle that must be played next, from when it is dealt. A warm-up is not `counted`.
    pub in_hand: Option<SavedAttempt>,
    /// The latest puzzles that were dealt, ending with the one in hand.
    pub recent: Vec<Dealt>,
    /// The latest last. Only meeting its target removes one.
    pub misses: Vec<Miss>,
    /// The names of the hosts that the player does not want.
    pub left_out: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub recipe: String,
    /// The step that it was played at.
    pub step: u8,
}

impl Part for Ascent {
    fn is_valid(&self) -> bool {
        self.is_possible()
    }
}

impl Part for Dealt {}

impl Part for Miss {}

impl Section for ClimbRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let climb = Climb {
            ascent: parts.read_or_default(&format!("{at}/climb/ascent")),
            in_hand: parts.read_or_default(&format!("{at}/climb/in_hand")),
            recent: parts.list(&format!("{at}/climb/recent")),
            misses: parts.list(&format!("{at}/climb/misses")),
            left_out: parts.read_or_default(&format!("{at}/climb/left_out")),
        };
        Self { climb }
    }
}

impl Climb {
    /// Never empty.
    pub fn chosen_hosts(&self, all: &'static [Host]) -> Vec<&'static Host> {
        let chosen = all.iter().filter(|host| !self.left_out.contains(host.name));
        let chosen: Vec<_> = chosen.collect();
        if chosen.is_empty() { all.iter().collect() } else { chosen }
    }

    pub fn take_in_hand(&mut self, dealt: Dealt) {
        self.in_hand = Some(SavedAttempt {
            level: dealt.recipe.clone(),
            counted: !dealt.is_warm_up,
            helped: false,
            moves: Vec::new(),
        });
        self.recent.retain(|earlier| earlier.form != dealt.form);
        self.recent.push(dealt);
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
    }

    /// Leaves a host out, or lets it in again. A puzzle in hand that counts stays, so that it cannot
    /// be dodged. Returns false if this is the only host left.
    pub fn toggle(&mut self, all: &'static [Host], host: &Host) -> bool {
        if self.left_out.remove(host.name) {
            return true;
        }
        if self.chosen_hosts(all).len() == 1 {
            return false;
        }
        self.left_out.insert(host.name.into());
        let is_its_warm_up =
            |held: &mut SavedAttempt| !held.counted && held.level.starts_with(host.name);
        if self.in_hand.take_if(is_its_warm_up).is_some() {
            self.recent.pop();
        }
        true
    }
}
