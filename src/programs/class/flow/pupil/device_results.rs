//! The class games and challenges that were played on this device, to hand in singly or together.

use bevy::prelude::*;

use super::hand_in_now::progress;
use super::handout::{self, Links};
use crate::common::words::t;
use crate::programs::class::flow::{phrases, reading, saved};
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::scoring::score::Score;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Recipient, ShellAction};
use crate::shell::files::Download;
use crate::shell::platform::PageUrl;
use crate::shell::schedule::FlowSystems;

/// Results on each page of the list: enough for a whole class.
const PAGE_LENGTH: usize = 36;
const FILE_NAME: &str = "hunch-results.txt";

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_action.in_set(FlowSystems::Act));
}

/// `page` is the page of the list to show, or to come back to, from 0.
enum Action {
    List { page: usize },
    Show { record: Record, page: usize },
    AskToDelete { record: Record, page: usize },
    Delete { record: Record, page: usize },
    HandInAll { page: usize },
    SaveFile,
}

pub fn offer() -> Choice {
    Choice::new(t!("class-device-results"), Action::List { page: 0 }).aside()
}

pub fn offer_if_any(saves: &Saves) -> Option<Choice> {
    saved::all_sessions(saves).next().map(|_| offer())
}

/// Each game's results together, the latest first.
fn by_game(saves: &Saves) -> Vec<Record> {
    let mut games = Vec::<Vec<Record>>::new();
    for record in saved::all_sessions(saves) {
        match games.iter_mut().find(|records| records[0].game == record.game) {
            Some(records) => records.push(record),
            None => games.push(vec![record]),
        }
    }
    games.concat()
}

/// Who a result's link is for. A challenge has no link until it is finished.
fn recipient_of(record: &Record, catalogue: Catalogue) -> Option<Recipient> {
    match code::write(&record.game) {
        Some(_) => Some(Recipient::Teacher),
        None => reading::is_finished(record, catalogue).then_some(Recipient::Friend),
    }
}

/// A line for each result on this device, with its name and its link.
pub fn all_links(saves: &mut Saves, catalogue: Catalogue, site: Option<&PageUrl>) -> Vec<String> {
    saved::mark_unfinished(saves, catalogue);
    let line = |record: &Record| {
        let link = handout::link(record, recipient_of(record, catalogue)?, catalogue, site);
        Some(t!("labelled", name = record.name, value = link))
    };
    by_game(saves).iter().filter_map(line).collect()
}

fn heading(record: &Record, catalogue: Catalogue) -> String {
    let game = &record.game;
    let name =
        record.title().or_else(|| code::write(game)).unwrap_or_else(|| t!("class-a-challenge"));
    t!(
        "labelled",
        name,
        value = reading::describe(game, catalogue).unwrap_or_else(|why| why.message())
    )
}

fn list(saves: &Saves, page: usize, catalogue: Catalogue) -> Dialog {
    let records = by_game(saves);
    let pages: Vec<_> = records.chunks(PAGE_LENGTH).collect();
    let Some(last_page) = pages.len().checked_sub(1) else {
        return Dialog::closing(t!("class-device-results"), ShellAction::Close)
            .line(t!("class-waiting"));
    };
    let page = page.min(last_page);
    let mut choices = Vec::new();
    for of_game in pages[page].chunk_by(|one, next| one.game == next.game) {
        let group = heading(&of_game[0], catalogue);
        let judges = &mut reading::judges(&of_game[0].game, catalogue);
        for record in of_game {
            let name = record.name.clone();
            let is_finished = Score::of(record, judges).is_some_and(|score| score.is_finished);
            let label = if is_finished { name } else { t!("class-unfinished", name) };
            let show = Choice::new(label, Action::Show { record: record.clone(), page }).aside();
            choices.push(Choice { group: Some(group.clone()), ..show });
        }
    }
    if page > 0 {
        choices.push(Choice::new(t!("class-newer"), Action::List { page: page - 1 }));
    }
    if page < last_page {
        choices.push(Choice::new(t!("class-older"), Action::List { page: page + 1 }));
    }
    choices.push(Choice::new(t!("class-hand-in-all"), Action::HandInAll { page }).main());
    Dialog::question(t!("class-device-results"), choices)
        .line(t!("class-device-results-line"))
        .on_escape(ShellAction::Close)
}

fn one_result(record: &Record, page: usize, links: &Links) -> Dialog {
    let catalogue = *links.catalogue;
    let score = Score::of(record, &mut reading::judges(&record.game, catalogue));
    let name = record.name.clone();
    let dialog = match recipient_of(record, catalogue).zip(score) {
        Some((recipient, score)) => {
            let news = progress(record, catalogue).unwrap_or_else(|| phrases::score(&score));
            let title = phrases::with_progress(name, &score);
            links.handout(record, recipient).dialog(title, vec![news], recipient)
        }
        None => Dialog::notice(t!("class-unfinished", name), Action::List { page })
            .line(t!("class-place-kept")),
    };
    let delete = Choice::new(t!("delete"), Action::AskToDelete { record: record.clone(), page });
    dialog.offering([delete.aside()]).on_escape(Action::List { page })
}

fn delete_question(record: &Record, page: usize) -> Dialog {
    let choices = [
        Choice::new(t!("delete"), Action::Delete { record: record.clone(), page }).yes(),
        Choice::cancel(ShellAction::Close).no().main(),
    ];
    Dialog::question(t!("class-delete-result"), choices)
        .line(t!("class-delete-result-line", name = record.name))
        .on_escape(Action::List { page })
}

fn all_results(lines: &[String], page: usize) -> Dialog {
    let title = t!("class-hand-in-all");
    let dialog = if lines.is_empty() {
        Dialog::notice(title, Action::List { page }).line(t!("class-waiting"))
    } else {
        let as_file = Choice::new(t!("class-save-results"), Action::SaveFile);
        Dialog::question(title, [as_file, Choice::copy(lines.join("\n")).main()])
            .line(t!("class-hand-in-all-line", count = lines.len()))
    };
    dialog.on_escape(Action::List { page })
}

fn take_action(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    links: Links,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(action) = reply.answer() else { return };
    let catalogue = *links.catalogue;
    let site = links.site.as_deref();
    let dialog = match action {
        Action::List { page } => {
            saved::mark_unfinished(&mut saves, catalogue);
            list(&saves, *page, catalogue)
        }
        Action::Show { record, page } => one_result(record, *page, &links),
        Action::AskToDelete { record, page } => delete_question(record, *page),
        Action::Delete { record, page } => {
            saved::remove_session(&mut saves, record);
            list(&saves, *page, catalogue)
        }
        Action::HandInAll { page } => all_results(&all_links(&mut saves, catalogue, site), *page),
        Action::SaveFile => {
            let text = all_links(&mut saves, catalogue, site).join("\n") + "\n";
            return commands
                .trigger(Download { name: FILE_NAME.into(), bytes: text.into_bytes().into() });
        }
    };
    dialogs.interrupt(dialog);
}
