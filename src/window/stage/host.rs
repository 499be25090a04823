//! The host: the one character on the stage. It is the mascot, reacting to the top dialog, unless
//! the running program changes [`Host`].

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, vec2};

use super::character::{Mood, Pose};
use super::mascot::MascotAnimation;
use super::scene::{Layer, Scene};
use super::tween::AnimationClock;
use crate::common::picture::Figure;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, Ending, Tone};
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

/// How high a glad character jumps, as a share of its height.
const JUMP_HEIGHT: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Host>().add_systems(Startup, spawn_host);
    app.add_systems(Update, reset_host.in_set(StageSystems::Reset));
    app.add_systems(Update, draw_host.after(StageSystems::Direct).before(StageSystems::Move));
}

/// Reset in every frame. A program may change it in [`StageSystems::Direct`].
#[derive(Resource, Default)]
pub struct Host {
    pub character: Character,
    /// Where it stands. With `None` it is hidden.
    pub spot: Option<Rect>,
    pub pose: Pose,
}

#[derive(Default, PartialEq)]
pub enum Character {
    #[default]
    Mascot,
    /// The mascot in red, with horns.
    SlyMascot,
    /// A program's own character, already drawn in the host's pose. Each figure moves smoothly
    /// to the same figure of the next pose, so all poses need the same number of figures.
    Custom { name: &'static str, figures: Vec<Figure> },
}

fn spawn_host(mut commands: Commands) {
    commands.spawn((Name::new("Host"), MascotAnimation::default(), Scene::new(Layer::Host)));
}

fn reset_host(layout: Res<Layout>, dialogs: Res<Dialogs>, mut host: ResMut<Host>) {
    let pose = dialogs.top().map_or(Pose::CALM, reaction_to);
    *host = Host { character: Character::Mascot, spot: layout.host_spot, pose };
}

/// The pose shows only what the dialog says, so it cannot give a secret away.
fn reaction_to(dialog: &Dialog) -> Pose {
    match dialog.tone {
        _ if dialog.ending == Some(Ending::Loss) => Pose { mood: Mood::Sad, ..Pose::CALM },
        Tone::TooHigh => Pose { gaze: -1.0, ..Pose::CALM },
        Tone::TooLow => Pose { gaze: 1.0, ..Pose::CALM },
        Tone::Good => Pose { mood: Mood::Glad, ..Pose::CALM },
        Tone::Bad => Pose { mood: Mood::Sad, ..Pose::CALM },
        Tone::Plain => Pose::CALM,
    }
}

fn draw_host(
    mut clock: AnimationClock,
    host: Res<Host>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    entity: Single<(&mut MascotAnimation, &mut Scene)>,
) {
    let (mut mascot, mut scene) = entity.into_inner();
    let mascot_spot = match host.character {
        Character::Mascot | Character::SlyMascot => host.spot,
        Character::Custom { .. } => None,
    };
    let may_walk = layout.floor.is_some() && !theme.reduced_motion;
    let posture = mascot.advance(mascot_spot, host.pose, may_walk, &mut clock);
    posture.draw(&mut scene, host.character == Character::SlyMascot, theme.colours);

    if let Character::Custom { name, figures } = &host.character
        && let Some(spot) = host.spot
    {
        let jump = if host.pose.mood == Mood::Glad { host.pose.bounce } else { 0.0 };
        let spot = spot.translate(vec2(0.0, -jump * spot.height() * JUMP_HEIGHT));
        scene.add_picture(Id::new(name), spot, figures, theme.colours);
    }
}
