//! Files as people keep them. Each gives the same throws, or the error that it should.

use std::io::{Cursor, Read, repeat};

use proptest::prelude::*;

use super::error::ReadError;
use super::reader::{Owner, Reader, Sink};
use super::request::{By, ColumnName, Content, Request};
use super::summary::{Group, ReadSummary, SkipReason, SkipReason::*};
use super::workbook::open;
use crate::common::code::GameCode;
use crate::common::random::{Bounds, draw_between};

#[derive(Debug, Default, PartialEq)]
struct Found {
    throws: Vec<i128>,
    /// For each group, or else for the whole: the count of each face from 1 to 6.
    counts: Vec<[u64; 6]>,
}

impl Sink for Found {
    fn add_throw(&mut self, owner: Owner, face: i128) {
        self.throws.push(face);
        self.add_count(owner, face.clamp(1, 6), 1);
    }

    fn add_count(&mut self, owner: Owner, face: i128, count: u64) {
        let group = owner.group.unwrap_or(0);
        self.counts.resize(self.counts.len().max(group + 1), [0; 6]);
        self.counts[group][face as usize - 1] += count;
    }

    fn end_row(&mut self, _line: u64, _name: &[u8]) {}
}

fn die() -> Request {
    between(1, 6)
}

fn between(low: i64, high: i64) -> Request {
    Request::new(Bounds::new(low, high).unwrap())
}

fn holding(content: Content) -> Request {
    Request { content: Some(content), ..die() }
}

fn stream(
    bytes: impl Read + Send + Sync + 'static,
    request: &Request,
) -> Result<(Found, ReadSummary), ReadError> {
    let mut reader = Reader::new(open(bytes, request)?, request)?;
    let mut found = Found::default();
    while !reader.read_more(100, &mut found)? {}
    Ok((found, reader.summary))
}

fn read(text: impl AsRef<[u8]>, request: &Request) -> Result<(Found, ReadSummary), ReadError> {
    stream(Cursor::new(text.as_ref().to_vec()), request)
}

fn drawn(count: usize, low: i64, high: i64) -> Vec<i128> {
    let mut rng = GameCode::new("files").unwrap().rng();
    (0..count).map(|_| draw_between(&mut rng, low, high).into()).collect()
}

fn throws(count: usize) -> Vec<i128> {
    drawn(count, 1, 6)
}

fn joined(numbers: &[i128], separator: &str) -> String {
    numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(separator)
}

/// A line for each `width` of 240 throws. In `pattern`, `@` is the throws, `$` the line's number
/// and `^` a name.
fn sheet(heading: &str, width: usize, separator: &str, pattern: &str) -> String {
    let line = |(index, numbers): (usize, &[i128])| {
        let letter = |place: usize| char::from(b'a' + (place % 26) as u8);
        let name = format!("{}{}nn", letter(index).to_ascii_uppercase(), letter(index / 26));
        pattern
            .replace('$', &(index + 1).to_string())
            .replace('^', &name)
            .replace('@', &joined(numbers, separator))
    };
    let lines: Vec<_> = throws(240).chunks(width).enumerate().map(line).collect();
    format!("{heading}{}\n", lines.join("\n"))
}

fn numbered(pattern: &str, count: usize, separator: &str) -> String {
    (1..=count)
        .map(|number| pattern.replace('$', &number.to_string()))
        .collect::<Vec<_>>()
        .join(separator)
}

fn left_out(summary: &ReadSummary) -> Vec<SkipReason> {
    summary.left_out().map(|(.., why)| why).collect()
}

/// The line, the column from 1, and the cause.
fn fault(text: &str, request: &Request) -> (u64, usize, String) {
    match read(text, request) {
        Err(ReadError::BadCell(place, why)) => (place.line, place.column + 1, why.to_string()),
        other => panic!("{text:.80} gave {:.300}", format!("{other:?}")),
    }
}

#[test]
fn a_list_holds_the_same_numbers_however_it_is_saved() {
    let numbers = drawn(2400, -2, 3);
    let request = between(-2, 3);
    let with = |separator| joined(&numbers, separator);
    let lines = joined(&numbers, "\n");
    let wrapped = |width, separator| {
        numbers.chunks(width).map(|line| joined(line, separator)).collect::<Vec<_>>()
    };
    let texts = [
        with("\r\n") + "\r\n\r\n",
        with("\r"),
        with(", "),
        with(" "),
        with(";\t"),
        format!("[{}]", with(",")),
        format!("[\n  {}\n]", with(",\n  ")),
        format!("[[{}]]", wrapped(1200, ",").join("],\n[")),
        format!("[{}]", wrapped(37, " ").join("\n ")),
        format!("['{}']", with("', '")),
        format!("\"{}\"", with(",")),
        format!("\u{FEFF}\"{}\"", with("\"\n\"")),
        format!("2400 rolls of a die, from -2 to 3\n\nSeed: 42\nroll\n{lines}"),
        format!("2400 rolls of a die, from -2 to 3\n{}", wrapped(2, " ").join("\n")),
        format!("Seed: 42\n{}", with(" ")),
        format!("Rolls,1,6\n=====\n{}", wrapped(7, ",").join(",\n")),
        format!("roll\n{}", wrapped(40, ",").join("\n")),
        format!("# order of the faces: 3 1 6 2 5 4 3 1 6 2\n{lines}\n  # the \"end"),
        format!("{}{lines}", "These are the terms of use.\n".repeat(40)),
        with(".000\n"),
        with(".000000000000000000e+00\n"),
        with("E+00\n"),
        format!("\"{},00\"", with(",00\"\n\"")),
        with(",00;"),
        lines.replace('-', "\u{2212}").replace('3', "٣"),
    ];
    let wide = format!("\u{FEFF}Würfe\r\n{lines}");
    let others = [
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"W\xFCrfe\n\xEA\xE8\xE4\n", lines.as_bytes()].concat(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        let found = read(&bytes, &request).map(|(found, _)| found.throws == numbers);
        assert_eq!(found, Ok(true), "{:.80}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_table_gives_its_throws_its_groups_and_what_was_left_out() {
    let ten = |pattern, separator| numbered(pattern, 10, separator);
    let tables: &[(String, usize, &[SkipReason])] = &[
        (sheet("Throw,Red,Blue\n", 2, ",", "$,@"), 2, &[RowNumbers]),
        (sheet("#,Red,Blue\n", 2, ",", "$,@"), 2, &[RowNumbers]),
        (sheet("", 2, ",", "$,@"), 2, &[RowNumbers]),
        (sheet(",roll\n", 1, "", "$,@"), 0, &[RowNumbers]),
        (sheet(",0\n", 1, "", "$,@"), 0, &[RowNumbers]),
        (sheet(",0,1,2\n", 3, ",", "$,@"), 3, &[RowNumbers]),
        (sheet("     roll\n", 1, "", "000$    @"), 0, &[RowNumbers]),
        (sheet("\"red\" \"blue\"\n", 2, " ", "\"$\" @"), 2, &[RowNumbers]),
        (sheet("", 24, " ", "[$] @"), 0, &[Words]),
        (sheet("", 1, "", "Roll $: @"), 0, &[Words]),
        (sheet("", 1, "", "$. @"), 0, &[RowNumbers]),
        (sheet("", 1, "", "[12:30:01] @"), 0, &[Words]),
        (sheet("", 1, "", "@,00"), 0, &[]),
        (sheet("", 1, "", "1735689$000,@"), 0, &[RowNumbers]),
        (sheet("Day,Roll,Note\n", 1, "", "1-Mar-25,@,checked"), 0, &[Dates, Words]),
        (sheet("", 1, "", "1-Mar-25,@,checked"), 0, &[Dates, Words]),
        (sheet("Date;Roll;Note\n", 1, "", "01.03.2025;@,00;\"a, b;\nc\""), 0, &[Dates, Words]),
        (sheet("Date,Roll,Seconds\n", 1, "", "20250301,@,1.5"), 0, &[Dates, Fractions]),
        (sheet("sides,roll\n", 1, "", "6,@"), 0, &[Labels]),
        (sheet("Red,Blue,Sum\n", 2, ",", "@,7"), 2, &[Totals]),
        (sheet("| n | roll |\n|---|---|\n", 1, "", "| $ | @ |"), 0, &[RowNumbers]),
        (sheet("Day,1,2\n", 2, ",", "^,@"), 2, &[Dates]),
        (sheet("1,2,3,4\n", 4, ",", "@"), 4, &[]),
        (sheet("", 2, ", ", "(@)"), 2, &[]),
        (sheet("id,r1,r2\n", 2, ",", "$,@"), 2, &[RowNumbers]),
        (sheet("Name,Roll\n", 1, "", "^,@"), 0, &[Words]),
        (sheet("Name,Red,Blue\n", 2, ",", "^,@"), 2, &[Words]),
        (sheet("Name;1;2;3\n", 3, ";", "^ Lee;@"), 80, &[]),
        (sheet("Wer;1;2;3\n", 3, ";", "^;@"), 80, &[]),
        (sheet("Name 1 2 3\n", 3, " ", "^ van Lee @"), 80, &[]),
        (sheet("", 60, ", ", "^: @"), 4, &[]),
        (sheet("", 60, "\t", "^\t@"), 4, &[]),
        (sheet("Time,Your name,Your throws\n", 60, " ", "2025/03/01 9:30,^,@"), 4, &[Dates]),
        (sheet("Name,Throws\n", 60, ",", "^,\"@\""), 4, &[]),
        (sheet(&format!("{}\n", ten("Group $", ",")), 10, ",", "@"), 10, &[]),
        (sheet(&format!("{}\n", ten("Group $", " ")), 10, " ", "@"), 10, &[]),
        (sheet(&format!("Throw,{}\n", ten("$", ",")), 10, ",", "$,@"), 10, &[RowNumbers]),
        (sheet(&format!("Trial,{}\n", ten("Group $", ",")), 10, ",", "Trial $,@"), 10, &[Words]),
        (sheet(&format!("Pupil,{}\n", ten("Throw $", ",")), 10, ",", "$,@"), 24, &[]),
        (sheet(&format!("\t{}\n", ten("$", "\t")), 10, "\t", "^\t@"), 24, &[]),
        (
            sheet(
                &format!(
                    "Class 4B,,\nThrows,10\n,,\nNo,First name,Last name,{},Total\n",
                    ten("T$", ",")
                ),
                10,
                ",",
                "$,^,Lee,@,35,,",
            ) + &format!(",Average,,{}\n", ten("3.5", ",")),
            24,
            &[RowNumbers, Totals],
        ),
    ];
    for (text, groups, whys) in tables {
        let (found, summary) =
            read(text, &die()).unwrap_or_else(|why| panic!("{text:.80}: {why:?}"));
        let said = (found.throws == throws(240), summary.groups.len(), left_out(&summary));
        assert_eq!(said, (true, *groups, whys.to_vec()), "{text:.80}");
    }
}

#[test]
fn a_short_table_is_read_by_its_heading() {
    let (found, summary) = read("Throw,Red,Blue\n1,4,2\n2,6,6\n3,,5", &die()).unwrap();
    assert_eq!(found.counts, [[0, 0, 0, 1, 0, 1], [0, 1, 0, 0, 1, 1]]);
    assert_eq!(summary.groups, ["Red", "Blue"].map(|name| Group::Named(name.into())));
    assert_eq!(read(",roll\n0,3\n1,5", &die()).unwrap().0.throws, [3, 5]);
    assert_eq!(read("Name;1;2;3\nAnn Lee;4;4;1", &die()).unwrap().0.throws, [4, 4, 1]);
    assert_eq!(read("1\n2\n3\n4\n5\n6\n1", &die()).unwrap().0.throws.len(), 7);
}

#[test]
fn a_tally_beside_the_throws_and_a_second_heading_are_left_out() {
    let beside = sheet("Throw,Roll,,Face,Count\n", 1, "", "$,@")
        .replacen("\n2,", ",,1,40\n2,", 1)
        .replacen("\n3,", ",,2,38\n3,", 1);
    let (found, summary) = read(beside, &die()).unwrap();
    assert_eq!(
        (found.throws == throws(240), left_out(&summary)),
        (true, vec![RowNumbers, Beside, Beside])
    );
    let (found, summary) = read(sheet("Throw,Roll\n", 1, "", "$,@").repeat(2), &die()).unwrap();
    assert_eq!((found.throws.len(), summary.skipped[0].0), (480, 242));
}

#[test]
fn two_pupils_with_one_name_stay_two() {
    let (_, summary) = read("Name,1,2\nSam,4,4\nAnn,1,2\nSam,5,5\nBo,1,1", &die()).unwrap();
    assert_eq!((summary.groups.len(), &summary.groups[2]), (4, &Group::Line("Sam".into(), 4)));
}

#[test]
fn columns_and_groups_can_be_named() {
    let typed = |name: &str| ColumnName::Typed(name.into());
    for (red, blue) in [("\"red\"", "\"blue\""), ("1", "2")] {
        let rows = throws(240)
            .into_iter()
            .enumerate()
            .map(|(at, face)| format!("{},{face}\n", [red, blue][at % 2]));
        let text = format!("\"die\",\"result\"\n{}", rows.collect::<String>());
        let (pooled, summary) = read(&text, &die()).unwrap();
        assert_eq!((pooled.throws, summary.could_group_by), (throws(240), Some(0)));
        for by in [By::Value(typed("DIE")), By::Value(typed("1")), By::Likeliest] {
            let (found, _) = read(&text, &Request { by, ..die() }).unwrap();
            assert_eq!(
                found.counts.iter().map(|counts| counts.iter().sum()).collect::<Vec<u64>>(),
                [120, 120]
            );
        }
    }
    let survey = sheet("Time,Pick,Pick,Age\n", 2, ",", "9:30,@,14");
    assert_eq!(fault(&survey, &die()), (2, 4, "\"14\" is outside the range 1 to 6".into()));
    for columns in [vec![typed("pick")], vec![typed("2"), typed("3")]] {
        assert_eq!(read(&survey, &Request { columns, ..die() }).unwrap().0.throws, throws(240));
    }
    let unknown = Request { columns: vec![typed("5")], ..die() };
    assert_eq!(read(&survey, &unknown), Err(ReadError::NoSuchColumn("\"5\"".into())));
    let (_, summary) = read(&survey, &Request { is_generator: true, ..die() }).unwrap();
    assert_eq!(summary.first_stray.unwrap().heading, "Age");
}

#[test]
fn a_tally_is_read_whichever_way_it_lies() {
    let down = |pattern: &str| {
        let line = |(face, count): (u8, u8)| {
            pattern.replace('$', &face.to_string()).replace('@', &count.to_string())
        };
        (1..).zip([8, 12, 9, 11, 10, 4]).map(line).collect::<String>()
    };
    let tallies = [
        format!("face,count\n{}", down("$,@\n")),
        format!("Score,Tally,Frequency,Expected,%\n{}Total,,54,54,100", down("$,||||,@,9,16.7\n")),
        format!("Side;Total\n{}", down("$;@\n")),
        format!(",face,n\n{}", down("1$,$,@\n")),
        down("$: @\n"),
        down("Face $\t@\n"),
        down("     @ $\n"),
        down("@\n"),
        down("@ "),
        "6,4\n2,12\n4,11\n5,10\n3,9\n1,8".into(),
        "1,2,3,4,5,6\n8,12,9,11,10,4".into(),
        "Face,1,2,3,4,5,6,Total\nCount,8,12,9,11,10,4,54\nExpected,9,9,9,9,9,9,54".into(),
        "Ones,Twos,Threes,Fours,Fives,Sixes\n8,12,9,11,10,4".into(),
    ];
    for text in tallies {
        let counts = read(&text, &die()).map(|(found, _)| found.counts);
        assert_eq!(counts, Ok(vec![[8, 12, 9, 11, 10, 4]]), "{text}");
    }
    let by_die = Request { by: By::Value(ColumnName::Index(0)), ..die() };
    for (text, request) in [
        (format!("Face,White,Red\n{}", down("$,@,\"3,246\"\n")), die()),
        (format!("Die,1s,2s,3s,4s,5s,6s\nWhite{}\nRed{}", down(",@"), down(",3246")), die()),
        (format!("die,face,count\n{}{}", down("white,$,@\n"), down("red,$,3246\n")), by_die),
    ] {
        assert_eq!(
            read(&text, &request).unwrap().0.counts,
            [[8, 12, 9, 11, 10, 4], [3246; 6]],
            "{text}"
        );
    }
}

#[test]
fn what_could_be_a_tally_or_throws_is_read_only_on_request() {
    for (text, throws) in
        [("1,5\n2,6\n3,4\n4,5\n5,5\n6,6", 6), ("Name,1,2,3,4,5,6\nAnn,5,6,4,5,5,6", 6)]
    {
        assert_eq!(read(text, &die()), Err(ReadError::MayBeCounts));
        assert_eq!(read(text, &holding(Content::Counts)).unwrap().0.counts, [[5, 6, 4, 5, 5, 6]]);
        assert_eq!(read(text, &holding(Content::Throws)).unwrap().0.throws.len(), throws);
    }
    assert_eq!(read("1 2 3", &holding(Content::Counts)), Err(ReadError::NotCounts));
    assert_eq!(fault("face,count\n1,8\n7,9", &die()).0, 3);
    assert_eq!(fault("face,count\n1,8\n2,-9", &die()).1, 2);
}

#[test]
fn digits_that_run_together_are_read_only_on_request() {
    let many = throws(9000);
    for (text, numbers) in [
        (joined(&many, ""), &many[..]),
        (joined(&many[..60], ""), &many[..60]),
        (sheet("", 50, "", "@"), &many[..240]),
        (sheet("", 5, "", "0000$  @"), &many[..240]),
        (sheet("Name,Throws\n", 60, "", "^,@"), &many[..240]),
    ] {
        assert!(matches!(read(&text, &die()), Err(ReadError::MayBeDigits(_))), "{text:.80}");
        assert!(read(&text, &holding(Content::Digits)).unwrap().0.throws == numbers, "{text:.80}");
    }
}

#[test]
fn a_coin_may_be_written_in_letters() {
    assert!(matches!(read("HHTHT", &between(0, 1)), Err(ReadError::MayBeDigits(_))));
    assert_eq!(read("toss\nH\nt\nTails\nheads", &between(0, 1)).unwrap().0.throws, [0, 1, 1, 0]);
    assert_eq!(
        read("Heads,Tails\n48,52", &between(1, 2)).unwrap().0.counts,
        [[48, 52, 0, 0, 0, 0]]
    );
}

#[test]
fn a_bad_cell_gives_its_line_and_column() {
    let lines = joined(&throws(1200), "\r\n");
    let one_line = joined(&throws(1200), ",");
    let not_a_number = |text: &str| format!("\"{text}\" is not a number");
    for bad in ["n/a", "#DIV/0!", "#N/A", "about 4", "NaN", "undefined", "4?", "-", "1.23457E+11"] {
        let places = [
            (format!("{bad}\n{lines}"), 1, 1),
            (format!("roll\n{bad}\n{lines}"), 2, 1),
            (format!("{lines}\r{bad}"), 1201, 1),
            (sheet(&format!("Name;1;2;3\nBo;4;{bad};1\n"), 3, ";", "^;@"), 2, 3),
            (sheet(&format!("Red,Blue\n{bad},{bad}\n"), 2, ",", "@"), 2, 1),
        ];
        for (text, line, column) in places {
            assert_eq!(fault(&text, &die()), (line, column, not_a_number(bad)), "{text:.40}");
        }
    }
    for (text, line, column) in [
        (format!("roll\r\n1\r\n\r\noops\r\n{lines}"), 4, 1),
        (format!("1,2,oops,3\n{lines}"), 1, 3),
        (format!("oops,{one_line}"), 1, 1),
        (format!("{one_line},oops"), 1, 1201),
        ("oops\n".repeat(50) + &lines, 11, 1),
    ] {
        assert_eq!(fault(&text, &die()), (line, column, not_a_number("oops")));
    }
    let mostly_missing = format!("Ann,Bob\n3,4\n{}", "2,NA\n5,NA\n".repeat(20));
    assert_eq!(fault(&mostly_missing, &die()), (3, 2, not_a_number("NA")));
    assert_eq!(fault(&format!("roll\nfour\n{lines}"), &die()), (2, 1, not_a_number("four")));
    for bad in ["2.5", "25e-1"] {
        assert_eq!(
            fault(&format!("{bad}\n{lines}"), &die()).2,
            format!("\"{bad}\" is not a whole number")
        );
    }
}

#[test]
fn a_generator_that_counts_is_not_taken_for_row_numbers() {
    for (width, high) in [(1, 5000), (7, 6), (6, 6), (10, 5000), (2, 5000)] {
        let numbers: Vec<_> = (0..1260).map(|turn| turn % i128::from(high) + 1).collect();
        let lines: Vec<_> = numbers.chunks(width).map(|line| joined(line, " ")).collect();
        let found =
            read(lines.join("\n"), &between(1, high)).map(|(found, _)| found.throws == numbers);
        assert_eq!(found, Ok(true), "{width} to a line");
    }
}

#[test]
fn what_is_not_a_table_of_throws_says_so() {
    assert_eq!(read(b"PK\x03\x04\x14\0", &die()), Err(ReadError::Workbook));
    assert_eq!(read(b"4\0\n\0", &die()), Err(ReadError::NotText));
    for text in ["", "# nothing yet\n", "Name,Roll\n", "Name,Throw 1,Throw 2\n"] {
        assert_eq!(read(text, &die()), Err(ReadError::NoThrows));
    }
    assert!(
        matches!(read("a,b\n1,2\n3,\"4\n5,6", &die()), Err(ReadError::OpenQuote(place)) if place.line == 3)
    );
}

/// Each of these files has no end.
#[test]
fn a_file_past_a_limit_is_refused_at_once() {
    let endless = |start: String, request: &Request| {
        stream(Cursor::new(start).chain(repeat(b'\n')), request).unwrap_err()
    };
    let row = joined(&throws(1001), ",") + "\n";
    assert_eq!(
        endless(numbered("c$", 1001, ",") + "\n" + &row, &die()),
        ReadError::TooManyColumns(1)
    );
    assert_eq!(endless(row.repeat(2), &die()), ReadError::TooManyColumns(2));
    let by_name = Request { by: By::Value(ColumnName::Index(0)), ..die() };
    assert_eq!(endless(numbered("d$,4", 1001, "\n"), &by_name), ReadError::TooManyGroups(1001));
    let note = |length| format!("Roll,Note\n4,a\n5,b\n3,{}", "é".repeat(length));
    assert!(matches!(endless(note(1001), &die()), ReadError::LongCell(place) if place.line == 4));
    assert!(matches!(stream(repeat(b'x'), &die()), Err(ReadError::LongCell(_))));

    assert!(read(note(1000), &die()).is_ok());
    assert!(
        read(numbered("c$", 1000, ",") + "\n" + &(joined(&throws(1000), ",") + "\n"), &die())
            .is_ok()
    );
    let lists = read(row.repeat(2), &Request { is_generator: true, ..die() });
    assert_eq!(lists.unwrap().0.throws.len(), 2002);
}

proptest! {
    #![proptest_config(crate::common::seeded(600))]

    #[test]
    fn any_text_is_read_within_the_range_or_refused(
        cells in prop::collection::vec(prop::sample::select(&[
            "1", "2", "3", "0", "44", "-", ".", "e", "x", "é", ",", ",", ";", "\t", " ", ": ", "\n", "\n",
            "\r", "\"", "#", "[", "]", "count", "face", "Name", "Total", "H", "99999999999999999999",
        ][..]), 0..40),
        content in prop::sample::select(&[None, Some(Content::Counts), Some(Content::Digits)][..]),
        by in prop::sample::select(vec![By::Likeliest, By::Rows, By::Columns, By::Value(ColumnName::Index(1))]),
        high in 2..4i64,
    ) {
        if let Ok((found, summary)) = read(cells.concat(), &Request { content, by, ..between(1, high) }) {
            prop_assert!(found.throws.iter().all(|face| (1..=high.into()).contains(face)));
            prop_assert!(found.counts.len() <= summary.groups.len().max(1));
        }
    }
}
