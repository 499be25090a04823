//! Connect Three: who plays, whose move it is, and the tally.

mod boxes;

use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;

pub use boxes::BoardBox;
use boxes::Boxes;

use super::catalogue::Program;
use super::dialog::{Action, Body, Choice, Dialog, Rank};
use super::launch::Launch;
use super::screen::{InTerminal, Screen, opens, thank};
use super::stack::{Dialogs, Heard, chose};
use super::{FlowSystems, quit};
use crate::rules::connect_three::{BOXES, Board, Ending, Side, Strength, Tally};

const OPPONENTS: [(&str, &str, Option<Strength>); 4] = [
    ("Easy", "easy", Some(Strength::Easy)),
    ("Medium", "medium", Some(Strength::Medium)),
    ("Perfect", "perfect", Some(Strength::Perfect)),
    ("Two players", "human", None),
];

pub fn plugin(app: &mut App) {
    use ConnectState::*;
    app.add_sub_state::<ConnectState>().add_plugins(boxes::plugin);
    app.add_observer(opens(Program::ConnectThree, Screen::ConnectThree));
    app.add_systems(OnEnter(Opponent), ask_for_opponent)
        .add_systems(OnEnter(Sides), ask_for_side)
        .add_systems(OnEnter(Moving), ask_for_move)
        .add_systems(OnEnter(Over), announce_ending)
        .add_systems(OnEnter(FinalReport), report);
    app.add_systems(
        PreUpdate,
        (
            take_opponent.run_if(in_state(Opponent)),
            take_side.run_if(in_state(Sides)),
            new_board.run_if(in_state(Over)).run_if(chose(Action::Ok)),
            give_up.run_if(in_state(Screen::ConnectThree)).run_if(quit::confirmed),
            thank.run_if(in_state(FinalReport)).run_if(chose(Action::Ok)),
        )
            .in_set(FlowSystems::Act),
    );
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::ConnectThree)]
pub enum ConnectState {
    #[default]
    Opponent,
    Sides,
    Moving,
    Over,
    FinalReport,
}

impl ConnectState {
    pub fn shows_board(self) -> bool {
        matches!(self, Self::Moving | Self::Over)
    }
}

#[derive(Resource)]
pub struct Table {
    pub board: Board,
    /// The box that the computer took last on this board.
    pub reply: Option<usize>,
    /// The taken box that was just chosen.
    refused: Option<usize>,
    computer: Option<(Strength, Side)>,
    tally: Tally,
    rng: ChaCha12Rng,
}

impl Table {
    /// Lets the computer move if it is its turn, and says which state follows.
    fn carry_on(&mut self) -> ConnectState {
        if let Some((strength, side)) = self.computer
            && side == self.board.turn()
            && self.board.ending().is_none()
        {
            let place = strength.choose(self.board, &mut self.rng);
            (self.board, self.reply) = (self.board.after(place).unwrap_or(self.board), Some(place));
        }
        let Some(ending) = self.board.ending() else { return ConnectState::Moving };
        self.tally.add(ending);
        ConnectState::Over
    }

    fn play(&mut self, place: usize) -> ConnectState {
        let Some(board) = self.board.after(place) else {
            self.refused = Some(place);
            return ConnectState::Moving;
        };
        (self.board, self.reply, self.refused) = (board, None, None);
        self.carry_on()
    }

    /// What has just happened, and the tally.
    fn news(&self) -> String {
        let Tally { x, o, draws } = self.tally;
        let news = match (self.refused, self.reply) {
            (Some(place), _) => format!("Box {} is taken. ", place + 1),
            (None, Some(place)) => format!("The host took {}. ", place + 1),
            (None, None) => String::new(),
        };
        format!("{news}Score: X {x}, O {o}, tied {draws}.")
    }
}

/// The board in plain text. A free box shows its number.
pub fn rows(board: Board) -> Vec<String> {
    let shown = |place| board.mark(place).map_or((place + 1).to_string(), |side| side.to_string());
    [0, 3, 6]
        .map(|first| format!(" {}", [first, first + 1, first + 2].map(shown).join(" | ")))
        .into()
}

fn ask_for_opponent(mut commands: Commands, launch: Res<Launch>, mut dialogs: ResMut<Dialogs>) {
    commands.insert_resource(Table {
        board: Board::default(),
        reply: None,
        refused: None,
        computer: None,
        tally: Tally::default(),
        rng: launch.code_or_fresh().rng_for("connect-three"),
    });
    let mut choices: Vec<_> = (OPPONENTS.iter().enumerate())
        .map(|(index, (label, word, _))| Choice::new(*label, Action::Pick(index)).words(&[word]))
        .collect();
    choices[OPPONENTS.len() - 1].rank = Rank::Main;
    let question = Dialog::question("Connect Three", choices)
        .line("Take turns to mark a box. Three in a row, a column or a diagonal is a win.");
    dialogs.publish(question.asking("Play the host, or a friend?"));
}

fn take_opponent(
    (heard, in_terminal): (Res<Heard>, Option<Res<InTerminal>>),
    mut table: ResMut<Table>,
    mut next: ResMut<NextState<ConnectState>>,
) {
    let Some(index) = heard.picked() else { return };
    table.computer = OPPONENTS[index].2.map(|strength| (strength, Side::O));
    let has_sides = table.computer.is_some() && in_terminal.is_none();
    next.set(if has_sides { ConnectState::Sides } else { ConnectState::Moving });
}

fn ask_for_side(mut dialogs: ResMut<Dialogs>) {
    let choices = [
        Choice::new("Play O", Action::No).words(&["o"]),
        Choice::new("Play X", Action::Yes).words(&["x"]).main(),
    ];
    dialogs.publish(Dialog::question("Which side?", choices).line("X moves first."));
}

fn take_side(
    heard: Res<Heard>,
    mut table: ResMut<Table>,
    mut next: ResMut<NextState<ConnectState>>,
) {
    let side = match heard.base_action() {
        Some(Action::Yes) => Side::O,
        Some(Action::No) => Side::X,
        _ => return,
    };
    table.computer = table.computer.map(|(strength, _)| (strength, side));
    next.set(table.carry_on());
}

fn ask_for_move(table: Res<Table>, boxes: Res<Boxes>, mut dialogs: ResMut<Dialogs>) {
    let choice = |place: usize| {
        let holds = table.board.mark(place).map_or("empty".into(), |side| side.to_string());
        let number = (place + 1).to_string();
        let choice = Choice::new(format!("Box {number}, {holds}"), Action::Pick(place));
        Choice { rank: Rank::Staged, ..choice.words(&[&number]) }
    };
    let mut choices: Vec<_> = boxes.places().map(choice).collect();
    choices.push(Choice::new("Cancel", Action::Cancel));
    let question = Dialog::question(format!("{} to move", table.board.turn()), choices);
    let question = question.line(table.news()).body(Body::Board(table.board));
    dialogs.publish(Dialog { numbered: Some(("", BOXES)), ..question });
}

fn announce_ending(table: Res<Table>, mut dialogs: ResMut<Dialogs>) {
    let is_computer = |side| table.computer.is_some_and(|(_, computer)| computer == side);
    let wins = |side| Dialog::notice(format!("{side} wins"));
    let mut notice = match table.board.ending() {
        Some(Ending::Win(side, _)) if is_computer(side) => wins(side).lost(),
        Some(Ending::Win(side, _)) => wins(side).won(),
        _ => Dialog::notice("Draw"),
    };
    notice.choices[0].label = "New board".into();
    dialogs.publish(notice.line(table.news()).body(Body::Board(table.board)));
}

fn new_board(mut table: ResMut<Table>, mut next: ResMut<NextState<ConnectState>>) {
    (table.board, table.reply) = (Board::default(), None);
    next.set(table.carry_on());
}

fn give_up(mut next: ResMut<NextState<ConnectState>>) {
    next.set(ConnectState::FinalReport);
}

fn report(table: Res<Table>, mut dialogs: ResMut<Dialogs>) {
    let Tally { x, o, draws } = table.tally;
    let figures =
        [("X", x), ("O", o), ("Tied", draws)].map(|(name, count)| (name, count.to_string()));
    let notice = Dialog::notice("The score so far").on_escape(Action::Ok);
    dialogs.publish(Dialog { figures: figures.into(), ..notice });
}
