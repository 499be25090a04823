//! What the lab says: a pair being drawn, its report, and the summary.

use bevy::prelude::*;

use super::phrases::{self, brief};
use super::run::{LabAction, LabState, Run};
use crate::common::words::t;
use crate::programs::lab::rules::{CaseReport, Histogram};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog, DialogKind, Sheet, ShellAction, Tone};

pub const TO_SUMMARY: LabAction = LabAction::To(LabState::Summary);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LabState::Drawing), show_drawing)
        .add_systems(OnEnter(LabState::Report), show_report)
        .add_systems(OnEnter(LabState::Summary), show_summary);
}

pub fn progress(title: String, stop: LabAction) -> Dialog {
    Dialog::new(DialogKind::Progress, title, [Choice::new(t!("stop"), stop)])
        .on_escape(ShellAction::Leave)
}

pub fn case_report(name: String, case: &CaseReport, main: Choice) -> Dialog {
    with_experiments(t!("lab-case", name, verdict = phrases::verdict(case)), main)
        .tone(if case.passed { Tone::Good } else { Tone::Bad })
        .lines(phrases::case_lines(case))
}

pub fn test_a_die() -> Choice {
    Choice::new(t!("die-title"), LabAction::TestDie)
}

fn with_experiments(title: String, main: Choice) -> Dialog {
    let choices = [
        test_a_die(),
        Choice::new(t!("lab-own-pair"), LabAction::To(LabState::OwnPair)).aside(),
        Choice::new(t!("lab-generators"), LabAction::To(LabState::Generators)).aside(),
        Choice::new(t!("lab-samples"), LabAction::Samples).aside().picking_file(),
        main.main(),
    ];
    Dialog::new(DialogKind::Notice, title, choices).on_escape(ShellAction::Leave)
}

/// Adds the histogram to the dialog. An invalid pair has no histogram.
fn with_histogram(dialog: Dialog, histogram: Option<Histogram>) -> Dialog {
    histogram.into_iter().fold(dialog, Dialog::body)
}

fn pair_name(number: usize, run: &Run) -> String {
    t!("lab-pair-number", number, pairs = run.frame.pairs())
}

fn run_all() -> Choice {
    Choice::new(t!("lab-run-all"), LabAction::RunAll)
}

fn show_drawing(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let number = run.frame.report().cases.len() + 1;
    let mut dialog = progress(pair_name(number, &run), TO_SUMMARY).line(t!("lab-drawing"));
    dialog.choices.insert(0, test_a_die());
    dialog.choices.extend((number < run.frame.pairs()).then(run_all));
    dialog.choices.push(Choice::new(t!("next"), LabAction::Hurry).main());
    dialogs.publish(with_histogram(dialog, run.frame.growing_histogram()));
}

fn show_report(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let cases = &run.frame.report().cases;
    let Some(case) = cases.last() else { return };
    let mut report =
        case_report(pair_name(cases.len(), &run), case, Choice::new(t!("next"), LabAction::Next))
            .lines(phrases::describe_flaw(run.generator));
    report.choices.splice(1..1, (!run.frame.is_done()).then(run_all));
    dialogs.publish(with_histogram(report, run.frame.judged_histogram()));
}

fn show_summary(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let report = run.frame.report();
    let row = |case: &CaseReport| vec![brief(&case.low), brief(&case.high), phrases::verdict(case)];
    let sheet = Sheet {
        columns: vec![(t!("lab-low"), 0.4), (t!("lab-high"), 0.38), (t!("lab-result"), 0.22)],
        rows: report.cases.iter().map(row).collect(),
        marked: report.cases.iter().position(|case| !case.passed),
    };
    let title =
        if report.cases.is_empty() { t!("lab-none-judged") } else { phrases::summary(report) };
    let has_invalid = report.cases.iter().any(|case| !case.valid);
    let mut summary = with_experiments(title, Choice::new(t!("done"), ShellAction::Leave))
        .tone(if report.passed() { Tone::Plain } else { Tone::Bad })
        .lines(phrases::describe_flaw(run.generator))
        .lines(has_invalid.then(|| t!("lab-invalid-passes")));
    let run_rest = Choice::new(t!("lab-run-rest"), LabAction::RunAll);
    summary.choices.splice(1..1, (!run.frame.is_done()).then_some(run_rest));
    dialogs.publish(summary.body(sheet));
}
