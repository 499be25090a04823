//! Print: asks whether the pupils' sheet or the key is wanted.

use bevy::prelude::*;

use super::worksheet::Worksheet;
use crate::common::paper::Printout;
use crate::common::words::t;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::files::Print;
use crate::shell::platform::PageUrl;
use crate::shell::schedule::FlowSystems;
use crate::shell::settings::page_url;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, print.in_set(FlowSystems::Act));
}

enum PrintAction {
    Ask(Worksheet),
    Print(Worksheet, Printout),
}

pub fn offer(worksheet: Worksheet) -> Choice {
    Choice::new(t!("paper-print"), PrintAction::Ask(worksheet)).aside()
}

fn dialog(worksheet: &Worksheet, has_page: bool) -> Dialog {
    let choice =
        |label, printout| Choice::new(label, PrintAction::Print(worksheet.clone(), printout));
    let mut choices = vec![
        choice(t!("paper-key"), Printout::Key),
        choice(t!("paper-sheet"), Printout::Sheet).main(),
    ];
    let mut lines = vec![t!("paper-print-line")];
    if !has_page {
        choices.extend(page_url::offer());
        lines.push(t!("paper-no-page"));
    }
    Dialog::question(t!("paper-print"), choices).lines(lines).on_escape(ShellAction::Close)
}

fn print(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    page: Option<Res<PageUrl>>,
    mut dialogs: ResMut<Dialogs>,
) {
    match reply.answer() {
        Some(PrintAction::Ask(worksheet)) => dialogs.interrupt(dialog(worksheet, page.is_some())),
        Some(PrintAction::Print(worksheet, printout)) => commands.trigger(Print {
            name: worksheet.file_name(*printout),
            html: worksheet.to_document(*printout, page.as_deref(), *catalogue),
        }),
        None => {}
    }
}
