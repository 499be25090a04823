//! Fuzzes the readers of class codes and results, and all that is done with what they accept.
//! Most inputs get a true checksum, as a stranger's would, or none would get past it.
//! `HUNCH_FUZZ_CASES=100000 cargo test --lib fuzz -- --nocapture` makes a long run.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use data_encoding::BASE32_DNSSEC as BASE32;
use jiff::civil::Date;
use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};

use crate::common::assignment::{Assignment, Round};
use crate::common::text::printable;
use crate::programs::CATALOGUE;
use crate::programs::class::flow::board::discuss::illustration::Illustration;
use crate::programs::class::flow::board::review::Games;
use crate::programs::class::flow::board::standings;
use crate::programs::class::flow::reading::{self, ClassLink};
use crate::programs::class::flow::ready::Figure;
use crate::programs::class::rules::chart::step;
use crate::programs::class::rules::chart::turn::Chart;
use crate::programs::class::rules::export;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::formats::record::{HEAD_LENGTH, Record};
use crate::programs::class::rules::formats::title::LONGEST_TITLE;
use crate::programs::class::rules::pasted::finding;
use crate::shell::launch::address;

type Rng = ChaCha12Rng;

/// Numbers of the formats, from `docs/classes.md`.
const PUZZLES: u8 = 2;
const LISTED_DAY: u64 = 128;
const RECIPE: RangeInclusive<u64> = 129..=136;

fn any_number(rng: &mut Rng) -> u64 {
    const EDGES: [u64; 9] =
        [10, 11, 100, 101, 1_999_999_999, 2_000_000_000, 120_260_131, 1 << 63, u64::MAX];
    match rng.random_range(0..10) {
        0 => *EDGES.choose(rng).unwrap(),
        1 => rng.random::<u64>() >> rng.random_range(0..64),
        2..5 => rng.random_range(0..50),
        _ => rng.random_range(0..5),
    }
}

/// One to three puzzles of any sort, whose numbers now and then have a slip in them.
fn any_puzzles(rng: &mut Rng) -> Vec<u64> {
    const RECIPES: [&str; 8] = [
        "balloons/10/2",
        "warmer/9/not-2-7",
        "echo/6",
        "fibber/4",
        "digits/2/4/given-12.0.1",
        "clues/8/even-prime-multiple3-has1",
        "fox/ab-bc-c2g-gk",
        "toll/3-1-4-1-5",
    ];
    let read = CATALOGUE.referee(PUZZLES).unwrap().read;
    let mut numbers = Vec::new();
    for _ in 0..rng.random_range(1..=3) {
        let recipe = RECIPES.choose(rng).unwrap().to_string();
        numbers.extend(match rng.random_range(0..3) {
            0 => vec![LISTED_DAY, rng.random_range(0..2000)],
            _ => read(&[recipe], Date::ZERO).unwrap(),
        });
    }
    if rng.random_bool(0.4) {
        *numbers.choose_mut(rng).unwrap() = any_number(rng);
    }
    numbers
}

fn any_game(rng: &mut Rng) -> Assignment {
    let kind = *[0, 1, PUZZLES, PUZZLES, 3].choose(rng).unwrap();
    let usual = [1, 4, 1, 0][usize::from(kind)];
    let numbers = if rng.random_bool(0.9) { usual } else { rng.random_range(0..10) };
    let set_up = match kind {
        PUZZLES if rng.random_bool(0.7) => any_puzzles(rng),
        _ => (0..numbers).map(|_| any_number(rng)).collect(),
    };
    Assignment { kind, code: code::fresh_seed(rng), allows_hints: rng.random_bool(0.8), set_up }
}

fn any_title(rng: &mut Rng) -> String {
    const PIECES: [&str; 12] = [
        "5b", " ", "/", "%ff", "?a=", "#result/", "Ї", "😀", "\u{1b}", "\u{202E}", "{ $x }", "<b>",
    ];
    (0..rng.random_range(0..40)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// A random result, mostly of legal moves that go on until each round ends.
fn any_record(rng: &mut Rng) -> Record {
    let game = any_game(rng);
    // A random move in a puzzle is seldom legal, so half the players make none.
    let share_of_best = if rng.random() { 1.0 } else { 0.6 };
    let mut rounds = Vec::new();
    for judge in &mut reading::judges(&game, CATALOGUE) {
        let mut round = Round { moves: Vec::new(), was_helped: rng.random_bool(0.1) };
        let line = judge.number_line().unwrap_or(-6..=20);
        while judge.replay(&round).is_none() && round.moves.len() < 12 {
            let best = rng
                .random_bool(share_of_best)
                .then(|| judge.best_after(&round.moves).pop())
                .flatten();
            let played = rng.random_range(best.unwrap_or(line.clone()));
            round.moves.push(if rng.random_bool(0.01) { any_number(rng) as i64 } else { played });
        }
        rounds.push(round);
    }
    let name = *["Zoë", "=1+1", "{ $name }", "\u{1b}[2J", "", " ", "李"].choose(rng).unwrap();
    if rng.random_bool(0.3) {
        rounds.truncate(rng.random_range(0..=rounds.len()));
        rounds.last_mut().and_then(|round| round.moves.pop());
    }
    let name = if rng.random() { name } else { "Sam" };
    let mut record = Record::new(game, name.into(), rounds, rng);
    record.mark.take_if(|_| rng.random_bool(0.3));
    record.revision = any_number(rng) as u32;
    record.titled(rng.random_bool(0.3).then(|| any_title(rng)).as_deref())
}

/// The same result with some bytes changed, and a checksum and a length that fit.
fn forged(text: &str, rng: &mut Rng) -> String {
    let mut bytes = BASE32.decode(&text.as_bytes()[HEAD_LENGTH..]).unwrap();
    bytes.truncate(bytes.len() - 4);
    let at = rng.random_range(0..bytes.len());
    let noise: Vec<u8> = (0..rng.random_range(0..6)).map(|_| any_number(rng) as u8).collect();
    if rng.random_bool(0.3) {
        // An extension: its tag, its length and its bytes.
        bytes.extend([rng.random_range(0..8), noise.len() as u8]);
        bytes.extend(noise);
    } else {
        bytes.splice(at..at + rng.random_range(0..=1), noise);
    }
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    let data = BASE32.encode(&bytes);
    let digit = |shift: usize| char::from_digit((data.len() >> shift) as u32 % 32, 32).unwrap();
    format!("{}{}{}{}{data}", &text[..1], digit(10), digit(5), digit(0))
}

fn garbled(text: &str, rng: &mut Rng) -> String {
    const NOISE: [&str; 10] =
        ["", "é", "\n> ", "=\r\n", "%ff", "#result/", "-", "9", "vvv", "\u{FEFF}"];
    let mut pieces: Vec<_> = text.split_inclusive(|_| true).collect();
    for _ in 0..rng.random_range(1..4) {
        *pieces.choose_mut(rng).unwrap() = NOISE.choose(rng).unwrap();
    }
    pieces[..rng.random_range(0..pieces.len() * 2).min(pieces.len())].concat()
}

/// Shows a result in every way, and says whether it was accepted.
fn show(text: &str) -> bool {
    let Ok(record) = reading::result(text, CATALOGUE) else { return false };
    let mut board = reading::empty_board(&record.game, CATALOGUE);
    let found = finding::find_all(&format!("#result/{text}")).into_iter().flatten();
    assert_eq!(board.add(found.collect()).unwrap().new, 1, "{text}");
    let saved = board.to_saved();
    assert!(saved[0].skill.is_possible(), "{text}");
    assert_eq!(saved[0].record(&board.game), record.clone().titled(None), "{text}");
    assert_eq!(standings::in_words(&board).len(), 2, "{text}");
    let accuracy = board.rows()[0].score.accuracy;
    assert_eq!(accuracy.is_none(), board.rows()[0].score.rounds.is_empty(), "{text}");
    assert!(accuracy.is_none_or(|accuracy| (0.0..=1.0).contains(&accuracy)), "{text}");
    assert!(Illustration::of(Figure::WinsAgainstSkill, &mut board, false).is_some(), "{text}");
    assert!(export::csv(&export::lines(&board), ".").ends_with(b"\r\n"));
    let told = Games::of(&[&record], &mut board.judges).rounds;
    for (played, (_, stories)) in record.rounds.iter().zip(told) {
        assert_eq!(stories[0].moves.len(), played.moves.len(), "{text}");
    }
    let mut dots = 0;
    for shown in step::turns(&board) {
        let figure = Figure::Turn { round: shown.round, turn: shown.turn };
        assert!(Illustration::of(figure, &mut board, true).is_some(), "{text}");
        dots += Chart::of(&mut board, shown, false).dots.len();
    }
    assert_eq!(dots, record.rounds.iter().map(|round| round.moves.len()).sum::<usize>(), "{text}");
    true
}

/// What an accepted result has in it, of the things that the fuzzer must reach.
fn features(text: &str) -> [(&'static str, bool); 7] {
    let record = reading::result(text, CATALOGUE).unwrap();
    let is_puzzles = record.game.kind == PUZZLES;
    let first = record.game.set_up[0];
    let mut bare = Record::new(
        record.game.clone(),
        record.name.clone(),
        record.rounds.clone(),
        &mut Rng::seed_from_u64(0),
    );
    bare.mark = record.mark;
    bare.revision = record.revision;
    [
        ("version 1", record.mark.is_none()),
        ("a mark", record.mark.is_some()),
        ("a revision", record.revision > 0),
        ("an extension", bare != record),
        ("an unfinished game", !reading::is_finished(&record, CATALOGUE)),
        ("a recipe", is_puzzles && RECIPE.contains(&first)),
        ("a listed day", is_puzzles && first == LISTED_DAY),
    ]
}

/// A link opens its game whatever has become of its title, and an undamaged title arrives.
fn open_titled_link(code: &str, rng: &mut Rng) {
    let bare = address::write(&reading::joining_launch(code, "", CATALOGUE));
    let title = any_title(rng);
    let link = address::write(&reading::joining_launch(code, &title, CATALOGUE));
    let title_in = |link: &str| {
        let launch = address::read(&link[1..], CATALOGUE).unwrap_or_else(|_| panic!("{link}"));
        let ClassLink { data, title } = launch.start().unwrap();
        assert_eq!(data, code);
        title.clone()
    };
    let start: String = title.trim().chars().take(LONGEST_TITLE).collect();
    let expected = Some(printable(start.trim())).filter(|title| !title.is_empty());
    assert_eq!(title_in(&format!("{link}?fbclid=a/b")), expected);
    assert!(finding::find_all(&link).is_empty(), "{link}");
    let encoded = link[bare.len()..].strip_prefix('/').filter(|text| !text.is_empty());
    let damaged = title_in(&format!("{bare}/{}", garbled(encoded.unwrap_or("0"), rng)));
    assert!(damaged.is_none_or(|it| it.chars().count() <= LONGEST_TITLE && printable(&it) == it));
}

#[test]
fn no_code_or_result_panics_and_what_is_accepted_can_be_shown() {
    let cases = std::env::var("HUNCH_FUZZ_CASES").map_or(150, |cases| cases.parse().unwrap());
    let rng = &mut Rng::seed_from_u64(cases);
    let mut accepted = 0;
    let mut reached = BTreeMap::<_, u64>::new();
    for _ in 0..cases {
        let record = any_record(rng);
        let text = record.write();
        let code = code::write(&record.game).unwrap();
        for _ in 0..5 {
            let slip = garbled(&code, rng);
            assert!(reading::game(&slip, CATALOGUE).is_err() || code::resembles(&slip), "{slip}");
            let chat = garbled(&format!("see #result/{text}."), rng);
            let mut found = finding::find_all(&chat).into_iter().flatten();
            assert!(
                found.all(|found| found.write() == text || Record::read(&text) == Ok(found)),
                "{chat}"
            );
        }
        let texts = [forged(&text, rng), forged(&text, rng), garbled(&text, rng), text];
        for text in texts.iter().filter(|text| show(text)) {
            accepted += 1;
            for (feature, has_it) in features(text) {
                *reached.entry(feature).or_default() += u64::from(has_it);
            }
        }
        if reading::game(&code, CATALOGUE).is_ok() {
            open_titled_link(&code, rng);
            *reached.entry("a titled link").or_default() += 1;
        }
    }
    println!("{accepted} of {} results were accepted, and reached {reached:#?}", cases * 4);
    assert!(reached.values().all(|&count| count > 0), "{reached:?}");
    assert!(accepted > cases / 10);
}
