//! Judges a tally, and finds what gave a generator away.

use std::ops::Range;

use super::finding::{Fault, Side};
use super::tally::Tally;
use crate::programs::lab::rules::chi_square::{Cell, LEAST_EXPECTED, chance_of, runs};

/// A check fails when luck would explain what it saw less often than this. The table makes at
/// most 60 checks, so a sound generator fails a run under once in a million by the chi-square
/// curve. That leaves a factor of ten for the curve's error so far out in its tail.
const IMPLAUSIBLE: f64 = 1e-8;

/// The plainest fault that the draws show, if they show any.
pub fn fault(tally: &Tally) -> Option<Fault> {
    [out_of_range, stuck, missing_end, uneven_values, uneven_low_bits, linked_pairs]
        .iter()
        .find_map(|check| check(tally))
}

fn out_of_range(tally: &Tally) -> Option<Fault> {
    let is_too_low = tally.lowest < tally.bounds.low().into();
    let example = if is_too_low { tally.lowest } else { tally.highest };
    (tally.outside > 0).then_some(Fault::OutOfRange { count: tally.outside, example })
}

fn stuck(tally: &Tally) -> Option<Fault> {
    (tally.lowest == tally.highest).then_some(Fault::Stuck(tally.lowest))
}

fn missing_end(tally: &Tally) -> Option<Fault> {
    let draws = tally.draws as f64;
    let share = 1.0 / tally.bounds.width() as f64;
    if (1.0 - share).powf(draws) >= IMPLAUSIBLE {
        return None;
    }
    let ends = [
        (Side::Low, tally.bounds.low(), tally.lowest),
        (Side::High, tally.bounds.high(), tally.highest),
    ];
    let (side, end, _) = ends.into_iter().find(|(_, end, nearest)| i128::from(*end) != *nearest)?;
    Some(Fault::MissingEnd { side, end, expected: draws * share })
}

fn uneven_values(tally: &Tally) -> Option<Fault> {
    let (run, cell) = strangest_run(&tally.bins, &tally.bin_shares())?;
    let first = tally.bin_start(run.start);
    let last = tally.bin_start(run.end) - 1;
    Some(if first == last {
        Fault::UnevenValue(first, cell)
    } else {
        Fault::UnevenValues(first, last, cell)
    })
}

fn uneven_low_bits(tally: &Tally) -> Option<Fault> {
    if !tally.is_wide() {
        return None;
    }
    let (_, cell) = strangest_run(&tally.low_bits, &tally.low_bit_shares())?;
    Some(Fault::UnevenLowBits(cell))
}

fn linked_pairs(tally: &Tally) -> Option<Fault> {
    let pairs = tally.pairs.iter().flatten().sum::<u64>() as f64;
    let shares = tally.zone_shares();
    let zones = runs(&shares, (LEAST_EXPECTED / pairs).sqrt());
    let share_of = |zone: &Range<usize>| shares[zone.clone()].iter().sum::<f64>();
    let mut cells = Vec::new();
    for first in &zones {
        for second in &zones {
            let seen = tally.pairs[first.clone()].iter().flat_map(|row| &row[second.clone()]).sum();
            cells.push(Cell { seen, expected: pairs * share_of(first) * share_of(second) });
        }
    }
    let cell = cells[strangest(&cells)?];
    Some(Fault::LinkedPairs(cell))
}

/// The run of counts that strays furthest, if luck does not explain the counts.
fn strangest_run(counts: &[u64], shares: &[f64]) -> Option<(Range<usize>, Cell)> {
    let draws = counts.iter().sum::<u64>() as f64;
    let runs = runs(shares, LEAST_EXPECTED / draws);
    let cell_of = |run: &Range<usize>| Cell {
        seen: counts[run.clone()].iter().sum(),
        expected: draws * shares[run.clone()].iter().sum::<f64>(),
    };
    let cells: Vec<Cell> = runs.iter().map(cell_of).collect();
    strangest(&cells).map(|index| (runs[index].clone(), cells[index]))
}

fn strangest(cells: &[Cell]) -> Option<usize> {
    if chance_of(cells) >= IMPLAUSIBLE {
        return None;
    }
    (0..cells.len())
        .max_by(|&a, &b| cells[a].chi_square_term().total_cmp(&cells[b].chi_square_term()))
}
