//! Whole sheets, from their text to their verdict.

use std::io::Cursor;

use rand::rngs::ChaCha12Rng;

use super::die::fairness::Verdict;
use super::die::throws::{Judgement, Throws};
use super::offers::{CheckedReader, Refusal};
use super::reading::{Group, Owner, ReadError, ReadSummary, Request, Sink};
use crate::common::code::GameCode;
use crate::common::random::{Bounds, draw_between, pick};

/// Pupils' names. Most are also words for a total, a heading or a missing number.
const NAMES: [&str; 24] = [
    "Soma",
    "Suma",
    "Media",
    "Total",
    "Sum Yi",
    "Mode",
    "Adam R",
    "Tally",
    "Count",
    "Dia",
    "Data",
    "Tag",
    "Nome",
    "Cara",
    "Nan",
    "Ann",
    "Ben",
    "Zoë",
    "Олена",
    "Іван",
    "Разом",
    "Mean",
    "No",
    "Dado",
];
const TOTAL_LABELS: [&str; 7] = ["Total", "All", "Razem", "Разом", "Σ", "", "Summe"];

fn judge(text: &[u8], request: &Request) -> Result<Judgement, Refusal> {
    let mut reader = CheckedReader::open(Cursor::new(text.to_vec()), request)?;
    let mut throws = Throws::new(request.bounds).unwrap();
    reader.read_more(u64::MAX, &mut throws)?;
    Ok(throws.judge(&reader.reader.summary))
}

fn die() -> Request {
    Request::new(Bounds::new(1, 6).unwrap())
}

/// One draw holds twenty throws.
fn fair_throws(rng: &mut ChaCha12Rng, count: usize) -> Vec<i64> {
    let twenty = |_| {
        let draw = draw_between(rng, 0, 6_i64.pow(20) - 1);
        (0..20).map(move |place| draw / 6_i64.pow(place) % 6 + 1)
    };
    (0..count.div_ceil(20)).flat_map(twenty).take(count).collect()
}

fn counts_of(throws: &[i64]) -> Vec<i64> {
    (1..=6).map(|face| throws.iter().filter(|throw| **throw == face).count() as i64).collect()
}

fn toss(rng: &mut ChaCha12Rng) -> bool {
    draw_between(rng, 0, 1) == 1
}

/// The pupils' names and numbers in some layout, perhaps with totals either way.
fn sheet(rng: &mut ChaCha12Rng, class: &[(&str, Vec<i64>)]) -> Vec<Vec<String>> {
    let layout = *pick(rng, &["rows", "columns", "tally across", "tally down", "long"]);
    if layout == "long" {
        let line = |name: &str, throw: &i64| vec![name.to_owned(), throw.to_string()];
        let lines =
            class.iter().flat_map(|(name, throws)| throws.iter().map(|throw| line(name, throw)));
        return [vec!["Who".into(), "What".into()]].into_iter().chain(lines).collect();
    }
    let is_tally = layout.starts_with("tally");
    let numbers = |throws: &Vec<i64>| if is_tally { counts_of(throws) } else { throws.clone() };
    let mut lines: Vec<_> = class.iter().map(|(name, throws)| (*name, numbers(throws))).collect();
    let length = lines[0].1.len();
    if toss(rng) {
        let sums = (0..length).map(|at| lines.iter().map(|line| line.1[at]).sum()).collect();
        lines.push((*pick(rng, &TOTAL_LABELS), sums));
    }
    let stem = if is_tally { "" } else { *pick(rng, &["", "Throw ", "Rzut "]) };
    let mut heading = vec![pick(rng, &["Name", "Kto", "Хто", ""]).to_string()];
    heading.extend((1..=length).map(|number| format!("{stem}{number}")));
    if toss(rng) {
        heading.push(pick(rng, &TOTAL_LABELS).to_string());
        lines.iter_mut().for_each(|line| line.1.push(line.1.iter().sum()));
    }
    let cells = |(name, numbers): &(&str, Vec<i64>)| {
        [name.to_string()].into_iter().chain(numbers.iter().map(i64::to_string)).collect()
    };
    let mut grid: Vec<Vec<String>> = [heading].into_iter().chain(lines.iter().map(cells)).collect();
    if layout == "columns" || layout == "tally down" {
        grid =
            (0..grid[0].len()).map(|at| grid.iter().map(|row| row[at].clone()).collect()).collect();
    }
    if !is_tally && toss(rng) {
        grid.remove(0);
    }
    grid
}

/// The grid as a file: in UTF-8, or with one byte for each letter.
fn saved(rng: &mut ChaCha12Rng, grid: &[Vec<String>]) -> Vec<u8> {
    let separator = pick(rng, &[",", ";", "\t"]);
    let title = pick(rng, &["", "Class 4B\n", "# dice\n\n"]);
    let lines: String = grid.iter().map(|row| row.join(separator) + "\n").collect();
    let text = format!("{title}{lines}");
    let byte = |symbol: char| if symbol.is_ascii() { symbol as u8 } else { symbol as u8 | 0xC0 };
    if toss(rng) { text.into_bytes() } else { text.chars().map(byte).collect() }
}

#[test]
fn whatever_the_names_and_layout_the_counts_are_right_and_a_loaded_die_is_found() {
    let rng = &mut GameCode::new("sheets").unwrap().rng();
    let usual_cases = crate::common::sweep::sweep(40, 200);
    let cases =
        std::env::var("HUNCH_FUZZ_CASES").map_or(usual_cases, |cases| cases.parse().unwrap());
    let mut asked = 0;
    for _ in 0..cases {
        let first = draw_between(rng, 0, 23) as usize;
        let names = NAMES.iter().cycle().skip(first).step_by(*pick(rng, &[1, 5, 7]));
        let pupils = draw_between(rng, 2, 14) as usize;
        let mut class: Vec<_> =
            names.take(pupils).map(|name| (*name, fair_throws(rng, 60))).collect();
        let loaded = &mut class[draw_between(rng, 0, pupils as i64 - 1) as usize].1;
        (0..60).filter(|turn| turn % 5 < 3).for_each(|turn| loaded[turn] = 6);
        let loaded = counts_of(loaded);
        // Exactly ten of each face is the fair share, and may be taken for it.
        class.retain(|(_, throws)| counts_of(throws) != [10; 6]);
        let all: Vec<_> = class.iter().flat_map(|(_, throws)| throws.clone()).collect();
        let grid = sheet(rng, &class);
        let text = saved(rng, &grid);
        let signed = |counts: &[u64]| counts.iter().map(|count| *count as i64).collect::<Vec<_>>();
        let is_right = |judgement: &Judgement| {
            let worst = &judgement.part(judgement.ranking().first().copied()).fairness;
            signed(&judgement.whole.fairness.counts) == counts_of(&all)
                && signed(&worst.counts) == loaded
                && worst.verdict == Verdict::Unfair
        };
        let shown = String::from_utf8_lossy(&text);
        match judge(&text, &die()) {
            Ok(judgement) => assert!(is_right(&judgement), "{shown}\n{:?}", judgement.names),
            Err(Refusal { error, offers }) => {
                asked += 1;
                let mut followed = offers.iter().map(|offer| judge(&text, &offer.request).unwrap());
                assert!(followed.any(|judgement| is_right(&judgement)), "{shown}\n{error:?}");
            }
        }
    }
    println!("{asked} of {cases} sheets needed a question");
    assert!(asked * 20 <= cases, "{asked}");
}

#[test]
fn few_classes_of_fair_dice_have_a_row_or_a_column_called_suspect() {
    let rng = &mut GameCode::new("fair classes").unwrap().rng();
    let classes = std::env::var("HUNCH_FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let parts = (0..60).map(|at| Group::Column(String::new(), at)).collect();
    let summary = ReadSummary { parts, ..ReadSummary::default() };
    let mut is_accused = |_: &usize| {
        let mut throws = Throws::new(die().bounds).unwrap();
        for line in 1..=28 {
            for (column, face) in fair_throws(rng, 60).into_iter().enumerate() {
                throws.add_throw(
                    Owner { group: None, part: Some(column), is_in_row: true },
                    face.into(),
                );
            }
            throws.end_row(line, b"");
        }
        !throws.judge(&summary).groups.is_empty()
    };
    let accused = (0..classes).filter(&mut is_accused).count();
    println!("{accused} of {classes}");
    assert!(accused > 0 && accused * 1000 < classes * 15, "{accused} of {classes}");
}

fn lines(rows: impl Iterator<Item = Vec<i64>>) -> String {
    rows.map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(",") + "\n").collect()
}

#[test]
fn a_loaded_row_or_column_is_found_among_more_rows_than_are_remembered() {
    let rng = &mut GameCode::new("block").unwrap().rng();
    let mut rows: Vec<_> = (0..500).map(|_| fair_throws(rng, 60)).collect();
    rows[450][..40].fill(6);
    rows.iter_mut().step_by(3).for_each(|row| row[50] = 1);
    let judgement = judge(lines(rows.into_iter()).as_bytes(), &die()).unwrap();
    assert_eq!(
        judgement.names,
        [Group::Column(String::new(), 50), Group::Line(String::new(), 451)]
    );
    assert_eq!(judgement.compared, 560);
}

#[test]
fn what_was_worked_out_from_a_tally_is_left_out_whatever_its_heading() {
    let counts = [5, 6, 7, 6, 6, 30];
    let extras: [[i64; 6]; 4] =
        [[5, 12, 21, 24, 30, 180], [10; 6], [8, 10, 12, 10, 10, 50], [5, 11, 18, 24, 30, 60]];
    for extra in extras {
        let text = lines((0..6).map(|at| vec![at as i64 + 1, counts[at], extra[at]]));
        let judgement = judge(format!("a,b,c\n{text}").as_bytes(), &die()).unwrap();
        assert_eq!(judgement.whole.fairness.counts, counts.map(i64::unsigned_abs), "{text}");
    }
}

#[test]
fn a_row_of_means_medians_or_modes_is_left_out() {
    let class = "Name,1,2,3,4\nAnn,1,5,2,6\nBen,1,2,2,3\nCy,4,5,5,3\n";
    for row in [
        "Ø,2,4,3,4.01",
        "Median,1,5,2,3",
        "Mode,1,5,2,3",
        "Average,2,4,3,4",
        "Stdev,1.7,1.7,1.7,1.7",
    ] {
        let judgement = judge(format!("{class}{row}").as_bytes(), &die()).unwrap();
        assert_eq!(judgement.whole.fairness.throws, 12, "{row}");
    }
}

#[test]
fn a_column_that_may_be_labels_is_asked_about_only_if_the_verdict_hangs_on_it() {
    let rng = &mut GameCode::new("labels").unwrap().rng();
    let mut sheet = |groups: i64| {
        let rows = fair_throws(rng, 120)
            .into_iter()
            .map(|throw| vec![draw_between(rng, 1, groups), throw]);
        format!("Group,Result\n{}", lines(rows))
    };
    assert_eq!(judge(sheet(6).as_bytes(), &die()).unwrap().whole.fairness.throws, 120);
    let refusal = judge(sheet(3).as_bytes(), &die()).unwrap_err();
    assert_eq!(*refusal.error, ReadError::TwoReadings(vec![(0, "Group".into())]));
    let verdicts: Vec<_> = refusal.offers.iter().flat_map(|offer| offer.verdict).collect();
    assert_eq!(verdicts, [Verdict::LooksFair, Verdict::Unfair]);
}

#[test]
fn a_spreadsheets_error_in_any_language_is_a_bad_cell_and_no_comment() {
    for error in ["#NV", "#WERT!", "#¡DIV/0!", "#¿NOMBRE?", "#N/D", "#Н/Д", "#ЗНАЧ!", "####"]
    {
        let text = format!("Red;Blue\n1;2\n# a comment\n{error};3\n4;5\n");
        let refusal = judge(text.as_bytes(), &die()).unwrap_err();
        assert!(
            matches!(*refusal.error, ReadError::BadCell(ref place, _) if place.line == 4),
            "{error}"
        );
        assert_eq!(
            judge(text.as_bytes(), &refusal.offers[0].request).unwrap().whole.fairness.throws,
            5
        );
    }
}

#[test]
fn other_numbers_beside_numbered_throws_are_no_throws() {
    let rng = &mut GameCode::new("beside").unwrap().rng();
    let throws: String = (1..=60).map(|number| format!("{number}.0,")).collect();
    for (heading, number) in [("Stolik", 3), ("Count", 60)] {
        let rows = lines((0..12).map(|_| [fair_throws(rng, 60), vec![number]].concat()));
        let text = format!("{throws}{heading}\n{rows}");
        let follow = |refusal: Refusal| judge(text.as_bytes(), &refusal.offers[0].request);
        let judgement = judge(text.as_bytes(), &die()).or_else(follow).unwrap();
        assert_eq!(judgement.whole.fairness.throws, 720, "{heading}");
    }
}
