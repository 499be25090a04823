//! Random keys, clicks and resizes. `HUNCH_MONKEY_STEPS` sets how many.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::pos2;
use hunch::{GameCode, Headless, RandomInt, unstable};

use super::screens::Screen;
use crate::support::driver::Player;
use crate::support::files_under;

const STEPS_A_VISIT: usize = 50;
const TYPED: [&str; 12] = ["\n", "\n", "\t", " ", "?", "y", "n", "e", "-", "٧", "Ж", "."];
const KEYS: [Key; 9] = [
    Key::Escape,
    Key::Backspace,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::PageUp,
    Key::PageDown,
    Key::Enter,
];

struct Monkey(RandomInt);

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        self.0.draw(0, count as i64 - 1).unwrap_or(0) as usize
    }

    fn step(&mut self, player: &mut Player, seen: &mut HashSet<String>) {
        let mut controls = player.controls();
        controls.retain(|control| control.role != Role::Label);
        assert!(!controls.is_empty(), "there is nothing to press");
        seen.extend(controls.iter().map(|control| control.name.clone()));
        // A monkey must not write real files, whichever language it has chosen.
        if controls.iter().any(|control| control.name == "File" || control.value.contains("hunch-"))
        {
            player.press(Key::Escape);
            return;
        }
        match self.below(20) {
            0..=3 => player.write(TYPED[self.below(TYPED.len())]),
            4..=6 => player.write(&self.below(12).to_string()),
            7..=9 => player.press(KEYS[self.below(KEYS.len())].clone()),
            10..=16 => player.click_at(controls[self.below(controls.len())].area.center()),
            17 => player.click_at(pos2(self.below(1280) as f32, self.below(720) as f32)),
            18 => player.wait(Duration::from_millis(self.below(9000) as u64)),
            _ => player
                .send_size(self.below(1800) as f32 + 1.0, self.below(1200) as f32 + 1.0)
                .frames(3),
        };
    }
}

/// In every language, as the monkey may choose any.
fn quit_questions() -> Vec<String> {
    let files = files_under(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words"));
    let texts = files.iter().map(|file| std::fs::read_to_string(file).unwrap());
    let question = |line: &str| {
        let (id, words) = line.split_once(" = ")?;
        ["quit", "quit-for-now"].contains(&id).then(|| words.to_string())
    };
    texts.flat_map(|text| text.lines().filter_map(question).collect::<Vec<_>>()).collect()
}

/// From anywhere, Esc and Yes lead back to the hub. `y` is Yes in every language.
fn go_home(player: &mut Player, quit_questions: &[String]) {
    for _ in 0..20 {
        if unstable::is_at_hub(&player.app) {
            return;
        }
        match player.text() {
            text if quit_questions.iter().any(|quit| text.contains(quit)) => player.write("y"),
            _ => player.press(Key::Escape),
        };
    }
    panic!("a dead end:\n{}", player.text());
}

#[test]
fn no_input_panics_or_leads_to_a_dead_end() {
    let usual_steps = unstable::sweep(400, 2_000);
    let steps =
        std::env::var("HUNCH_MONKEY_STEPS").map_or(usual_steps, |steps| steps.parse().unwrap());
    let code = GameCode::new("monkey").unwrap();
    unstable::repeat_fresh_codes(&code);
    let mut monkey = Monkey(RandomInt::from_code(&code));
    let mut addresses = unstable::addresses();
    addresses.extend(Screen::all().into_iter().map(|screen| screen.address));
    let mut met = HashSet::new();
    addresses.retain(|address| met.insert(address.clone()));
    let mut seen = HashSet::new();
    let quit_questions = quit_questions();
    let mut player = Player::at("");
    for address in addresses.iter().cycle().take(steps / STEPS_A_VISIT) {
        player.send_size(1280.0, 720.0).restart(Headless::at(address));
        (0..STEPS_A_VISIT).for_each(|_| monkey.step(&mut player, &mut seen));
        go_home(&mut player, &quit_questions);
    }
    println!("{steps} steps met {} different controls", seen.len());
    assert!(seen.len() > usual_steps / 20);
}
