//! The stars that a skill is expected to bring.

use super::play::after;
use crate::programs::puzzles::hosts::HOSTS;

#[test]
fn best_play_earns_every_star_and_play_at_random_fewer() {
    for host in HOSTS {
        let stars = after(&format!("{}-8", host.name), &[]).expected_stars(&[0.0, 0.75, 1.0]);
        assert!(stars[0] < stars[1] && stars[1] < stars[2], "{}: {stars:?}", host.name);
        assert_eq!(stars[2], 3.0, "{}", host.name);
    }
}

#[test]
fn the_mean_is_near_that_of_every_attempt_at_random() {
    fn exact(moves: &[i64]) -> f64 {
        let attempt = after("balloons-2", moves);
        if attempt.ending().is_some() {
            return attempt.stars_at_stake().map_or(0.0, |stars| stars.count().into());
        }
        let possible = attempt.board().possible();
        let stars = possible.iter().map(|&guess| exact(&[moves, &[guess]].concat()));
        stars.sum::<f64>() / possible.len() as f64
    }
    let mean = after("balloons-2", &[]).expected_stars(&[0.0])[0];
    assert!((mean - exact(&[])).abs() < 0.2, "{mean} against {}", exact(&[]));
}
