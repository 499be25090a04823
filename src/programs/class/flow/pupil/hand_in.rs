//! The end of an assigned game: its result to hand in, or two games side by side.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::device_results;
use super::handout::{Links, SendOn};
use super::joining::{Invitation, Who};
use super::session::PupilSession;
use crate::common::words::{percent, t};
use crate::programs::class::flow::board::review::Games;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::flow::{phrases, reading, ready};
use crate::programs::class::rules::scoring::score::Score;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Body, Choice, Dialog, Recipient, ShellAction, Tone};
use crate::shell::schedule::FlowSystems;

/// Two players are equally lucky if their luck, counted in wins, differs by less than this.
const EVEN_LUCK: f64 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Finished), finish);
    app.add_systems(PreUpdate, open_review.run_if(chose(SeeReview)).in_set(FlowSystems::Act));
}

#[derive(Clone, PartialEq)]
struct SeeReview;

fn verdicts([(mine, me), (theirs, them)]: [(&Score, &str); 2]) -> [String; 2] {
    let accuracy = |score: &Score| percent(score.accuracy.unwrap_or_default());
    let better = |name, (own, other): (&Score, &Score)| match own.stars.zip(other.stars) {
        Some((own, other)) if own != other => t!("class-better-stars", name, own, other),
        _ => t!("class-better", name, own = accuracy(own), other = accuracy(other)),
    };
    let skill = match mine.compare_skill(theirs) {
        Ordering::Greater => better(me, (mine, theirs)),
        Ordering::Less => better(them, (theirs, mine)),
        Ordering::Equal => t!("class-as-good"),
    };
    let luck = match mine.luck.zip(theirs.luck).map(|(mine, theirs)| mine - theirs) {
        None => t!("class-no-luck"),
        Some(lead) if lead.abs() < EVEN_LUCK => t!("class-as-lucky"),
        Some(lead) => t!("class-luckier", name = if lead > 0.0 { me } else { them }),
    };
    [skill, luck]
}

fn finish(
    mut commands: Commands,
    session: Res<PupilSession>,
    links: Links,
    mut dialogs: ResMut<Dialogs>,
) {
    let PupilSession { record, rival, launch, .. } = &*session;
    let judges = &mut reading::judges(&record.game, *links.catalogue);
    let Some(score) = Score::of(record, judges) else { return };
    let dialog = match rival.as_ref().and_then(|rival| Some((rival, Score::of(rival, judges)?))) {
        Some((rival, theirs)) => {
            let send = Choice::new(t!("class-send-back"), SendOn(record.clone())).main();
            let title = t!("class-versus", name = record.name, rival = rival.name);
            let dialog = Dialog::question(title, [send])
                .lines(verdicts([(&score, &record.name), (&theirs, &rival.name)]))
                .body(Games::of(&[record, rival], judges));
            let link_to_send_back = links.handout(record, Recipient::Friend).lines();
            let in_terminal = dialog.to_notice(ShellAction::Leave).lines(link_to_send_back);
            dialog.or_in_terminal(in_terminal)
        }
        None => {
            let title = t!("class-well-done", name = record.name);
            let news = record.title().into_iter().chain([phrases::score(&score)]).collect();
            let dialog = links
                .handout(record, Recipient::Teacher)
                .dialog(title, news, Recipient::Teacher)
                .tone(Tone::Good)
                .offering([
                    Choice::new(t!("class-my-review"), SeeReview).aside(),
                    device_results::offer(),
                    Choice::new(t!("class-next-pupil"), Who::Other { not: Vec::new() }),
                ]);
            let mut in_terminal = dialog.to_notice(ShellAction::Leave);
            // A terminal asks nothing here, so it prints the review that was held back.
            if !record.game.allows_hints {
                in_terminal.lines.splice(..0, Games::of(&[record], judges).lines());
            }
            dialog.or_in_terminal(in_terminal)
        }
    };
    let dialog = ready::with_more(dialog, ready::lesson_of(&record.game, *links.catalogue));
    let game = record.game.clone();
    let rival = rival.clone();
    let launch = launch.clone();
    commands.insert_resource(Invitation { game, rival, launch });
    dialogs.publish(dialog.on_escape(ShellAction::Leave));
}

fn open_review(
    session: Res<PupilSession>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    let record = &session.record;
    let games = Games::of(&[record], &mut reading::judges(&record.game, *catalogue));
    dialogs.interrupt(Dialog::closing(t!("class-my-review"), ShellAction::Close).body(games));
}
