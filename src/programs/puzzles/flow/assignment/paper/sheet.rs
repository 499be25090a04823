//! The pupils' sheet. Of what the solver knows, it shows only the target.

use super::host_sheet::heading;
use super::hosts::sheet_of;
use crate::common::paper::html::Html;
use crate::common::words::t;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::Attempt;

pub fn of(attempts: &[Attempt]) -> Html {
    let mut html = Html::default();
    if attempts.iter().any(|attempt| sheet_of(attempt.level().host()).is_for_two) {
        html.text("p", &t!("paper-puzzle-how"));
    }
    let mut hosts_met = Vec::new();
    for (number, attempt) in (1..).zip(attempts) {
        let host = attempt.level().host();
        let sheet = sheet_of(host);
        let mut section = heading(number, attempt);
        if !hosts_met.contains(&host) {
            hosts_met.push(host);
            let [rule, _] = phrases::rules(host);
            section.text("p", &t!("paper-host-says", rule)).text("p", &(sheet.how)());
        }
        // Who plays alone writes on copies of the picture.
        if sheet.is_for_two {
            section.append(&sheet.picture(attempt.board()));
        }
        section.append(&(sheet.room_to_write)(attempt));
        html.nest("section", section.text("p.blank", &t!("paper-my-plan")));
    }
    html
}
