//! Opens what a class's address names. Every way in is a launch, so a reload shows the same.

use bevy::prelude::*;

use super::board::collect::adding;
use super::board::collect::sorting::SavedBoards;
use super::board::open::OpenBoard;
use super::pupil::joining::Invitation;
use super::pupil::session::SessionEnded;
use super::reading::{self, BOARD, CHALLENGE, CLASS, ClassLink, RESULT};
use super::states::ClassState;
use super::{lessons, ready, saved};
use crate::common::errors::LocalizedError;
use crate::programs::class::rules::formats::code;
use crate::shell::launch::Launch;
use crate::shell::launch::opening::Opening;

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    mut boards: SavedBoards,
    mut state: ResMut<NextState<ClassState>>,
    ended: Option<Res<SessionEnded>>,
) {
    commands.remove_resource::<SessionEnded>();
    let Some(ClassLink { data, .. }) = launch.start() else { return };
    let catalogue = *boards.catalogue;
    let game = || reading::game(data, catalogue).ok();
    let record = || reading::result(data, catalogue).ok();
    let (game, record) = match launch.entry.name {
        CLASS | CHALLENGE if ended.is_some() => return state.set(ClassState::Finished),
        BOARD if let Some(lesson) = ready::named(data) => {
            return commands.run_system_cached_with(lessons::start, lesson);
        }
        CLASS | BOARD => (game(), None),
        _ => record().map(|record| (record.game.clone(), record)).unzip(),
    };
    let Some(game) = game else { return };
    if !matches!(launch.entry.name, BOARD | RESULT) {
        commands.insert_resource(Invitation { game, rival: record, launch: launch.clone() });
        return state.set(ClassState::Joining);
    }
    let Some(code) = code::write(&game) else { return };
    let mut board = OpenBoard::new(reading::empty_board(&game, catalogue), code, &boards.saves);
    match record {
        Some(record) => adding::add_one(record, &mut board, &mut boards),
        None => {
            let today = boards.calendar.today().date;
            let kept = saved::keep_board(&mut boards.saves, &board.code, "", today);
            board.follow(saved::teaching(&boards.saves));
            board.news.extend(kept.err().map(|why| why.sentence()));
        }
    }
    commands.insert_resource(board);
    state.set(ClassState::Board);
}
