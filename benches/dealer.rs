//! How long a deal takes, and how many different puzzles the dealer has.
//!
//! `cargo bench --bench dealer [-- DEALS]`. It fails if a figure is past its limit.

mod timing;

use std::collections::HashSet;
use std::process::ExitCode;
use std::time::Duration;

use hunch::GameCode;
use hunch::unstable::{Dealer, Grade, HOSTS, pick_host};
use timing::timed;

const MEDIAN_LIMIT: Duration = Duration::from_millis(30);
const WORST_LIMIT: Duration = Duration::from_millis(300);
const LEAST_SHARE_DIFFERENT: f64 = 0.8;

fn main() -> ExitCode {
    let deals = std::env::args().find_map(|text| text.parse().ok()).unwrap_or(10_000);
    let rng = &mut GameCode::new("dealer").expect("a short code").rng();
    let hosts: Vec<_> = HOSTS.iter().collect();
    let mut times = Vec::new();
    let mut slowest_draw = Duration::ZERO;
    let mut near = 0;
    let mut different = HashSet::new();
    for grade in (1..=100).cycle().take(deals).map(Grade::clamped) {
        let host = pick_host(&hosts, grade, rng).expect("there are hosts");
        let mut dealer = Dealer::new(host, grade, rng);
        let mut time = Duration::ZERO;
        while !dealer.is_done() {
            let ((), draw) = timed(|| dealer.draw(|_| true));
            slowest_draw = slowest_draw.max(draw);
            time += draw;
        }
        let deal = dealer.finish(|_| true).expect("every recipe is allowed");
        times.push(time);
        near += usize::from(deal.grade.get().abs_diff(grade.get()) <= 3);
        different.insert(deal.solved.recipe().canonical_form());
    }
    times.sort();
    let median = times[deals / 2];
    let worst = times[deals - 1];
    println!("{deals} deals: {} different, {near} within 3 of their grade", different.len());
    println!("median {median:.1?}, worst {worst:.1?}, slowest single draw {slowest_draw:.1?}");

    let is_varied = different.len() as f64 >= deals as f64 * LEAST_SHARE_DIFFERENT;
    let is_fast = median < MEDIAN_LIMIT && worst < WORST_LIMIT;
    if is_varied && is_fast { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
