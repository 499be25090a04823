//! A teacher's year in one save: its size, how long it and a term take to open, and what it adds
//! to a pupil's guess.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/hunch/support/driver.rs"]
mod driver;
#[path = "../tests/hunch/saving/year/school.rs"]
mod school;
mod timing;

use std::time::Duration;

use driver::Player;
use hunch::Headless;
use hunch::unstable::BROWSER_QUOTA;
use school::{CLASSES, LESSONS, PUPILS};
use tempfile::TempDir;
use timing::timed;

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// From the press of a class's name until its term is drawn. Each class is opened once.
fn open_terms(folder: &TempDir) -> Vec<Duration> {
    let open = |class: &str| {
        let mut teacher = Player::of(Headless::at("#board").saving_in(folder));
        teacher.settle();
        let (_, time) = timed(|| _ = teacher.activate(class));
        teacher.sees("Whole class");
        time
    };
    CLASSES.map(open).into()
}

/// From Enter until the answer is drawn. In turns, so that a busy moment falls on both.
fn guess_in_turns(folders: [&TempDir; 2]) -> [Duration; 2] {
    let mut pupils = folders.map(|folder| school::pupil_at(folder.path()));
    let mut times = [Vec::new(), Vec::new()];
    for guess in 1..=60 {
        for (pupil, times) in pupils.iter_mut().zip(&mut times) {
            pupil.write(&guess.to_string());
            times.push(timed(|| _ = pupil.enter("")).1);
            pupil.sees(&format!("{guess} is too low"));
        }
    }
    times.map(median)
}

fn main() {
    let year = TempDir::new().unwrap();
    school::teach_a_year(year.path());
    let stored = school::characters_stored(year.path());
    let share = 100 * stored / BROWSER_QUOTA;
    println!("{} classes of {PUPILS}, with {LESSONS} lessons each", CLASSES.len());
    println!("Stored, with the good copies: {stored} characters, {share}% of a browser's quota");

    let openings = (0..9).map(|_| timed(|| Headless::at("").saving_in(&year)).1);
    println!("The save opens in {:.1?}", median(openings.collect()));
    let terms = open_terms(&year);
    let slowest = terms.iter().max().copied().unwrap_or_default();
    println!("A term opens in {:.1?}, and the slowest in {slowest:.1?}", median(terms));

    let [empty, full] = guess_in_turns([&TempDir::new().unwrap(), &year]);
    println!("A pupil's guess, saved and answered, on an empty device: {empty:.2?}");
    println!("With the year: {full:.2?}, {:.2} times that", full.div_duration_f64(empty));
}
