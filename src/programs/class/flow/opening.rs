//! Opens what a class's address names. Every way in is a launch, so a reload shows the same.

use bevy::prelude::*;

use super::board::OpenBoard;
use super::joining::Invitation;
use super::reading::{self, BOARD, CHALLENGE, CLASS, RESULT};
use super::states::{ClassState, SCREEN};
use super::{collecting, lessons, ready, saved};
use crate::programs::class::rules::code;
use crate::save::Saves;
use crate::shell::calendar::Calendar;
use crate::shell::catalogue::Catalogue;
use crate::shell::launch::{Launch, Start};
use crate::shell::opening::{Opening, Resume};

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(
    _: On<Opening>,
    mut commands: Commands,
    (launch, catalogue, calendar): (Res<Launch>, Res<Catalogue>, Res<Calendar>),
    (mut saves, mut state): (ResMut<Saves>, ResMut<NextState<ClassState>>),
    has_played: Option<Res<Resume>>,
) {
    let (SCREEN, Start::Data(data)) = (launch.entry.screen, &launch.start) else { return };
    let catalogue = *catalogue;
    let game = || reading::game(data, catalogue).ok();
    let record = || reading::result(data, catalogue).ok();
    let (game, record) = match launch.entry.name {
        CLASS | CHALLENGE if has_played.is_some() => return state.set(ClassState::Finished),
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
    saved::keep_board(&mut saves, &code, "", calendar.today().date);
    let mut board = OpenBoard::new(reading::empty_board(&game, catalogue), code, &saves);
    if let Some(record) = record {
        collecting::add_one(record, &mut board, &mut saves);
    }
    commands.insert_resource(board);
    state.set(ClassState::Board);
}
