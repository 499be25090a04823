//! The best result of each level on the map.

use super::level::Level;
use super::model::host::Host;
use super::stars::Stars;

#[derive(Debug, Clone, Default)]
pub struct Progress {
    best: Vec<(Level, Stars)>,
}

impl Progress {
    /// Keeps the better result. A puzzle that is not on the map is left out.
    pub fn record(&mut self, level: Level, stars: Stars) {
        if level.number().is_some() && Some(stars) > self.stars(&level) {
            self.best.retain(|(solved, _)| *solved != level);
            self.best.push((level, stars));
        }
    }

    pub fn stars(&self, level: &Level) -> Option<Stars> {
        self.solved().find(|&(solved, _)| solved == level).map(|(_, stars)| stars)
    }

    pub fn solved(&self) -> impl Iterator<Item = (&Level, Stars)> {
        self.best.iter().map(|(level, stars)| (level, *stars))
    }

    pub fn total_stars(&self) -> u32 {
        self.solved().map(|(_, stars)| u32::from(stars.count())).sum()
    }

    /// The first unsolved level in the map's order.
    pub fn next_unsolved(&self, hosts: &'static [Host]) -> Option<Level> {
        hosts.iter().flat_map(Level::all_of).find(|level| self.stars(level).is_none())
    }
}
