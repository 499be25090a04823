//! The sound generator, and eight with mistakes that programmers really make.

use rand::Rng;
use rand::rngs::ChaCha12Rng;

use crate::common::random::{Bounds, draw_between, random_int_from_text};

/// A way to draw a random integer. The frame must fail all but the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Generator {
    /// [`random_int`](crate::random_int).
    Sound,
    /// Leaves out high.
    NeverHigh,
    /// Can give high + 1.
    Overshoot,
    /// Rounds a float, so each end gets half its share.
    RoundedEnds,
    /// Takes 64 bits modulo the width.
    ModuloBias,
    /// Truncates a float, so negative ranges go wrong.
    TowardZero,
    /// Stretches 53 bits over a wider range.
    FloatPrecision,
    /// Always gives the middle.
    Constant,
    /// Cycles through the range.
    Counter,
}

impl Generator {
    /// Every generator, the sound one first.
    pub const ALL: &[Self] = &[
        Self::Sound,
        Self::NeverHigh,
        Self::Overshoot,
        Self::RoundedEnds,
        Self::ModuloBias,
        Self::TowardZero,
        Self::FloatPrecision,
        Self::Constant,
        Self::Counter,
    ];

    /// Its name after `--generator`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::NeverHigh => "never-high",
            Self::Overshoot => "overshoot",
            Self::RoundedEnds => "rounded-ends",
            Self::ModuloBias => "modulo-bias",
            Self::TowardZero => "toward-zero",
            Self::FloatPrecision => "float-precision",
            Self::Constant => "constant",
            Self::Counter => "counter",
        }
    }
}

/// What the frame tests.
pub trait Subject: Send + Sync {
    /// Wider than `i64`, so that a result just past its ends is seen for what it is.
    fn draw(&mut self, bounds: Bounds) -> i128;

    fn refuses(&mut self, low: &str, high: &str) -> bool;
}

/// A [`Generator`] at work.
pub struct Source {
    generator: Generator,
    rng: ChaCha12Rng,
    calls: u128,
}

impl Source {
    pub fn new(generator: Generator, rng: ChaCha12Rng) -> Self {
        Self { generator, rng, calls: 0 }
    }

    /// From 0 up to but not including 1, like the `random()` of most languages.
    fn float(&mut self) -> f64 {
        (self.rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl Subject for Source {
    fn draw(&mut self, bounds: Bounds) -> i128 {
        let low = bounds.low();
        let high = bounds.high();
        let width = bounds.width();
        let above_low = |offset: u128| i128::from(low) + offset as i128;
        self.calls += 1;
        match self.generator {
            Generator::Sound => draw_between(&mut self.rng, low, high).into(),
            Generator::NeverHigh => draw_between(&mut self.rng, low, high - 1).into(),
            Generator::Overshoot => above_low((self.float() * (width + 1) as f64) as u128),
            Generator::RoundedEnds => {
                above_low((self.float() * (width - 1) as f64).round() as u128)
            }
            Generator::ModuloBias => above_low(u128::from(self.rng.next_u64()) % width),
            Generator::TowardZero => (low as f64 + self.float() * width as f64) as i128,
            Generator::FloatPrecision => above_low((self.float() * width as f64) as u128),
            Generator::Constant => above_low(width / 2),
            Generator::Counter => above_low((self.calls - 1) % width),
        }
    }

    fn refuses(&mut self, low: &str, high: &str) -> bool {
        random_int_from_text(&mut self.rng, low, high).is_err()
    }
}
