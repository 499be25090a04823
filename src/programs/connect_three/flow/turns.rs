//! Connect Three's dialogs, from choosing an opponent to the score.

use bevy::prelude::*;

use super::boxes::{Boxes, ChooseBox};
use super::table::{ConnectState, SCREEN, Table};
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::programs::connect_three::rules::{BOXES, Board, Ending, Side, Strength, Tally};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{
    AnyAnswer, Body, CancelEffect, Choice, Dialog, DialogKind, Figures, ShellAction,
};
use crate::shell::launch::quit;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    use ConnectState::*;
    app.add_systems(OnEnter(Opponent), ask_for_opponent)
        .add_systems(OnEnter(Sides), ask_for_side)
        .add_systems(OnEnter(Moving), ask_for_move)
        .add_systems(OnEnter(Over), announce_ending)
        .add_systems(OnEnter(FinalReport), report);
    app.add_systems(
        PreUpdate,
        (take_answer, give_up.run_if(quit::confirmed))
            .run_if(in_state(SCREEN))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, Copy)]
enum Answer {
    Friend,
    Host(Strength),
    PlayAs(Side),
    NewBoard,
}

impl Body for Board {
    /// A free box shows its number.
    fn lines(&self) -> Vec<String> {
        let shown =
            |place| self.mark(place).map_or((place + 1).to_string(), |side| side.to_string());
        [0, 3, 6]
            .map(|first| format!(" {}", [first, first + 1, first + 2].map(shown).join(" | ")))
            .into()
    }

    fn understand(&self, line: &str) -> Option<AnyAnswer> {
        Some(AnyAnswer::new(ChooseBox(read_integer(line, 1..=BOXES as i64).ok()? as usize - 1)))
    }
}

fn ask_for_opponent(mut dialogs: ResMut<Dialogs>) {
    let choices = [
        Choice::new(t!("connect-easy"), Answer::Host(Strength::Easy)).words(&["easy"]),
        Choice::new(t!("connect-medium"), Answer::Host(Strength::Medium)).words(&["medium"]),
        Choice::new(t!("connect-perfect"), Answer::Host(Strength::Perfect)).words(&["perfect"]),
        Choice::new(t!("connect-friend"), Answer::Friend).words(&["human"]).main(),
    ];
    dialogs.publish(
        Dialog::question(t!("connect-three-title"), choices)
            .line(t!("connect-rules"))
            .asking(t!("connect-opponent"))
            .cancel_effect(CancelEffect::JustLeaves),
    );
}

fn ask_for_side(mut dialogs: ResMut<Dialogs>) {
    let play = |side: Side| {
        Choice::new(t!("connect-play-side", side = side.to_string()), Answer::PlayAs(side))
    };
    let choices = [play(Side::O).words(&["o"]), play(Side::X).words(&["x"]).main()];
    dialogs.publish(
        Dialog::question(t!("connect-which-side"), choices)
            .line(t!("connect-x-first"))
            .on_escape(ShellAction::Leave)
            .skipped_in_terminal(),
    );
}

fn take_answer(
    reply: Res<CurrentReply>,
    mut table: ResMut<Table>,
    mut next: ResMut<NextState<ConnectState>>,
) {
    let Some(&answer) = reply.answer() else { return };
    match answer {
        Answer::Friend => table.computer = None,
        Answer::Host(strength) => {
            table.computer = Some((strength, Side::O));
            return next.set(ConnectState::Sides);
        }
        Answer::PlayAs(side) => {
            table.computer = table.computer.map(|(strength, _)| (strength, side.other()))
        }
        Answer::NewBoard => {}
    }
    next.set(table.new_board());
}

/// What has just happened, and the tally.
fn news(table: &Table) -> String {
    let Tally { x, o, draws } = table.tally;
    let score = t!("connect-score", x, o, draws);
    match (table.refused, table.reply) {
        (Some(place), _) => t!("connect-taken", number = place + 1, score),
        (None, Some(place)) => t!("connect-host-took", number = place + 1, score),
        (None, None) => score,
    }
}

fn ask_for_move(table: Res<Table>, boxes: Res<Boxes>, mut dialogs: ResMut<Dialogs>) {
    let choice = |place: usize| {
        let number = place + 1;
        let label = match table.board.mark(place) {
            Some(side) => t!("connect-box", number, side = side.to_string()),
            None => t!("connect-empty-box", number),
        };
        Choice::new(label, ChooseBox(place)).words(&[&number.to_string()]).staged()
    };
    let has_begun = table.board != Board::default() || table.tally != Tally::default();
    let title = t!("connect-to-move", side = table.board.turn().to_string());
    let question = Dialog::question(title, [Choice::cancel(ShellAction::Cancel)])
        .cancel_effect(if has_begun { CancelEffect::EndsGame } else { CancelEffect::JustLeaves });
    dialogs.publish(
        question.offering(boxes.places().map(choice)).line(news(&table)).body(table.board),
    );
}

fn announce_ending(table: Res<Table>, mut dialogs: ResMut<Dialogs>) {
    let is_computer = |side| table.computer.is_some_and(|(_, computer)| computer == side);
    let notice = |title| {
        Dialog::new(
            DialogKind::Notice,
            title,
            [Choice::new(t!("connect-new-board"), Answer::NewBoard).main()],
        )
    };
    let wins = |side: Side| notice(t!("connect-wins", side = side.to_string()));
    let headed =
        |title, side: Side| notice(title).line(t!("connect-wins", side = side.to_string()));
    let notice = match table.board.ending() {
        Some(Ending::Win(side, _)) if is_computer(side) => {
            headed(t!("connect-host-wins"), side).lost()
        }
        Some(Ending::Win(side, _)) if table.computer.is_some() => {
            headed(t!("connect-you-win"), side).won()
        }
        Some(Ending::Win(side, _)) => wins(side).won(),
        Some(Ending::Draw) | None => notice(t!("connect-draw")),
    };
    dialogs.publish(notice.line(news(&table)).body(table.board));
}

fn give_up(mut next: ResMut<NextState<ConnectState>>) {
    next.set(ConnectState::FinalReport);
}

fn report(table: Res<Table>, mut dialogs: ResMut<Dialogs>) {
    let Tally { x, o, draws } = table.tally;
    let counts = [(Side::X.to_string(), x), (Side::O.to_string(), o), (t!("connect-tied"), draws)];
    let figures = Figures(counts.map(|(name, count)| (name, count.to_string())).into());
    dialogs.publish(Dialog::closing(t!("connect-report"), ShellAction::Thank).body(figures));
}
