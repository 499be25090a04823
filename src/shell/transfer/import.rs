//! An import asks before it replaces anybody, and what it replaced can be brought back.

use bevy::prelude::*;

use crate::common::causes::Cause;
use crate::common::words::t;
use crate::save::{Save, Saves};
use crate::shell::dialog::{Choice, Dialog, Shared, Tone};
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs, chose};

/// A longer list of names ends with how many more there are.
const MOST_NAMES: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (list_replaced.run_if(chose(BringBack)), take_answer).in_set(FlowSystems::Act),
    );
}

/// The answer that lists the saves that imports have replaced.
#[derive(Clone, PartialEq)]
pub struct BringBack;

enum Replace {
    Ask(Save),
    Confirm(Save),
}

/// Everybody who has something in a save.
fn players(save: &Save) -> Option<String> {
    let profiles = save.profiles.iter().map(|profile| profile.account.name.clone());
    let mut names: Vec<_> = profiles.chain(save.guest.has_played().then(|| t!("guest"))).collect();
    let boards = save.classes.boards.len();
    names.splice(..0, (boards > 0).then(|| t!("import-boards", boards)));
    let more = names.drain(MOST_NAMES.min(names.len())..).count();
    let names = Some(names.join(", ")).filter(|names| !names.is_empty())?;
    Some(if more == 0 { names } else { t!("import-more-names", names, more) })
}

/// Imports a save that has been checked: at once if it replaces nobody, and else after asking.
pub fn offer(new: Save, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    saves.reload();
    let Some(going) = players(saves.save()) else { return replace(new, commands, saves, dialogs) };
    let coming = match players(&new) {
        Some(names) => t!("import-coming", names),
        None => t!("import-nobody"),
    };
    let choices = [
        Choice::new(t!("replace"), Replace::Confirm(new)).yes(),
        Choice::cancel(Shared::Close).no().main(),
    ];
    dialogs.interrupt(
        Dialog::question(t!("import-question"), choices)
            .line(t!("import-going", names = going))
            .line(coming)
            .line(t!("import-undo"))
            .on_escape(Shared::Close),
    );
}

fn replace(new: Save, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    match saves.import(new) {
        Ok(()) => {
            dialogs.notify(t!("imported"), Tone::Good, t!("imported-line"));
            commands.trigger(PlayerChanged);
        }
        Err(why) => dialogs.notify(t!("not-imported"), Tone::Bad, why.sentence()),
    }
}

fn list_replaced(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let choice = |(number, save): (usize, Save)| {
        let all = save.profiles.iter().map(|profile| &profile.player).chain([&save.guest]);
        let matches = all.fold(0, |sum: usize, player| sum.saturating_add(player.stats.matches));
        let label = t!("replaced-save", number, names = players(&save)?, matches);
        Some(Choice::new(label, Replace::Ask(save)).aside())
    };
    dialogs.interrupt(
        Dialog::question(t!("bring-back"), [Choice::cancel(Shared::Close).main()])
            .line(t!("bring-back-line"))
            .offering(saves.replaced().into_iter().rev().filter_map(choice))
            .on_escape(Shared::Close),
    );
}

fn take_answer(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    match reply.answer() {
        Some(Replace::Ask(save)) => offer(save.clone(), &mut commands, &mut saves, &mut dialogs),
        Some(Replace::Confirm(save)) => {
            replace(save.clone(), &mut commands, &mut saves, &mut dialogs)
        }
        None => {}
    }
}
