//! What a frame costs with no rendering, and how that changes as a game grows.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/hunch/support/driver.rs"]
mod driver;

use std::time::{Duration, Instant};

use driver::Player;
use hunch::Headless;

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn time_frame(player: &mut Player) -> Duration {
    let start = Instant::now();
    player.app.update();
    start.elapsed()
}

/// At the report, after so many matches of one guess.
fn at_report(headless: Headless, matches: usize) -> Player {
    let mut player = Player::of(headless);
    player.write("\n1\t1000\t1\n5\n\n");
    (1..matches).for_each(|_| _ = player.write("\n5\n\n"));
    player.settle().sees(&format!("Match {matches}:"));
    player
}

/// The frame that takes a guess, saves, and draws the result.
fn guess_frame(player: &mut Player) -> f64 {
    let time_guess = |_| {
        let time = time_frame(player.write("\n5").send_text("\n").frames(1));
        player.sees("has been recorded").enter("");
        time
    };
    median((0..21).map(time_guess).collect())
}

fn main() {
    let mut player = Player::at("#classic/test");
    player.write("7").settle().send_text("\n").frames(1);
    let frames = (1..10).find(|_| player.frames(1).text().contains("too high")).unwrap();
    println!("Frames from the one that takes a key to the one that shows its result: {frames}");

    let mut players = [10, 10_000].map(|matches| at_report(Headless::at("#custom"), matches));
    // In turns, so that a busy moment of the machine falls on both.
    let times = (0..1000).map(|_| players.each_mut().map(time_frame).into());
    let (short, long) = times.unzip();
    let short = median(short);
    let long = median(long);
    println!("A frame with a report of 10 matches: {short:.2} ms");
    println!(
        "A frame with a report of 10,000 matches: {long:.2} ms, {:.2} times that",
        long / short
    );
    println!("A guess in match 10,000, saved to memory: {:.2} ms", guess_frame(&mut players[1]));

    // The history is full after 200 matches, so the save is then as large as it gets.
    let folder = tempfile::tempdir().unwrap();
    let on_disk = || Headless::at("#custom").saving_in(&folder);
    at_report(on_disk(), 250).write("n");
    println!(
        "A guess with a full history, saved to disk: {:.2} ms",
        guess_frame(&mut at_report(on_disk(), 1))
    );
}
