//! Connect Three's states, and the resource that holds the board, the opponent and the tally.

use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;

use crate::programs::connect_three::rules::{Board, Side, Strength, Tally};
use crate::shell::launch::Launch;
use crate::shell::screen::{Screen, remove_resource};

pub const SCREEN: Screen = Screen::Program("connect-three");

pub fn plugin(app: &mut App) {
    app.add_sub_state::<ConnectState>();
    app.add_systems(OnEnter(SCREEN), insert_table)
        .add_systems(OnExit(SCREEN), remove_resource::<Table>);
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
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
    pub refused: Option<usize>,
    pub computer: Option<(Strength, Side)>,
    pub tally: Tally,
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
            self.board = self.board.after(place).unwrap_or(self.board);
            self.reply = Some(place);
        }
        let Some(ending) = self.board.ending() else { return ConnectState::Moving };
        self.tally.add(ending);
        ConnectState::Over
    }

    pub fn play(&mut self, place: usize) -> ConnectState {
        let Some(board) = self.board.after(place) else {
            self.refused = Some(place);
            return ConnectState::Moving;
        };
        self.board = board;
        self.reply = None;
        self.refused = None;
        self.carry_on()
    }

    pub fn new_board(&mut self) -> ConnectState {
        self.board = Board::default();
        self.reply = None;
        self.carry_on()
    }
}

fn insert_table(mut commands: Commands, launch: Res<Launch>) {
    commands.insert_resource(Table {
        board: Board::default(),
        reply: None,
        refused: None,
        computer: None,
        tally: Tally::default(),
        rng: launch.code_or_fresh().rng_for("connect-three"),
    });
}
