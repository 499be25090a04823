//! Visits every screen in `fixtures/screens` at every size, and checks what is on it.
//! `HUNCH_SCREENS=hub,report` visits only those named.

use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use bevy_egui::egui::{self, Rect};
use hunch::Headless;
use tempfile::TempDir;

use crate::driver::Player;
use crate::{FIXTURES, files_under};

const SMALLEST_TEXT: f32 = 16.0;
const DESKTOPS: [(f32, f32); 2] = [(3840.0, 2160.0), (1280.0, 720.0)];
const PHONES: [(f32, f32); 3] = [(390.0, 844.0), (320.0, 568.0), (568.0, 320.0)];

#[derive(serde::Deserialize)]
pub struct Screen {
    pub name: String,
    address: String,
    /// `>Name` presses a button, `<reopen>` starts Hunch again, and `<leave>` takes the focus
    /// from its window. Anything else is typed.
    steps: Vec<String>,
    /// Words that the last step brings to the screen.
    shows: String,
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
        let open = || Player::of(Headless::at(&self.address).saving_in(folder));
        let mut player = open();
        settle(&mut player);
        for (number, step) in (1..).zip(&self.steps) {
            if number == self.steps.len() {
                player.does_not_see(&self.shows);
            }
            match (step.as_str(), step.strip_prefix('>')) {
                ("<reopen>", _) => player = open(),
                ("<leave>", _) => _ = player.lose_focus().frames(2),
                (_, Some(button)) => _ = player.activate(button),
                (text, None) => _ = player.write(text),
            }
            settle(&mut player);
        }
        player.sees(&self.shows);
        player
    }
}

/// Every screen comes to rest, but for the round, whose bar is moving.
fn settle(player: &mut Player) {
    if !player.rests_within(5) && !player.text().contains("Word:") {
        player.settle();
    }
}

struct Target {
    id: NodeId,
    name: String,
    whole: Rect,
    /// What is not scrolled away, or off the screen.
    seen: Rect,
}

fn targets(player: &mut Player) -> Vec<Target> {
    let (controls, context) = (player.controls(), player.egui());
    let screen = context.viewport_rect();
    let widgets: Vec<egui::WidgetRect> = context.viewport(|viewport| {
        viewport
            .prev_pass
            .widgets
            .layers()
            .flat_map(|(_, widgets)| widgets.iter().copied())
            .collect()
    });
    let tree = &player.output().platform_output.accesskit_update.as_ref().unwrap().nodes;
    let target = |widget: egui::WidgetRect| {
        let (id, node) = tree.iter().find(|(id, _)| *id == widget.id.accesskit_id())?;
        let name =
            controls.iter().find(|control| control.id == *id).map(|control| control.name.clone());
        let is_control =
            matches!(node.role(), Role::Button | Role::TextInput | Role::PasswordInput);
        (is_control || widget.enabled && widget.sense.is_focusable()).then(|| Target {
            id: *id,
            name: name.unwrap_or_default(),
            whole: widget.rect,
            seen: widget.interact_rect.intersect(screen),
        })
    };
    widgets.into_iter().filter_map(target).collect()
}

fn faults(player: &mut Player) -> Vec<String> {
    let (all, context, mut faults) = (targets(player), player.egui(), Vec::new());
    for text in player.painted_text() {
        let lacks = |symbol| {
            !context.fonts_mut(|fonts| {
                fonts.fonts.font(&text.font.family).characters().contains_key(&symbol)
            })
        };
        if text.words.chars().any(|symbol| symbol != '\n' && lacks(symbol)) {
            faults.push(format!("{:?} lacks a glyph", text.words));
        }
        let is_roomy = context.viewport_rect().width() >= DESKTOPS[1].0;
        if is_roomy && text.font.size < SMALLEST_TEXT {
            faults.push(format!("{:?} is only {} points", text.words, text.font.size));
        }
    }
    let is_in_reach = |target: &Target| {
        target.seen.width() >= target.whole.width() - 1.0
            && target.seen.height() >= target.whole.height().min(40.0) - 1.0
    };
    for (index, target) in all.iter().enumerate() {
        let name = &target.name;
        if name.trim().is_empty() {
            faults.push(format!("the control at {:?} has no name", target.whole));
        }
        if target.whole.height() < 43.5 && name != "Number line" {
            faults.push(format!("{name:?} is only {} high", target.whole.height()));
        }
        let covered = all[..index]
            .iter()
            .find(|other| other.seen.intersect(target.seen).size().min_elem() > 1.0);
        faults.extend(covered.map(|other| format!("{name:?} overlaps {:?}", other.name)));
    }
    let mut unreached: Vec<_> = all.into_iter().filter(|target| !is_in_reach(target)).collect();
    while let Some(target) = unreached.pop() {
        let now = targets(player.request(Action::ScrollIntoView, target.id));
        let has_come =
            |wanted: &Target| now.iter().any(|shown| shown.id == wanted.id && is_in_reach(shown));
        if !has_come(&target) {
            faults.push(format!("{:?} is out of reach", target.name));
        }
        unreached.retain(|other| !has_come(other));
    }
    faults
}

fn visit_every_screen(text_size: &str) {
    let settings = TempDir::new().unwrap();
    Player::of(Headless::at("").saving_in(&settings))
        .click("Settings")
        .click("Mute")
        .click(text_size);
    let mut found = Vec::new();
    for screen in Screen::all() {
        let folder = TempDir::new().unwrap();
        std::fs::copy(settings.path().join("save.json"), folder.path().join("save.json")).unwrap();
        let mut player = screen.open(&folder);
        for size @ (width, height) in DESKTOPS.into_iter().chain(PHONES) {
            if size == PHONES[0] {
                let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
                let (phase, pos) = (egui::TouchPhase::End, egui::Pos2::ZERO);
                player.send_event(egui::Event::Touch { device_id, id, phase, pos, force: None });
            }
            settle(player.send_size(width, height));
            let faults = faults(&mut player).into_iter();
            found.extend(
                faults.map(|fault| format!("{} at {width}x{height}: {fault}", screen.name)),
            );
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn every_screen_fits_every_size_at_the_usual_text_size() {
    visit_every_screen("100%");
}

#[test]
fn every_screen_fits_every_size_at_twice_the_text_size() {
    visit_every_screen("200%");
}
