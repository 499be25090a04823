//! Each box of the board is an entity. It triggers an event when it loads and when it is chosen,
//! and observers update the board.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::table::{ConnectState, SCREEN, Table};
use crate::programs::connect_three::rules::BOXES;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Boxes>().add_systems(OnEnter(SCREEN), spawn_boxes);
    app.add_systems(
        PreUpdate,
        choose_box.run_if(in_state(ConnectState::Moving)).in_set(FlowSystems::Act),
    );
    app.add_observer(announce_loaded).add_observer(note_loaded).add_observer(mark_chosen);
}

/// One box of the board. `place` identifies it, and lasts from one board to the next.
#[derive(Component, Debug, Clone, Copy)]
pub struct BoardBox {
    pub place: usize,
}

/// The answer that chooses the box in this place.
pub struct ChooseBox(pub usize);

#[derive(EntityEvent)]
struct Loaded(Entity);

#[derive(EntityEvent)]
struct Chosen(Entity);

/// The entity of each box that has loaded, by its place.
#[derive(Resource, Default)]
pub struct Boxes(BTreeMap<usize, Entity>);

impl Boxes {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.0.keys().copied()
    }
}

fn spawn_boxes(mut commands: Commands) {
    for place in 0..BOXES {
        commands.spawn((Name::new("Box"), BoardBox { place }, DespawnOnExit(SCREEN)));
    }
}

fn announce_loaded(added: On<Add, BoardBox>, mut commands: Commands) {
    commands.trigger(Loaded(added.entity));
}

fn note_loaded(loaded: On<Loaded>, all: Query<&BoardBox>, mut boxes: ResMut<Boxes>) -> Result {
    boxes.0.insert(all.get(loaded.0)?.place, loaded.0);
    Ok(())
}

fn choose_box(mut commands: Commands, reply: Res<CurrentReply>, boxes: Res<Boxes>) {
    if let Some(entity) = reply.answer().and_then(|ChooseBox(place)| boxes.0.get(place)) {
        commands.trigger(Chosen(*entity));
    }
}

fn mark_chosen(
    chosen: On<Chosen>,
    all: Query<&BoardBox>,
    mut table: ResMut<Table>,
    mut next: ResMut<NextState<ConnectState>>,
) -> Result {
    next.set(table.play(all.get(chosen.0)?.place));
    Ok(())
}
