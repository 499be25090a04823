//! Sheets of throws that invite a wrong verdict, and the advice for those that are refused.

use serde_json::{Value, json};

use crate::support::{FIXTURES, Ran, assert_in_order, hunch, run};

fn on_file(command: &str, file: &str) -> Ran {
    run(hunch(command).arg(format!("{FIXTURES}/dice/{file}")))
}

fn report(arguments: &str, file: &str) -> Value {
    let ran = on_file(&format!("fair --json {arguments}"), file);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{file}: {}", ran.err))
}

fn text_of(file: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/dice/{file}")).unwrap()
}

#[test]
fn a_loaded_die_leads_whatever_its_row_or_column_is_called() {
    for (file, throws, name) in [
        ("pupil-named-soma.csv", 780, "Soma"),
        ("first-pupil-no-heading.csv", 780, "Adam R"),
        ("table-column.csv", 720, "Fay"),
        ("register-numbers.csv", 720, "Line 5"),
        ("sorted-loaded.csv", 120, "Red"),
    ] {
        let said = on_file("fair 1 6", file).out;
        assert!(said.starts_with(&format!("{name}: ")), "{said}");
        assert_in_order(&said, &["stands out", &format!("Read {throws} throws")]);
    }
    assert_eq!(on_file("test-frame 1 6 --samples", "counter-column.csv").status, 1);
}

#[test]
fn fair_throws_are_counted_once_and_not_accused() {
    for (arguments, file, throws) in [
        ("1 6", "tally-with-total.csv", 120),
        ("1 6", "tally-1251.csv", 120),
        ("1 20", "lottery-sorted-headed.csv", 550),
        ("2 12 --column Total", "two-dice-totals.csv", 200),
        ("1 2", "coin-tally-by-team.csv", 600),
        ("1 2", "coin-tally-unlabelled-total.csv", 600),
    ] {
        let report = report(arguments, file);
        assert_eq!(report["throws"], throws, "{file}");
        assert_eq!(report["odd_order"], false, "{file}");
        let mut dice = report["groups"].as_array().unwrap().iter().chain([&report]);
        assert!(dice.all(|die| die["verdict"] == "looks fair"), "{report}");
    }
    assert_eq!(report("1 2", "coin-tally-by-team.csv")["counts"], json!([302, 298]));
    assert_eq!(report("1 20", "lottery-sorted-headed.csv")["groups"], json!([]));
}

#[test]
fn a_loaded_face_in_bare_counts_is_not_taken_for_their_total() {
    for separator in [" ", "\n"] {
        let counts = "5 6 7 6 6 30 60".replace(' ', separator);
        let printed = run(hunch("fair 1 6 - --counts --json").write_stdin(counts)).out;
        let report: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(report["counts"], json!([5, 6, 7, 6, 6, 30]));
        assert_eq!(report["verdict"], "unfair");
    }
}

#[test]
fn it_says_what_it_made_of_a_file() {
    let sums = on_file("fair 2 12 --column Total", "two-dice-totals.csv").out;
    assert_in_order(&sums, &["looks fair", "sums of two dice"]);
    let old = on_file("fair 1 6", "tally-1251.csv").out;
    assert_in_order(&old, &["(column 2): looks fair", "cannot be read", "CSV in UTF-8"]);
    assert!(on_file("fair 1 6", "tally-blank.csv").err.contains("holds no throws"));
    assert!(on_file("fair 1 6", "german-error-cell.csv").err.contains("on line 42"));
}

#[test]
fn a_bad_cell_is_named_with_its_pupil_and_listed_when_it_is_left_out() {
    let flips = on_file("fair 0 1", "flips-with-count-below.csv").err;
    assert_in_order(&flips, &["line 22", "Group 1", "\"20\"", "--skip-bad"]);
    for bad in ["44", "absent"] {
        let sheet = text_of("pupil-named-soma.csv").replace("Ben,5,3,", &format!("Ben,5,{bad},"));
        let fair =
            |options: &str| run(hunch(&format!("fair 1 6 - {options}")).write_stdin(&*sheet));
        let refusal = fair("").err;
        assert_in_order(&refusal, &["line 3, column 3", "Ben", bad, "--skip-bad"]);
        assert!(!refusal.contains("--column"), "{refusal}");
        assert_in_order(&fair("--skip-bad").out, &["Soma", "779 throws", bad, "line 3", "Ben"]);
        let report: Value = serde_json::from_str(&fair("--skip-bad --json").out).unwrap();
        let cell =
            json!({"line": 3, "column": 3, "name": "Throw 2", "text": bad, "why": "bad_cell"});
        assert_eq!(report["left_out"], json!([cell]));
    }
}

#[test]
fn a_workbook_gives_the_verdict_of_its_text() {
    let from_text = report("1 6", "pupil-named-soma.csv");
    for file in ["class.xlsx", "class.ods"] {
        let read = report("1 6", file);
        assert_eq!(read["groups"], from_text["groups"], "{file}");
        assert_in_order(
            &on_file("fair 1 6", file).out,
            &["sheet is \"4B\"", "\"Tally\"", "(dates"],
        );
        assert_eq!(report("1 6 --sheet tally", file)["throws"], 120, "{file}");
        assert!(on_file("fair 1 6 --sheet 5C", file).err.contains("no sheet \"5C\""));
    }
}

#[test]
fn every_offer_gives_a_verdict() {
    let long = "3\n1\n4\n6\n5\n2\n".repeat(30_000);
    let groups = "1,3\n1,1\n2,4\n1,6\n3,2\n2,5\n".repeat(20);
    let cases = [
        ("fair 1 6 -", text_of("german-error-cell.csv"), 1),
        ("fair 0 1 -", text_of("flips-with-count-below.csv"), 1),
        ("fair 2 12 -", text_of("two-dice-totals.csv"), 1),
        ("fair 1 6 -", "Time,Pick,Age,Shoe\n9:30,3,14,38\n9:31,oops,13,36\n9:32,2,13,36".into(), 1),
        ("fair 1 6 -", "Age,1,2,3\n14,3,4,1\n12,5,5,2\n13,6,1,2".into(), 1),
        ("fair 1 6 -", "1,5\n2,6\n3,4\n4,5\n5,5\n6,6".into(), 2),
        ("fair 1 6 -", "1,5\n2,6\n3,4\n4,5\n5,5\n6,6".replace("6,6", "6,x"), 1),
        ("fair 1 6 -", "2,18\n3,14\n1,15\n6,25".into(), 1),
        ("fair 1 6 - --counts", "1 2 3".into(), 1),
        ("fair 1 6 -", "31426553".into(), 1),
        ("fair 1 6 -", format!("Group,Result\n{groups}"), 2),
        ("fair 1 6 -", format!("{long}44\n"), 1),
        ("test-frame 1 6 --samples -", format!("n/a\n{}", &long[..4000]), 1),
        ("test-frame 1 6 --samples -", "1 2 3".into(), 1),
        // Nothing would mend these, so nothing is offered.
        ("fair 1 6 -", "face,count\n1,8\n2,lots\n3,9".into(), 0),
        ("fair 1 6 -", "17\n3\n20\n11\n14\n9\n12\n2".into(), 0),
        ("test-frame 1 6 --samples -", "n/a\n1\n2".into(), 0),
        ("test-frame 1 5000 --samples -", "1 2 3".into(), 0),
    ];
    for (command, text, offers) in cases {
        let refusal = run(hunch(command).write_stdin(&*text)).err;
        let advice: Vec<_> = refusal.trim_end().trim_end_matches('.').split("; ").skip(1).collect();
        assert!(!refusal.is_empty() && advice.len() == offers, "{text:.60}: {refusal}");
        for advice in advice {
            let options = advice.find("--").map_or("", |start| &advice[start..]);
            let command = if advice.contains("hunch fair") { "fair 1 6 -" } else { command };
            let command = format!("{} {options} --json", command.replace("--counts", ""));
            let ran = run(hunch(&command).write_stdin(&*text));
            assert!(
                ran.out.contains("\"verdict\"") || ran.out.contains("\"passed\""),
                "{command}: {}",
                ran.err
            );
        }
    }
}
