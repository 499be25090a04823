//! The editors, pressed at random, against the recipes' own reader.

use crate::common::code::GameCode;
use crate::common::random::pick;
use crate::common::sweep::sweep;
use crate::programs::puzzles::editors::editor::{Control, Counter, Part, Place};
use crate::programs::puzzles::editors::{EDITORS, editor_of};
use crate::programs::puzzles::flow::maker::drafts;
use crate::programs::puzzles::flow::maker::verdict::Verdict;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level, Recipe, host_of_recipe};
use crate::programs::puzzles::section::maker::SavedDraft;

fn keys(counter: &Counter) -> impl Iterator<Item = &Control> {
    counter.steps.iter().map(|(_, control)| control)
}

fn controls(part: &Part) -> Vec<&Control> {
    match part {
        Part::Counter(counter) => keys(counter).collect(),
        Part::Range(_) | Part::Balloons(_) => Vec::new(),
        Part::Numbers(all) | Part::Cards(all) => all.iter().map(|it| &it.control).collect(),
        Part::Prices(prices) => prices.iter().flat_map(keys).collect(),
        Part::Burrow(plots, passages) => {
            let passages = passages.iter().map(|passage| &passage.control);
            plots.iter().map(|plot| &plot.control).chain(passages).collect()
        }
        Part::Rows(rows, add) => {
            let digits = rows.iter().flat_map(|row| &row.digits).map(|(_, control)| control);
            let counts = rows.iter().flat_map(|row| &row.counts).map(|(_, control)| control);
            digits.chain(counts).chain(rows.iter().map(|row| &row.remove)).chain([add]).collect()
        }
    }
}

#[test]
fn every_press_leads_to_a_draft_that_opens_and_is_a_recipe_unless_it_has_a_flaw() {
    let rng = &mut GameCode::new("editors").unwrap().rng();
    assert_eq!(EDITORS.len(), HOSTS.len());
    for editor in HOSTS.iter().map(editor_of) {
        let mut draft = editor.first_draft.to_owned();
        for _ in 0..sweep(150, 3000) {
            let workbench = (editor.open)(&draft).unwrap_or_else(|| panic!("{draft:?}"));
            let recipe = Recipe::of_host(editor.host, &draft);
            assert_eq!(workbench.flaw.is_none(), recipe.is_ok(), "{draft:?}");
            if let Ok(recipe) = recipe {
                assert_eq!(drafts::of_recipe(&recipe), draft);
            }
            let parts = workbench.parts.iter().map(controls).filter(|all| !all.is_empty());
            let parts: Vec<_> = parts.collect();
            let part = pick(rng, &parts);
            draft = pick(rng, part).next.clone().unwrap_or(draft);
        }
    }
}

#[test]
fn every_level_and_every_early_day_opens_in_its_editor_as_a_puzzle_of_the_same_size() {
    let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(sweep(12, 120));
    let days = days.map(|day| Level::of_rota_day(HOSTS, day));
    for level in HOSTS.iter().flat_map(Level::all_of).chain(days) {
        let editor = editor_of(level.host());
        let draft = level.recipe().map(|recipe| drafts::of_recipe(&recipe)).unwrap_or_else(|| {
            let attempt = Attempt::new(level.clone(), HelpPolicy::Free);
            editor.nearest_recipe.unwrap()(attempt.board_before(0))
        });
        assert_eq!((editor.open)(&draft).unwrap().flaw, None, "{level}");
        let made = Recipe::of_host(level.host(), &draft).unwrap().puzzle();
        let original = level.solver().puzzle().clone();
        assert_eq!((made.start(), made.hand()), (original.start(), original.hand()), "{level}");
    }
}

fn verdict_on(text: &str) -> Verdict {
    let host = host_of_recipe(HOSTS, text).unwrap();
    let draft = &text[host.name.len() + 1..];
    let workbench = (editor_of(host).open)(draft).unwrap();
    Verdict::on(host, draft, &workbench)
}

#[test]
fn the_verdict_says_what_is_wrong_and_points_at_the_place() {
    let name = |place: &Place| match place {
        Place::Hole(cell) => cell.to_string(),
        Place::Tunnel((first, second)) => format!("{first}{second}"),
        Place::Counter(name) => name.to_string(),
        other => format!("{other:?}"),
    };
    for (draft, words, places) in [
        ("fox/", "at least two holes", ""),
        ("fox/ab-c", "Hole 3 has no tunnel", "bc c"),
        ("fox/ab-l", "Hole 3 is all alone", "l"),
        ("fox/ab-cd", "join hole 3 to hole 1", "bc c"),
        ("fox/ab-b2c", "stuck in hole 3", "bc c"),
        ("fox/ab-ae-bc-bf-ef", "run round 1, 2, 4, 5 for ever", "ab ae bf ef"),
        ("balloons/30/1", "Add a balloon", "balloons numbers"),
        ("warmer/2/not-1-2", "Every number is knocked out", "Number(1) Number(2)"),
        ("digits/3/9", "over 120 codes", "length digits"),
        ("digits/3/4/given-123.1.1-224.0.1", "Row 2 has the digit 2 twice", "Row(1)"),
        ("digits/3/4/given-125.1.1", "Row 1 has a digit that is over 4", "Row(0)"),
        ("digits/3/4/given-123.3.0-124.0.2", "With row 2, no code fits", "Row(1)"),
    ] {
        let verdict = verdict_on(draft);
        let advice = verdict.advice().unwrap_or_else(|| panic!("{draft}"));
        assert!(advice.words.contains(words), "{draft}: {}", advice.words);
        assert_eq!(advice.places.iter().map(name).collect::<Vec<_>>().join(" "), places, "{draft}");
    }
}

#[test]
fn no_run_of_surprises_buries_a_draft_that_was_made_by_hand() {
    let mut draft = SavedDraft::default();
    draft.push("mine".into(), false);
    for surprise in 0..500 {
        draft.push(surprise.to_string(), true);
    }
    draft.undo("499");
    assert_eq!(draft.versions, ["mine"]);
}
