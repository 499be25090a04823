//! The draws that hosts share when they make up a recipe.

use std::ops::RangeInclusive;

use rand::Rng;

use crate::common::random::draw_between;

/// How far a size may stray from the one that suits the grade, in hundredths of its range.
const SPREAD: i64 = 25;

/// Draws a size in `range`. A higher grade tends to a larger one.
pub fn draw_size(rng: &mut impl Rng, grade: u8, range: RangeInclusive<u8>) -> u8 {
    let share = (i64::from(grade) + draw_between(rng, -SPREAD, SPREAD)).clamp(0, 100);
    let width = i64::from(range.end() - range.start());
    range.start() + ((share * width + 50) / 100) as u8
}

pub fn draw_in(rng: &mut impl Rng, range: RangeInclusive<u8>) -> u8 {
    draw_between(rng, (*range.start()).into(), (*range.end()).into()) as u8
}

pub fn one_time_in(rng: &mut impl Rng, times: u8) -> bool {
    draw_in(rng, 1..=times) == 1
}

/// Draws `count` different items, which keep their order.
pub fn draw_some<T>(rng: &mut impl Rng, mut items: Vec<T>, count: u8) -> Vec<T> {
    while items.len() > count.into() {
        items.remove(draw_between(rng, 0, items.len() as i64 - 1) as usize);
    }
    items
}
