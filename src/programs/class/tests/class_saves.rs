//! Results that arrive from a browser's other tabs, or at a store that is full.

use bevy::prelude::*;

use crate::programs::CATALOGUE;
use crate::programs::class::section::Teaching;
use crate::save::{Memory, Saves};
use crate::shell::clock::calendar::{Calendar, Today};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::saving::WaitingLinks;

const LINKS: &str = include_str!("../../../../tests/fixtures/results/version-2.txt");

/// The hub after the links have come to it, and whether they were saved.
fn deliver(store: Memory) -> (App, bool) {
    let mut app = crate::shell::bare_app(CATALOGUE);
    app.insert_resource(Saves::open(store, CATALOGUE.schema()));
    app.insert_resource(Calendar(Box::new(|| Today { date: default(), seconds_left: 60 })));
    app.update();
    let mut links = WaitingLinks { text: LINKS.into(), are_saved: false };
    app.world_mut().trigger_ref(&mut links);
    app.update();
    (app, links.are_saved)
}

#[test]
fn links_from_other_tabs_reach_their_board_while_it_is_closed() {
    let (app, are_saved) = deliver(Memory::default());
    assert!(are_saved);
    assert_eq!(
        app.world().resource::<Saves>().save().get::<Teaching>().teaching.boards[0].results.len(),
        4
    );
}

#[test]
fn results_that_do_not_fit_are_refused_whole() {
    let (app, are_saved) = deliver(Memory { quota: Some(10_000), ..default() });
    assert!(!are_saved);
    assert_eq!(app.world().resource::<Saves>().save().get::<Teaching>().teaching.boards, []);
    assert!(app.world().resource::<Dialogs>().top().unwrap().plain_text().contains("no room"));
}
