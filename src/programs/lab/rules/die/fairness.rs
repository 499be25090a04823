//! Is this die fair? The verdict on how often each face came up.

use serde::Serialize;

use super::sums::Model;
use crate::programs::lab::rules::chi_square::{Cell, chance_beyond, statistic_at};

/// Under this many throws for each face, the chi-square curve is a poor guide.
pub const THROWS_A_FACE: u64 = 5;
pub const SUSPECT: f64 = 0.01;
const UNFAIR: f64 = 0.0001;

/// How fair a die looks, ordered from the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Verdict {
    #[serde(rename = "too few")]
    TooFew,
    #[serde(rename = "looks fair")]
    LooksFair,
    #[serde(rename = "suspect")]
    Suspect,
    #[serde(rename = "unfair")]
    Unfair,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fairness {
    pub counts: Vec<u64>,
    pub throws: u64,
    /// `None` if there are too few throws.
    pub chi_square: Option<f64>,
    /// The p-value: the chance that a fair die is at least this uneven, before any correction.
    pub chance: Option<f64>,
    pub verdict: Verdict,
    pub model: Model,
    /// How many dice were judged together, including this one.
    pub dice: usize,
}

impl Fairness {
    pub fn of(counts: &[u64], model: &Model) -> Self {
        let throws = counts.iter().fold(0, |sum: u64, count| sum.saturating_add(*count));
        let mut die = Self {
            counts: counts.into(),
            throws,
            chi_square: None,
            chance: None,
            verdict: Verdict::TooFew,
            model: model.clone(),
            dice: 1,
        };
        if throws >= die.fewest_throws() {
            let all_ways = model.all_ways() as f64;
            let cell = |(&seen, &ways): (&u64, &u64)| Cell {
                seen,
                expected: throws as f64 * ways as f64 / all_ways,
            };
            let statistic =
                counts.iter().zip(&model.ways).map(cell).map(Cell::chi_square_term).sum();
            die.chi_square = Some(statistic);
            die.chance = Some(chance_beyond(statistic, die.freedom()));
            die.verdict = verdict_on(die.chance);
        }
        die
    }

    /// Judges many dice, so that none is accused just because there are many. `unlisted` more were
    /// judged with them, and were more even.
    pub fn of_each(each: Vec<Self>, unlisted: usize) -> Vec<Self> {
        let chances: Vec<_> = each.iter().map(|die| die.chance).collect();
        let dice = chances.iter().flatten().count() + unlisted;
        let corrected = |(die, chance)| Self { verdict: verdict_on(chance), dice, ..die };
        each.into_iter().zip(holm(&chances, unlisted)).map(corrected).collect()
    }

    /// Whether the die looks fair only because it is one of many.
    pub fn is_excused(&self) -> bool {
        self.verdict == Verdict::LooksFair && verdict_on(self.chance) > self.verdict
    }

    pub fn expected(&self, place: usize) -> f64 {
        self.throws as f64 * self.model.ways[place] as f64 / self.model.all_ways() as f64
    }

    /// The place of the face whose count is furthest from fair. Of two, the one that came up more.
    pub fn furthest_off(&self) -> usize {
        let all_ways = u128::from(self.model.all_ways());
        let key = |at: &usize| {
            let count = self.counts[*at];
            let fair = u128::from(self.throws) * u128::from(self.model.ways[*at]);
            ((u128::from(count) * all_ways).abs_diff(fair), count)
        };
        (0..self.counts.len()).max_by_key(key).unwrap_or(0)
    }

    pub fn fewest_throws(&self) -> u64 {
        THROWS_A_FACE * self.model.all_ways()
    }

    /// By what share of its due one face could be off, and the die still look fair half the time.
    pub fn could_hide(&self) -> f64 {
        (self.excess_at(SUSPECT) * self.freedom() as f64 / self.throws as f64).sqrt()
    }

    /// How many more throws would show the die unfair, if it is as uneven as it seems.
    pub fn throws_to_settle(&self) -> f64 {
        let excess = self.chi_square.unwrap_or_default() - self.freedom() as f64;
        let more = self.throws as f64 * (self.excess_at(UNFAIR) / excess - 1.0);
        more.max(self.fewest_throws() as f64)
    }

    /// The counts between which every face of a fair die stays, about 99 times in 100.
    pub fn bands(&self) -> impl Iterator<Item = (f64, f64)> {
        // A coin's two faces stray together.
        let chances = if self.freedom() == 1 { 1 } else { self.counts.len() };
        let statistic = statistic_at(SUSPECT / chances as f64, 1);
        (0..self.counts.len()).map(move |place| {
            let expected = self.expected(place);
            let variance = expected * (1.0 - expected / self.throws.max(1) as f64);
            let reach = (statistic * variance).sqrt();
            ((expected - reach).max(0.0), expected + reach)
        })
    }

    fn freedom(&self) -> usize {
        self.counts.len() - 1
    }

    /// How far chi-square must pass its usual value for the corrected chance to fall this low.
    fn excess_at(&self, chance: f64) -> f64 {
        statistic_at(chance / self.dice.max(1) as f64, self.freedom()) - self.freedom() as f64
    }
}

fn verdict_on(chance: Option<f64>) -> Verdict {
    match chance {
        None => Verdict::TooFew,
        Some(..UNFAIR) => Verdict::Unfair,
        Some(..SUSPECT) => Verdict::Suspect,
        Some(_) => Verdict::LooksFair,
    }
}

/// Holm's correction: the smallest of n chances counts n times, the next n − 1 times, and so on.
pub fn holm(chances: &[Option<f64>], unlisted: usize) -> Vec<Option<f64>> {
    let known = chances.iter().enumerate().filter_map(|(at, chance)| Some((at, (*chance)?)));
    let mut ranked: Vec<_> = known.collect();
    ranked.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut corrected = vec![None; chances.len()];
    let mut highest = 0.0_f64;
    for (rank, (at, chance)) in ranked.iter().enumerate() {
        highest = highest.max(chance * (ranked.len() + unlisted - rank) as f64);
        corrected[*at] = Some(highest.min(1.0));
    }
    corrected
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::code::GameCode;
    use crate::common::random::draw_between;

    fn of(counts: &[u64]) -> Fairness {
        Fairness::of(counts, &Model::one_die(counts.len()))
    }

    #[test]
    fn known_counts_have_their_figures() {
        let known = [
            ([8, 12, 9, 11, 10, 10], 1.0, 0.9626, Verdict::LooksFair),
            ([4, 8, 9, 8, 10, 21], 16.6, 0.005324, Verdict::Suspect),
            ([260, 260, 260, 260, 260, 380], 42.857, 3.950e-8, Verdict::Unfair),
            ([3246, 3449, 2897, 2841, 3635, 3932], 270.96, 1.744e-56, Verdict::Unfair),
        ];
        for (counts, chi_square, chance, verdict) in known {
            let die = of(&counts);
            assert!((die.chi_square.unwrap() / chi_square - 1.0).abs() < 2e-5, "{die:?}");
            assert!((die.chance.unwrap() / chance - 1.0).abs() < 3e-4, "{die:?}");
            assert_eq!(die.verdict, verdict);
        }
    }

    #[test]
    fn a_verdict_needs_five_throws_a_face() {
        assert_eq!(of(&[0, 0, 0, 0, 0, 29]).verdict, Verdict::TooFew);
        assert_eq!(of(&[0, 0, 0, 0, 0, 30]).verdict, Verdict::Unfair);
        assert_eq!(of(&[0, 0]).chance, None);
    }

    #[test]
    fn the_throws_that_it_asks_for_would_settle_it() {
        let counts = [4, 8, 9, 8, 10, 21];
        let more = of(&counts).throws_to_settle();
        assert!((40.0..60.0).contains(&more), "{more}");
        assert_eq!(of(&counts.map(|count| count * 2)).verdict, Verdict::Unfair);
    }

    #[test]
    fn holm_counts_each_chance_by_its_rank_and_keeps_their_order() {
        let chances = [Some(0.25), None, Some(0.0625), Some(0.078125), Some(0.75)];
        assert_eq!(holm(&chances, 0), [Some(0.5), None, Some(0.25), Some(0.25), Some(0.75)]);
    }

    #[test]
    fn a_class_of_fair_dice_is_rarely_accused_and_a_loaded_one_always() {
        let mut rng = GameCode::new("classes").unwrap().rng();
        let mut accused = 0;
        // One draw holds twenty throws.
        let mut throw_sixty = || {
            let mut counts = [0; 6];
            for _ in 0..3 {
                let draw = draw_between(&mut rng, 0, 6_i64.pow(20) - 1);
                (0..20).for_each(|place| counts[(draw / 6_i64.pow(place) % 6) as usize] += 1);
            }
            counts
        };
        let judge = |class: &[[u64; 6]]| {
            Fairness::of_each(class.iter().map(|counts| of(counts)).collect(), 0)
        };
        for number in 0..10_000 {
            let mut class: Vec<_> = (0..28).map(|_| throw_sixty()).collect();
            accused += u32::from(judge(&class).iter().any(|die| die.verdict >= Verdict::Suspect));
            class[number % 28] = [2, 2, 2, 2, 3, 49];
            assert_eq!(judge(&class)[number % 28].verdict, Verdict::Unfair);
        }
        println!("{accused} of 10000");
        assert!((50..=150).contains(&accused), "{accused}");
    }
}
