//! Whether skill has changed, over the lessons of one topic. One lesson is mostly noise, so the
//! earlier half of them is pooled and set against the later half.

use crate::programs::class::rules::scoring::skill::Skill;

/// Two lessons to each half.
pub const FEWEST_LESSONS: usize = 4;
const STANDARD_ERRORS: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Comparison {
    pub earlier: Skill,
    pub later: Skill,
    /// The variance of the difference between them.
    variance: f64,
}

fn share(skill: Skill) -> f64 {
    skill.share().unwrap_or_default()
}

fn pooled(lessons: &[Skill]) -> Skill {
    lessons.iter().copied().sum()
}

fn halves(lessons: &[Skill]) -> Option<[&[Skill]; 2]> {
    (lessons.len() >= FEWEST_LESSONS).then(|| lessons.split_at(lessons.len() / 2).into())
}

/// How many times more these pupils vary from lesson to lesson than steady players would: children
/// have good days and bad ones. It is 1 at least.
pub fn dispersion(pupils: &[Vec<Skill>]) -> f64 {
    let mut sum = 0.0;
    let mut degrees_of_freedom = 0;
    for half in pupils.iter().filter_map(|lessons| halves(lessons)).flatten() {
        let all = pooled(half);
        for &lesson in half {
            sum += (share(lesson) - share(all)).powi(2) / lesson.variance(all).max(1e-3);
        }
        degrees_of_freedom += half.len() - 1;
    }
    (sum / degrees_of_freedom as f64).max(1.0)
}

impl Comparison {
    /// `None` if the pupil has played too few lessons.
    pub fn of_pupil(lessons: &[Skill], dispersion: f64) -> Option<Self> {
        let [earlier, later] = halves(lessons)?.map(pooled);
        // The question is whether one steady player could have played both halves.
        let unchanged = earlier + later;
        let variance = (earlier.variance(unchanged) + later.variance(unchanged)) * dispersion;
        Some(Self { earlier, later, variance })
    }

    /// Sets the same pupils against themselves, so that who was away makes no change. `lessons` are
    /// the whole class's: how they vary within a half is noise that all the pupils share.
    pub fn of_class(pupils: &[Self], lessons: &[Skill]) -> Option<Self> {
        if pupils.is_empty() {
            return None;
        }
        let variance_of_mean = |half: &[Skill]| {
            let mean = share(pooled(half));
            let squares: f64 = half.iter().map(|&lesson| (share(lesson) - mean).powi(2)).sum();
            squares / (half.len() * (half.len() - 1)) as f64
        };
        let shared: f64 = halves(lessons)?.map(variance_of_mean).iter().sum();
        let own: f64 = pupils.iter().map(|pupil| pupil.variance).sum();
        Some(Self {
            earlier: pupils.iter().map(|pupil| pupil.earlier).sum(),
            later: pupils.iter().map(|pupil| pupil.later).sum(),
            variance: shared + own / pupils.len().pow(2) as f64,
        })
    }

    /// The size of the change, in standard errors.
    pub fn strength(&self) -> f64 {
        (share(self.later) - share(self.earlier)).abs() / self.variance.max(1e-6).sqrt()
    }

    /// Each topic that is compared is one more chance of a fluke, so with more than one the bar
    /// rises, enough to keep flukes as rare as with one.
    pub fn is_clear(&self, topics: usize) -> bool {
        self.strength().powi(2) > STANDARD_ERRORS.powi(2) + 2.0 * (topics as f64).ln()
    }
}
