//! Visits every screen in `fixtures/screens` at every size, and checks what is on it.
//! `HUNCH_SWEEP=1 HUNCH_SCREENS=hub,report` visits only those named.

use bevy_egui::egui;
use hunch::Headless;
use hunch::unstable::sweep;
use hunch::unstable::{CameraEvent, SupportsCamera};
use tempfile::TempDir;

use super::screen_faults as faults;
use crate::support::driver::{PaintedText, Player};
use crate::support::{FIXTURES, files_under};

/// A window as it opens, and then phones: a tall one, and the smallest, upright and sideways.
pub const SIZES: [(f32, f32); 6] = [
    (1280.0, 720.0),
    (390.0, 844.0),
    (375.0, 553.0),
    (667.0, 331.0),
    (320.0, 568.0),
    (568.0, 320.0),
];

#[derive(serde::Deserialize)]
pub struct Screen {
    pub name: String,
    pub address: String,
    /// `>Name` presses a button, `<reopen>` starts Hunch again, and `<leave>` takes the focus
    /// from its window. `<camera>` and `<no camera>` say what the device has, and `<scan>TEXT`
    /// shows it a QR code. Anything else is typed.
    pub steps: Vec<String>,
    /// Words that the last step brings to the screen. At a prompt they stay in view.
    pub shows: String,
    /// Other words that are in view at every size, with no scrolling.
    #[serde(default)]
    in_view: Vec<String>,
}

impl Screen {
    pub fn all() -> Vec<Self> {
        let read =
            |file| serde_json::from_slice::<Vec<Self>>(&std::fs::read(file).unwrap()).unwrap();
        let mut all: Vec<_> =
            files_under(format!("{FIXTURES}/screens")).into_iter().flat_map(read).collect();
        if let Ok(names) = std::env::var("HUNCH_SCREENS") {
            all.retain(|screen| names.split(',').any(|name| name == screen.name));
        }
        assert!(!all.is_empty());
        all
    }

    pub fn open(&self, folder: &TempDir) -> Player {
        let headless = || Headless::at(&self.address).saving_in(folder);
        let mut player = Player::of(headless());
        settle(&mut player);
        for (number, step) in (1..).zip(&self.steps) {
            if number == self.steps.len() {
                player.does_not_see(&self.shows);
            }
            if step == "<reopen>" {
                player = Player::of(headless());
                settle(&mut player);
            } else {
                Self::take_step(&mut player, step);
            }
        }
        player.sees(&self.shows);
        player
    }

    pub fn take_step(player: &mut Player, step: &str) {
        match (step, step.strip_prefix('>')) {
            ("<leave>", _) => _ = player.lose_focus().frames(2),
            ("<camera>", _) => _ = player.app.insert_resource(SupportsCamera),
            ("<no camera>", _) => _ = player.app.world_mut().remove_resource::<SupportsCamera>(),
            _ if let Some(text) = step.strip_prefix("<scan>") => {
                player.app.world_mut().write_message(CameraEvent::Read(text.into()));
                player.frames(2);
            }
            (_, Some(button)) => _ = player.activate(button),
            (text, None) => _ = player.write(text),
        }
        settle(player);
    }

    /// The words that must be in view.
    pub fn wanted(&self, player: &mut Player) -> Vec<&str> {
        let answer = faults::has_one_field(&faults::targets(player)).then_some(&self.shows);
        self.in_view.iter().chain(answer).map(String::as_str).collect()
    }
}

/// Every screen comes to rest, but for the round, whose bar is moving.
pub fn settle(player: &mut Player) {
    if !player.rests_within(5) && !player.text().contains(" _") {
        player.settle();
    }
}

/// A folder whose save has this text size.
pub fn folder_with(text_size: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut player = Player::of(Headless::at("").saving_in(&folder));
    player.activate("Settings").activate("Mute").activate(text_size);
    folder
}

/// From now on the screen is a touch screen, so number fields bring their keys.
pub fn touch(player: &mut Player) -> &mut Player {
    let device_id = egui::TouchDeviceId(0);
    let id = egui::TouchId(0);
    let phase = egui::TouchPhase::End;
    let pos = egui::Pos2::ZERO;
    player.send_event(egui::Event::Touch { device_id, id, phase, pos, force: None })
}

/// Returns the faults at each size, and the text that is there.
fn visit(screen: &Screen, settings: &TempDir, scale: f32) -> Vec<(Vec<String>, Vec<PaintedText>)> {
    let folder = TempDir::new().unwrap();
    std::fs::copy(settings.path().join("save.json"), folder.path().join("save.json")).unwrap();
    let player = &mut screen.open(&folder);
    let look = |size @ (width, height)| {
        if size != SIZES[0] {
            settle(touch(player).send_size(width, height));
        }
        let texts = faults::texts(player);
        let wanted = screen.wanted(player);
        (faults::all(player, &wanted, scale), texts)
    };
    SIZES.map(look).into()
}

/// The whole sweep takes every second screen, so that two tests can share them.
fn visit_every_other_screen(first: usize) {
    let usual = folder_with("100%");
    let large = folder_with("200%");
    let mut found = Vec::new();
    for screen in Screen::all().iter().skip(first).step_by(sweep(30, 2)) {
        let visits = visit(screen, &usual, 1.0).into_iter().zip(visit(screen, &large, 2.0));
        for ((width, height), ((at_100, before), (mut at_200, after))) in
            SIZES.into_iter().zip(visits)
        {
            at_200.extend(faults::of_doubling(&before, &after));
            for (percent, faults) in [(100, at_100), (200, at_200)] {
                let place = format!("{} at {width}x{height}, {percent}%", screen.name);
                found.extend(faults.iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn every_odd_screen_fits_every_size_at_both_text_sizes() {
    visit_every_other_screen(0);
}

#[test]
fn every_even_screen_fits_every_size_at_both_text_sizes() {
    visit_every_other_screen(1);
}

/// So what fits the usual screen fits every larger one.
#[test]
fn a_large_screen_shows_the_usual_picture_magnified() {
    let mut player = Player::at("#classic/test");
    let usual = player.settle().egui().viewport_rect();
    assert_eq!((usual.width(), usual.height()), SIZES[0]);
    let context = player.resize(3840.0, 2160.0).egui();
    assert_eq!((context.viewport_rect(), context.zoom_factor()), (usual, 3.0));
}
