//! One result on a chart.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Dot {
    /// Its index among the board's rows.
    pub row: usize,
    /// Where it stands along the chart's axis.
    pub place: f64,
    pub kind: DotKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DotKind {
    /// It says nothing of how good the move was.
    Plain,
    Best,
    Risky,
    Unfinished,
}

pub fn sort(dots: &mut [Dot]) {
    dots.sort_by(|one, other| one.place.total_cmp(&other.place));
}

/// The dots of each place, the commonest place first. `dots` must be [sorted](sort).
pub fn commonest_first(dots: &[Dot]) -> Vec<&[Dot]> {
    let mut piles: Vec<_> = dots.chunk_by(|one, next| one.place == next.place).collect();
    piles.sort_by_key(|pile| std::cmp::Reverse(pile.len()));
    piles
}
