//! A teacher's year: five classes of 32, with 40 lessons each. Simulated pupils play every lesson,
//! and their results are pasted into the real board.

use std::fs;
use std::path::Path;

use hunch::Headless;
use hunch::unstable::{self, Assignment, Judge, Record, Round};
use jiff::ToSpan;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::driver::Player;

pub const CLASSES: [&str; 5] = ["Class 4A", "Class 4B", "Class 5A", "Class 5B", "Class 6A"];
pub const PUPILS: usize = 32;
pub const LESSONS: usize = 40;

const FIRST_NAMES: [&str; 8] =
    ["Amelia", "Mohammed", "Zoë", "Oliver", "Priya", "Sebastian", "Оксана", "Chloe"];
const LAST_NAMES: [&str; 4] = ["Khan", "Williams", "O'Brien", "García"];

/// The title, the entry and the choices of each lesson. They come round in turn.
const PLANS: [(&str, &str, &[&str]); 5] = [
    ("Halving", "custom", &["1", "100", "7", "3"]),
    ("Luck or skill?", "classic", &["5"]),
    ("Our own puzzles", "puzzles", &["balloons/21/2", "echo/9", "toll/3-1-4-1-5"]),
    ("Halving below zero", "custom", &["-50", "50", "7", "3"]),
    ("Fox and Toll", "puzzles", &["fox/ef-fg-gh", "toll/1-5-1-2", "balloons-2"]),
];

fn name(pupil: usize) -> String {
    let first = FIRST_NAMES[pupil % FIRST_NAMES.len()];
    format!("{first} {}", LAST_NAMES[pupil / FIRST_NAMES.len()])
}

/// Plays a round to its end. `care` is the chance of a best move, and any other is near to one.
fn play(judge: &mut dyn Judge, care: f64, rng: &mut ChaCha8Rng) -> Round {
    let mut round = Round::default();
    while judge.replay(&round).is_none() {
        let best = judge.best_after(&round.moves).choose(rng).map(|run| *run.start());
        let slip = if rng.random_bool(care) { 0 } else { rng.random_range(-8..=8) };
        round.moves.push(best.unwrap_or(1) + slip);
        if judge.rate(&round).is_none() {
            round.moves.pop();
        }
    }
    round
}

/// The link that each pupil of a class hands in.
fn results(game: &Assignment, rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut judges = unstable::judges(game);
    let result = |pupil: usize| {
        let care = 0.2 + 0.7 * pupil as f64 / PUPILS as f64;
        let rounds: Vec<_> = judges.iter_mut().map(|judge| play(&mut **judge, care, rng)).collect();
        let revision = rounds.iter().map(|round| round.moves.len() as u32).sum();
        let record = Record { revision, ..Record::new(game.clone(), name(pupil), rounds, rng) };
        format!("#result/{}", record.write())
    };
    (0..PUPILS).map(result).collect()
}

/// Starts a save in `folder` that has these class lists and boards.
fn start_save(folder: &Path, teaching: Value) {
    Headless::at("#classic/start").saving_in(folder).terminal("1\n").unwrap();
    let path = folder.join("save.json");
    let mut save: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    save["teaching"] = teaching;
    save["checksum"] = Value::Null;
    fs::write(path, save.to_string()).unwrap();
    fs::remove_file(folder.join("last-good.json")).unwrap();
}

/// Fills the save in `folder` with the whole year.
pub fn teach_a_year(folder: &Path) {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut lists = Vec::new();
    let mut boards: Vec<Value> = Vec::new();
    let mut pastes = Vec::new();
    for class in CLASSES {
        let pupil = |at| json!({"id": rng.random::<u32>(), "name": name(at), "spellings": []});
        lists.push(json!({"name": class, "pupils": (0..PUPILS).map(pupil).collect::<Vec<_>>()}));
        let mut links = Vec::new();
        for (week, (title, entry, choices)) in PLANS.iter().cycle().take(LESSONS).enumerate() {
            let games =
                std::iter::repeat_with(|| unstable::class_game(entry, choices, rng).unwrap());
            let is_new = |code: &String| boards.iter().all(|board| board["code"] != *code);
            let (game, code) = { games }.find(|(_, code)| is_new(code)).unwrap();
            let made = jiff::civil::date(2026, 9, 7) + (week as i64).weeks();
            boards.push(json!({"code": code, "title": title, "made": made, "class": class,
                "results": [], "unread": []}));
            links.extend(results(&game, rng));
        }
        pastes.push(links.join("\n"));
    }
    start_save(folder, json!({"class_lists": lists, "boards": boards}));
    let address = format!("#board/{}", boards[0]["code"].as_str().unwrap());
    let mut teacher = Player::of(Headless::at(&address).saving_in(folder));
    teacher.activate("Collect");
    for links in pastes {
        teacher.activate("Add results").replace_text(&links).activate("Add");
    }
    let saved: Value =
        serde_json::from_slice(&fs::read(folder.join("teaching.json")).unwrap()).unwrap();
    let boards = saved["teaching"]["boards"].as_array().unwrap();
    let results = boards.iter().map(|board| board["results"].as_array().unwrap().len());
    assert_eq!(results.sum::<usize>(), CLASSES.len() * LESSONS * PUPILS);
}

/// All that a browser would hold for the save in `folder`, as it counts it.
pub fn characters_stored(folder: &Path) -> usize {
    let text =
        |file: std::io::Result<fs::DirEntry>| fs::read_to_string(file.unwrap().path()).unwrap();
    fs::read_dir(folder).unwrap().map(|file| text(file).encode_utf16().count()).sum()
}

/// A pupil who has joined a class game with many guesses, in which any small number is too low.
pub fn pupil_at(folder: &Path) -> Player {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (_, code) = unstable::class_game("custom", &["1", "1000000000", "64", "1"], rng).unwrap();
    let mut pupil = Player::of(Headless::at(&format!("#class/{code}")).saving_in(folder));
    pupil.enter("Ann").sees("guesses left");
    pupil
}
