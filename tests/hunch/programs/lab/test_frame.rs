//! The test frame, in its headless Bevy app.

use hunch::{FrameReport, GameCode, Generator, TestPlan, run_test_frame};

fn plan(seed: &str) -> TestPlan {
    TestPlan::new(GameCode::new(seed).unwrap())
}

fn run(plan: TestPlan) -> FrameReport {
    run_test_frame(plan, |_| ())
}

#[test]
fn the_random_integer_passes_the_whole_table() {
    let report = run(plan("table"));
    for case in &report.cases {
        println!("{case}");
    }
    assert!(report.passed());
    let (valid, invalid): (Vec<_>, Vec<_>) = report.cases.iter().partition(|case| case.valid);
    assert!(valid.len() >= 10 && invalid.len() >= 10);
    assert!(valid.iter().all(|case| case.draws == Some(10_000) && case.reason.is_none()));
    assert!(invalid.iter().all(|case| case.draws.is_none() && case.reason.is_some()));
}

#[test]
fn each_flawed_generator_is_caught_by_its_own_mistake() {
    let giveaways = [
        (Generator::NeverHigh, "high (6) never came up"),
        (Generator::Overshoot, "outside the range, such as 7"),
        (Generator::RoundedEnds, "uneven"),
        (Generator::ModuloBias, "uneven"),
        (Generator::TowardZero, "outside the range, such as 0"),
        (Generator::FloatPrecision, "last binary digits"),
        (Generator::Constant, "every draw was 4"),
        (Generator::Counter, "gives away the next"),
    ];
    assert_eq!(giveaways.map(|(generator, _)| generator), Generator::ALL[1..]);
    for (generator, words) in giveaways {
        for draws in [1_000, 10_000] {
            let report = run(plan("flaws").generator(generator).draws(draws).unwrap());
            let mut failures = report.cases.iter().filter(|case| !case.passed);
            assert!(
                failures.any(|case| case.to_string().contains(words)),
                "{generator:?}, {draws}"
            );
        }
    }
}

#[test]
fn few_draws_and_awkward_widths_raise_no_false_alarm() {
    for high in [2, 3, 11, 49, 51, 64, 75, 99, 101, 150, 1001] {
        let report = run(plan("widths").pair("1", &high.to_string()).draws(1_000).unwrap());
        assert!(report.passed(), "{}", report.cases[0]);
    }
}

#[test]
fn a_long_run_comes_in_slices_with_rising_progress() {
    let mut progress = Vec::new();
    let plan = plan("long").pair("1", "6").draws(500_000).unwrap();
    run_test_frame(plan, |frame| progress.push(frame.progress()));
    assert_eq!(progress, [0.4, 0.8, 1.0]);
}
