//! What the lab says: a pair being drawn, its report, and the summary.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GENERATORS, LabState, NEXT, OWN_PAIR, RUN_ALL, Run, STOP};
use crate::flow::dialog::{Action, Body, Choice, Dialog, Kind, Sheet, Tone};
use crate::flow::stack::Dialogs;
use crate::rules::test_frame::{CaseReport, Generator, Histogram};
use crate::rules::text::{counted, quoted, sentence};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LabState::Drawing), show_drawing)
        .add_systems(OnEnter(LabState::Report), show_report)
        .add_systems(OnEnter(LabState::Summary), show_summary);
}

/// What the picture shows, once it is whole.
pub fn band_verdict(histogram: &Histogram) -> Option<String> {
    (histogram.progress >= 1.0).then(|| match histogram.strays() {
        0 => "Every bar is in the band where a fair generator stays.".into(),
        strays => format!(
            "{} outside the band where a fair generator stays.",
            counted(strays, "bar is", "bars are")
        ),
    })
}

/// A bound short enough for a table. The ends of `i64` are told by their power of two.
pub fn brief(bound: &str) -> String {
    let Ok(number) = bound.parse::<i128>() else { return quoted(bound) };
    let (sign, unit) = if number < 0 { ("-", -1) } else { ("", 1) };
    let by_power = (40..=64).find_map(|power| match number.saturating_sub(unit << power) {
        0 => Some(format!("{sign}2^{power}")),
        rest @ -99..=99 => Some(format!("{sign}2^{power}{rest:+}")),
        _ => None,
    });
    by_power.unwrap_or(number.to_string())
}

pub fn picture(histogram: Option<Histogram>) -> Body {
    histogram.map_or(Body::Nothing, |bars| Body::Histogram(Arc::new(bars)))
}

pub fn progress(title: impl Into<String>) -> Dialog {
    let dialog = Dialog::question(title, [Choice::new("Stop", STOP)]).on_escape(Action::Back);
    Dialog { kind: Kind::Progress, ..dialog }
}

pub fn case_report(name: &str, case: &CaseReport) -> Dialog {
    let notice = Dialog::notice(format!("{name}: {}", case.verdict()))
        .tone(if case.passed { Tone::Good } else { Tone::Bad })
        .line(sentence(if case.valid { case.pair().replace('"', "") } else { case.pair() }))
        .line(sentence(case.findings()));
    with_experiments(notice, Choice::new("Next", NEXT))
}

fn with_experiments(dialog: Dialog, main: Choice) -> Dialog {
    let choices = vec![
        Choice::new("Your own pair", OWN_PAIR).aside(),
        Choice::new("Generators", GENERATORS).aside(),
        Choice::new("Samples", Action::Samples).aside(),
        main.main(),
    ];
    Dialog { choices, ..dialog }.on_escape(Action::Back)
}

fn with_generator(dialog: Dialog, generator: Generator) -> Dialog {
    match generator {
        Generator::Sound => dialog,
        _ => {
            dialog.line(format!("The generator is {}: it {}.", generator.name(), generator.habit()))
        }
    }
}

fn show_drawing(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let (number, pairs) = (run.frame.report().cases.len() + 1, run.frame.pairs());
    let mut dialog = progress(format!("Pair {number} of {pairs}")).line("Drawing numbers…");
    dialog.choices.extend((number < pairs).then(|| Choice::new("Run all", RUN_ALL)));
    dialog.choices.push(Choice::new("Next", NEXT).main());
    dialogs.publish(dialog.body(picture(run.frame.growing_histogram())));
}

fn show_report(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let cases = &run.frame.report().cases;
    let Some(case) = cases.last() else { return };
    let mut report = case_report(&format!("Pair {} of {}", cases.len(), run.frame.pairs()), case);
    if !run.frame.is_done() {
        report.choices.insert(0, Choice::new("Run all", RUN_ALL));
    }
    dialogs
        .publish(with_generator(report, run.generator).body(picture(run.frame.judged_histogram())));
}

fn show_summary(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let report = run.frame.report();
    let row = |case: &CaseReport| vec![brief(&case.low), brief(&case.high), case.verdict().into()];
    let sheet = Sheet {
        columns: &[("Low", 0.4), ("High", 0.38), ("Result", 0.22)],
        rows: report.cases.iter().map(row).collect(),
        marked: report.cases.iter().position(|case| !case.passed),
    };
    let title =
        if report.cases.is_empty() { "No pair was judged".into() } else { report.summary() };
    let tone = if report.passed() { Tone::Plain } else { Tone::Bad };
    let summary = with_generator(Dialog::notice(title).tone(tone), run.generator);
    let mut summary = with_experiments(summary, Choice::new("Done", Action::Back));
    if report.cases.iter().any(|case| !case.valid) {
        summary = summary.line("An invalid pair passes when it is refused.");
    }
    if !run.frame.is_done() {
        summary.choices.insert(0, Choice::new("Run the rest", RUN_ALL));
    }
    dialogs.publish(summary.body(Body::Sheet(Arc::new(sheet))));
}
