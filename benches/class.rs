//! How long a board takes to read 1,000 results, and what its frame costs beside one of 30.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/hunch/support/driver.rs"]
mod driver;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/hunch/programs/class/pupils.rs"]
mod pupils;

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use driver::Player;

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// From the press of Add until the board is drawn.
fn board_of(address: &str, text: &str, results: usize) -> (Player, Duration) {
    let mut teacher = Player::at(address);
    teacher.activate("Collect").activate("Add results").replace_text(text);
    let time = timed(|| _ = teacher.activate("Add"));
    teacher.settle().sees(&format!("Handed in: {results}")).activate("Discuss").settle();
    (teacher, time)
}

/// Results of Balloons 2 to 4, by pupils who each make jumps of their own.
fn puzzle_results(count: usize) -> Vec<String> {
    use hunch::unstable::{Attempt, HOSTS, HelpPolicy, Level, Move};
    let mut attempts: Vec<_> = Level::all_of(&HOSTS[0])
        .skip(1)
        .take(3)
        .map(|level| Attempt::new(level, HelpPolicy::Free))
        .collect();
    let play = |pupil: usize| {
        let moves = |attempt: &mut Attempt| {
            attempt.begin_again(HelpPolicy::Free);
            while attempt.ending().is_none() {
                let possible = attempt.board().possible();
                let place = (pupil / (attempt.turns().len() * 6 + 1)) % possible.len().div_ceil(2);
                attempt.play(Move::Guess(possible[place])).unwrap();
            }
            attempt.moves().map(Move::number).collect()
        };
        let rounds: Vec<_> = attempts.iter_mut().map(moves).collect();
        pupils::link((2, false, "K7M", &[1, 2, 3]), &format!("P{pupil}"), &rounds)
    };
    (0..count).map(play).collect()
}

fn main() {
    let address = format!("#board/{}", pupils::CODE);
    let mut boards = [30, 1000].map(|size| board_of(&address, &pupils::crowd(size), size));
    println!("1,000 results of two matches, read and shown: {:.0?}", boards[1].1);
    let puzzles = puzzle_results(1000);
    let (_, time) = board_of(&puzzles[0], &puzzles.join("\n"), 1000);
    println!("1,000 results of three puzzles, read and shown: {time:.0?}");

    for (chart, steps) in [("first guesses", 1), ("second guesses", 2), ("wins against skill", 4)] {
        for (teacher, _) in &mut boards {
            (0..steps).for_each(|_| _ = teacher.press(Key::ArrowRight));
        }
        let [few, many] = median_frames(&mut boards);
        let ratio = many.div_duration_f64(few);
        println!("A frame of {chart} with 30 results: {few:.2?}");
        println!("With 1,000: {many:.2?}, {ratio:.2} times that");
    }
}

/// The boards take turns, so that a busy moment of the machine falls on both.
fn median_frames(boards: &mut [(Player, Duration); 2]) -> [Duration; 2] {
    let frames = (0..300)
        .map(|_| boards.each_mut().map(|(teacher, _)| timed(|| teacher.app.update())).into());
    let (few, many): (Vec<_>, Vec<_>) = frames.unzip();
    [few, many].map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}
