//! The end of a set game: its result to hand in, or two games side by side.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::joining::{Invitation, Who};
use super::phrases;
use super::qr::Qr;
use super::reading::{self, CHALLENGE, RESULT};
use super::review::Games;
use super::sitting::Sitting;
use super::states::ClassState;
use crate::common::words::{percent, t};
use crate::programs::class::rules::record::Record;
use crate::programs::class::rules::score::Score;
use crate::shell::address;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Body, Choice, Dialog, Shared, Tone};
use crate::shell::platform::{InTerminal, Site};
use crate::shell::stack::Dialogs;

/// Less than this much of a win is no difference in luck.
const EVEN_LUCK: f64 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Finished), finish);
}

/// A link to pass on, and its QR code unless it is too long for one.
pub struct Handout {
    pub link: String,
    pub qr: Option<Qr>,
}

impl Body for Handout {
    fn lines(&self) -> Vec<String> {
        vec![t!("class-result-line", link = self.link)]
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// The answer that shows a record as a challenge to send.
pub struct SendOn(pub Record);

#[derive(SystemParam)]
pub struct Links<'w> {
    catalogue: Res<'w, Catalogue>,
    site: Option<Res<'w, Site>>,
}

impl Links<'_> {
    /// A notice that holds the link of `record`, under the entry of this name.
    pub fn handout(&self, title: String, name: &str, record: &Record) -> Dialog {
        let launch = reading::launch(name, record.write(), *self.catalogue);
        let link = address::link(self.site.as_deref(), &launch);
        Dialog::question(title, [Choice::copy(link.clone()).main()])
            .body(Handout { qr: Qr::of(&link), link })
    }
}

fn verdicts([(mine, me), (theirs, them)]: [(&Score, &str); 2]) -> [String; 2] {
    let better = |name, (own, other): (&Score, &Score)| match own.stars.zip(other.stars) {
        Some((own, other)) if own != other => t!("class-better-stars", name, own, other),
        _ => t!("class-better", name, own = percent(own.accuracy), other = percent(other.accuracy)),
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
    (sitting, links, in_terminal): (Res<Sitting>, Links, Option<Res<InTerminal>>),
    mut dialogs: ResMut<Dialogs>,
) {
    let Sitting { record, rival, launch } = &*sitting;
    let judges = &mut reading::judges(&record.game, *links.catalogue);
    let Some(score) = Score::of(record, judges) else { return };
    let dialog = match rival.as_ref().and_then(|rival| Some((rival, Score::of(rival, judges)?))) {
        Some((rival, theirs)) => {
            let send = Choice::new(t!("class-send-back"), SendOn(record.clone())).main();
            let back = links.handout(String::new(), CHALLENGE, record);
            let link =
                back.body_as::<Handout>().filter(|_| in_terminal.is_some()).map(Handout::lines);
            Dialog::question(t!("class-versus", name = record.name, rival = rival.name), [send])
                .lines(verdicts([(&score, &record.name), (&theirs, &rival.name)]))
                .lines(link.into_iter().flatten())
                .body(Games::of(&[record, rival], judges))
        }
        None => links
            .handout(t!("class-well-done", name = record.name), RESULT, record)
            .tone(Tone::Good)
            .lines([phrases::score(&score), t!("class-hand-in")])
            .offering([Choice::new(t!("class-next-pupil"), Who::Not(record.clone()))]),
    };
    let (game, rival, launch) = (record.game.clone(), rival.clone(), launch.clone());
    commands.insert_resource(Invitation { game, rival, launch });
    dialogs.publish(match in_terminal {
        Some(_) => {
            let Dialog { kind, choices, escape, .. } =
                Dialog::closing(String::new(), Shared::Leave);
            Dialog { kind, choices, escape, ..dialog }
        }
        None => dialog.on_escape(Shared::Leave),
    });
}
