//! Starts from each entry of the catalogue, walks to every dialog that it can reach, and presses
//! every control there once. Games are not won by buttons alone, so it also starts from each screen
//! in `fixtures/screens`.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, UNIX_EPOCH};

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Action, Role};
use hunch::{GameCode, Headless, unstable};
use tempfile::TempDir;

use super::screens::Screen;
use crate::support::driver::{Control, Player};

/// A route that has grown longer than this is left for a fresh start, as it may be replayed.
const LONGEST_ROUTE: usize = 8;
/// Noon on 15 June 2026.
const NOW: Duration = Duration::from_secs(1_781_524_800);
/// The words of a date, which would otherwise make each day's dialog a new one.
const DATE_WORDS: &str = "January February March April May June July August September October \
    November December Monday Tuesday Wednesday Thursday Friday Saturday Sunday";

/// Something to do on a dialog.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Move {
    /// The control with this name, or one of several whose names differ only in their numbers.
    Press {
        name: String,
        index: usize,
    },
    /// Types into the field that has the focus, and presses Enter.
    Submit(&'static str),
    Escape,
}

/// A move on one kind of dialog. The second and later of a row of tiles count once for all dialogs.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Task {
    title: String,
    action: Move,
}

#[derive(Debug, Clone)]
struct Route {
    address: String,
    /// As in `fixtures/screens`.
    script: Vec<String>,
    moves: Vec<Move>,
}

/// The same words for "5 is too high" and "7 is too high".
fn without_numbers(words: &str) -> String {
    let is_date = |word: &str| DATE_WORDS.split(' ').any(|known| word.starts_with(known));
    let is_number = |word: &str| word.contains(|symbol: char| symbol.is_ascii_digit());
    let kept: Vec<_> = words.split(' ').filter(|word| !is_number(word) && !is_date(word)).collect();
    kept.join(" ")
}

fn is_field(control: &Control) -> bool {
    matches!(control.role, Role::TextInput | Role::MultilineTextInput | Role::PasswordInput)
}

/// Each control that is not a label, and the move that presses it.
fn presses(controls: &[Control]) -> Vec<(Move, &Control)> {
    let mut counts = HashMap::<String, usize>::new();
    let mut presses = Vec::new();
    for control in controls.iter().filter(|control| control.role != Role::Label) {
        let name = without_numbers(&control.name);
        let count = counts.entry(name.clone()).or_default();
        presses.push((Move::Press { name, index: *count }, control));
        *count += 1;
    }
    presses
}

fn tasks(controls: &[Control]) -> Vec<Task> {
    let title = controls.iter().find(|control| control.role == Role::Label);
    let title = without_numbers(title.map_or("", |title| &title.name));
    let mut moves: Vec<_> = presses(controls).into_iter().map(|(press, _)| press).collect();
    if controls.iter().any(is_field) {
        moves.push(Move::Submit("2"));
    }
    moves.push(Move::Escape);
    let task = |action: Move| match action {
        Move::Press { index: 1.., .. } => Task { title: String::new(), action },
        _ => Task { title: title.clone(), action },
    };
    moves.into_iter().map(task).collect()
}

struct Walk {
    player: Player,
    /// Where files are exported to.
    folder: TempDir,
    route: Route,
    /// What is on the screen now.
    controls: Vec<Control>,
    done: HashSet<Task>,
    /// The shortest known route to each task that has been seen, and is still to do.
    to_do: HashMap<Task, Route>,
}

impl Walk {
    fn new() -> Self {
        Self {
            player: Player::at(""),
            folder: TempDir::new().unwrap(),
            route: Route { address: String::new(), script: Vec::new(), moves: Vec::new() },
            controls: Vec::new(),
            done: HashSet::new(),
            to_do: HashMap::new(),
        }
    }

    /// Starts again with an empty save, and takes the same steps as before.
    fn follow(&mut self, route: &Route) {
        self.folder = TempDir::new().unwrap();
        let headless = Headless::at(&route.address).with_clock("UTC0", || UNIX_EPOCH + NOW);
        unstable::repeat_fresh_codes(&GameCode::new("walk").unwrap());
        // Not a restart, after which Random Lab would still have the throws of the last route.
        self.player = Player::of(headless.unwrap());
        self.finish_work();
        for step in &route.script {
            Screen::take_step(&mut self.player, step);
        }
        self.route = Route { moves: Vec::new(), ..route.clone() };
        self.controls = self.player.controls();
        for action in &route.moves {
            self.make(action);
        }
    }

    fn make(&mut self, action: &Move) {
        self.route.moves.push(action.clone());
        let asks_for_path = self.controls.iter().any(|control| control.name == "File");
        if asks_for_path {
            self.player.replace_text(&self.folder.path().join("file").to_string_lossy());
        }
        match action {
            Move::Press { .. } => {
                let pressed = presses(&self.controls).into_iter().find(|(own, _)| own == action);
                let Some((_, control)) = pressed else {
                    panic!("{:?} is lost at:\n{}", self.route, self.player.text());
                };
                self.player.request(Action::Click, control.id)
            }
            Move::Submit(_) if asks_for_path => self.player.enter(""),
            Move::Submit(text) => self.player.enter(text),
            Move::Escape => self.player.press(Key::Escape),
        };
        self.finish_work();
        self.controls = self.player.controls();
    }

    /// Else the dialog could change between the look at it and the press.
    fn finish_work(&mut self) {
        while unstable::is_working(&self.player.app) {
            self.player.frames(1);
        }
    }

    /// Notes the tasks of this screen, and returns one that is still to do.
    fn look(&mut self) -> Option<Task> {
        // Another language has the same dialogs under other names.
        if !unstable::speaks_english() {
            return None;
        }
        let mut open = tasks(&self.controls);
        assert!(open.len() > 1, "{:?} leads to nothing to press", self.route);
        open.retain(|task| !self.done.contains(task));
        let length = |route: &Route| route.script.len() + route.moves.len();
        for task in &open {
            if self.to_do.get(task).is_none_or(|known| length(known) > length(&self.route)) {
                self.to_do.insert(task.clone(), self.route.clone());
            }
        }
        open.into_iter().next()
    }

    /// Returns the presses that panicked, so that one run finds them all.
    fn finish_tasks(&mut self, most: usize) -> Vec<String> {
        let mut panics = Vec::new();
        let mut next = None;
        while self.done.len() < most {
            let mut detour = None;
            if next.is_none() || self.route.moves.len() > LONGEST_ROUTE {
                let nearest =
                    self.to_do.iter().min_by_key(|(task, route)| (route.moves.len(), *task));
                let Some((task, route)) = nearest else { break };
                next = Some(task.clone());
                detour = Some(route.clone());
            }
            let task = next.unwrap();
            self.to_do.remove(&task);
            self.done.insert(task.clone());
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                if let Some(route) = &detour {
                    self.follow(route);
                }
                self.make(&task.action);
                self.look()
            }));
            next = outcome.unwrap_or_else(|_| {
                panics.push(format!("{task:?} on {:?}", self.route));
                None
            });
        }
        panics
    }
}

#[test]
fn no_control_of_any_dialog_panics() {
    let mut walk = Walk::new();
    let entries = unstable::addresses().into_iter().map(|address| (address, Vec::new()));
    let mut screens = unstable::sweep(Vec::new(), Screen::all());
    // The walk's save is in memory, so it would not outlast a new start.
    screens.retain(|screen| !screen.steps.contains(&"<reopen>".into()));
    let screens = screens.into_iter().map(|screen| (screen.address, screen.steps));
    for (address, script) in entries.chain(screens) {
        walk.follow(&Route { address, script, moves: Vec::new() });
        walk.look();
    }
    let panics = walk.finish_tasks(unstable::sweep(60, usize::MAX));

    let titles: HashSet<_> = walk.done.iter().map(|task| &task.title).collect();
    println!("{} presses on {} kinds of dialog", walk.done.len(), titles.len());
    assert!(panics.is_empty(), "{panics:#?}");
    assert!(titles.len() > unstable::sweep(5, 80));
}
