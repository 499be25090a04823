//! Deals the list of days: `cargo run --release --example deal_days`. It made `assets/days.txt`,
//! which is released and stays as it is, even if the dealer changes.

use hunch::unstable::{HOSTS, deal_weeks};
use hunch::{CodeError, GameCode};

const WEEKS: usize = 158;

fn main() -> Result<(), CodeError> {
    for recipe in deal_weeks(HOSTS, WEEKS, &mut GameCode::new("days")?.rng()) {
        println!("{recipe}");
    }
    Ok(())
}
