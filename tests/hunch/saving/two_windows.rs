//! Two windows, or two processes, are one player.

use std::io::{BufRead, BufReader, Write};

use tempfile::TempDir;

use crate::support::{A_MATCH, matches_in, start};

#[test]
fn two_processes_at_once_keep_the_results_of_both() {
    let folder = TempDir::new().unwrap();
    // Both have begun before either guesses, so that neither is offered the other's game.
    let mut children = [(); 2].map(|()| start(&folder, "classic"));
    for child in &mut children {
        BufReader::new(child.stdout.as_mut().unwrap()).read_until(b'>', &mut Vec::new()).unwrap();
    }
    for child in &mut children {
        child.stdin.as_mut().unwrap().write_all(A_MATCH.repeat(30).as_bytes()).unwrap();
    }
    let waits = children.map(|child| std::thread::spawn(|| child.wait_with_output().unwrap()));
    let said = waits.map(|wait| String::from_utf8(wait.join().unwrap().stdout).unwrap()).concat();
    assert_eq!((said.matches("has been recorded").count(), matches_in(&folder)), (60, 60));
}

#[cfg(feature = "window")]
mod in_a_window {
    use std::collections::{BTreeMap, BTreeSet};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicI64, Ordering};
    use std::time::{Duration, UNIX_EPOCH};

    use hunch::{GameCode, Headless, RandomInt, unstable};
    use serde_json::{Value, json};

    use super::*;
    use crate::support::driver::Player;
    use crate::support::{command, saved, window, write_edited_save};

    #[test]
    fn a_game_continued_in_two_processes_counts_once() {
        let daily = "1\n2\n3\n4\n5\n6\n7\ny\n".repeat(5);
        for (program, finish, matches) in
            [("classic", "1\n2\n3\n", 1), ("daily", daily.as_str(), 5)]
        {
            let folder = TempDir::new().unwrap();
            let game = json!({"mode": program, "code": jiff::Zoned::now().date(), "set_up": null,
            "first_level": 1, "ranked": true, "earlier": [], "recent": [{"guesses": [], "hinted": true}],
            "totals": {"matches": 0, "guesses": 0, "best_guesses": 0, "par": 0, "slips": 0, "luck": 0}});
            window(&folder, "").click("Settings").click("Mute");
            let mut save = saved(&folder);
            save["guest"]["games"] = json!([game]);
            write_edited_save(&folder, save);

            let children = [(); 2].map(|()| {
                let mut child = start(&folder, program);
                let mut said = Vec::new();
                BufReader::new(child.stdout.as_mut().unwrap()).read_until(b'>', &mut said).unwrap();
                assert!(String::from_utf8(said).unwrap().contains("Continue your game?"));
                child
            });
            let [first, stale] = [finish, "1\n"].map(|moves| format!("yes\n{moves}"));
            let mut inputs = [first, stale].into_iter();
            let [_, stale] = children.map(|mut child| {
                child.stdin.as_mut().unwrap().write_all(inputs.next().unwrap().as_bytes()).unwrap();
                String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
            });
            assert!(stale.contains("in another window") && !stale.contains("recorded"), "{stale}");
            assert_eq!(matches_in(&folder), matches, "{program}");
        }
    }

    #[test]
    fn a_stale_window_follows_the_save_and_ending_it_deletes_nothing_newer() {
        let folder = TempDir::new().unwrap();
        let address = "#custom/test/1/100/7";
        let mut first = window(&folder, address);
        first.enter(10);
        let [mut guessing, mut focused, mut ending] = [(); 3].map(|()| window(&folder, address));
        for other in [&mut guessing, &mut focused, &mut ending] {
            other.click("Continue");
        }
        first.enter(20);
        guessing
            .enter(85)
            .sees("was played on")
            .enter("")
            .sees("20 is too low")
            .sees("5 guesses left");
        focused.gain_focus().sees("was played on").enter("").sees("20 is too low");
        ending.click("Cancel").click("Yes").sees("Final report");
        first.enter(30).sees("30 is too low");
    }

    #[test]
    fn the_hub_follows_a_sign_in_and_delete_means_the_profile_that_it_names() {
        let folder = TempDir::new().unwrap();
        let mut first = window(&folder, "");
        first.register("Ann");
        let mut asking = window(&folder, "");
        asking.click("Ann").click("Delete profile").sees("Delete the profile of Ann?");
        window(&folder, "").sign_out("Ann").register("Ben");
        first.gain_focus().sees("Ben").does_not_see("Ann");
        asking.enter("wrong").sees("wrong password").enter("p").sees("Ben");
        let save = saved(&folder);
        assert_eq!(
            (&save["signed_in"], save["profiles"].as_array().unwrap().len()),
            (&json!("Ben"), 1)
        );
    }

    #[test]
    fn a_deleted_profiles_game_never_becomes_the_guests() {
        let folder = TempDir::new().unwrap();
        window(&folder, "#classic/test").enter(9);
        let mut hub = window(&folder, "");
        hub.register("Ann");
        let mut playing = window(&folder, "#classic/test");
        let guest = saved(&folder)["guest"].clone();
        playing.enter(7);
        hub.click("Ann").click("Delete profile").enter("p");
        playing.enter(2).sees("Your profile was deleted");
        assert_eq!(saved(&folder)["guest"], guest);
    }

    /// What the save must hold for one player.
    #[derive(Clone, Default)]
    struct Records {
        matches: usize,
        wins: usize,
        /// Each Classic match that was announced, by its game's code and its number.
        classic: BTreeSet<(String, usize)>,
        days: BTreeSet<i64>,
    }

    /// Several instances on one save, and what their announcements add up to.
    struct Model {
        folder: TempDir,
        day: Arc<AtomicI64>,
        signed_in: usize,
        records: [Records; 2],
        exported: [Records; 2],
        /// Each plays Classic, as the player who was signed in when it last opened it.
        windows: BTreeMap<i64, (Player, usize)>,
        met: BTreeSet<&'static str>,
    }

    impl Model {
        const PLAYERS: [&str; 2] = ["/guest", "/profiles/0/player"];

        fn open(&self, address: &str) -> Headless {
            let day = self.day.clone();
            let clock = move || {
                UNIX_EPOCH + Duration::from_secs(day.load(Ordering::SeqCst) as u64 * 86_400)
            };
            Headless::at(address).saving_in(&self.folder).with_clock("UTC0", clock).unwrap()
        }

        fn saved(&self, who: usize) -> Value {
            saved(&self.folder).pointer(Self::PLAYERS[who]).unwrap().clone()
        }

        fn play(&mut self, seat: i64, guess: i64) {
            let classic = self.open("#classic");
            let Some((player, who)) = self.windows.get_mut(&seat) else { return };
            // A game keeps its player, but the hub follows whoever is signed in by now.
            if unstable::is_at_hub(&player.app) {
                player.restart(classic);
                *who = self.signed_in;
                return;
            }
            let is_prompt = player.text().contains("Guess a number");
            let text = if is_prompt { player.enter(guess) } else { player.enter("") }.text();
            let who = *who;
            if text.contains("in another window") {
                self.met.insert("a stale window");
            } else if is_prompt && text.contains("has been recorded") {
                let games = self.saved(who)["games"].clone();
                let game = games.as_array().unwrap().last().unwrap();
                let code = game["code"].to_string();
                let number = game["recent"].as_array().unwrap().len();
                assert!(self.records[who].classic.insert((code, number)), "a match counted twice");
                self.add(who, &text);
            }
        }

        fn add(&mut self, who: usize, said: &str) {
            self.records[who].matches += said.matches("has been recorded").count();
            self.records[who].wins += said.matches("a win has been recorded").count();
        }

        fn play_daily(&mut self) {
            let who = self.signed_in;
            let day = self.day.load(Ordering::SeqCst);
            let said = self.open("#daily").terminal("1\n2\n3\n4\n5\n6\n7\ny\n".repeat(5)).unwrap();
            let is_new = self.records[who].days.insert(day);
            assert_eq!(said.contains("You have played today"), !is_new);
            self.add(who, &said);
            let streak =
                (0..).take_while(|back| self.records[who].days.contains(&(day - back))).count();
            assert!(said.contains(&format!("Streak: {streak} day")), "{streak}:\n{said}");
            self.met.extend((streak > 1).then_some("a streak"));
        }

        fn step(&mut self, dice: &mut RandomInt) {
            let mut draw = |low, high| dice.draw(low, high).unwrap();
            match (draw(0, 39), draw(0, 2)) {
                // It takes the place of the window that was there, which is killed.
                (0..=3, seat) => {
                    _ = self
                        .windows
                        .insert(seat, (Player::of(self.open("#classic")), self.signed_in))
                }
                (4, _) => {
                    let mut hub = Player::of(self.open(""));
                    _ = if self.signed_in == 0 { hub.sign_in("Ann") } else { hub.sign_out("Ann") };
                    self.signed_in = 1 - self.signed_in;
                }
                (5, 0) => {
                    assert_eq!(command(&self.folder, "import out.json").status, 0);
                    self.records = self.exported.clone();
                    // Ann has a password, so no import signs her in.
                    self.signed_in = 0;
                    self.met.insert("an import");
                }
                (5, _) => {
                    assert_eq!(command(&self.folder, "export out.json").status, 0);
                    self.exported = self.records.clone();
                }
                (6 | 7, jump) => {
                    self.day.store(
                        20_000 + [draw(0, 3), draw(0, 3), 365][jump as usize],
                        Ordering::SeqCst,
                    );
                    self.play_daily();
                }
                (8, seat) => _ = self.windows.get_mut(&seat).map(|(player, _)| player.gain_focus()),
                (_, seat) => self.play(seat, draw(1, 10)),
            }
        }
    }

    #[test]
    fn play_sign_ins_imports_kills_and_clock_jumps_leave_the_right_totals() {
        let folder = TempDir::new().unwrap();
        window(&folder, "").register("Ann").sign_out("Ann");
        assert_eq!(command(&folder, "export out.json").status, 0);
        let mut model = Model {
            folder,
            day: Arc::new(20_000.into()),
            signed_in: 0,
            records: Default::default(),
            exported: Default::default(),
            windows: BTreeMap::new(),
            met: BTreeSet::new(),
        };
        let code = GameCode::new("instances").unwrap();
        unstable::repeat_fresh_codes(&code);
        let mut dice = RandomInt::from_code(&code);
        for step in 0..350 {
            model.step(&mut dice);
            for (who, records) in model.records.iter().enumerate() {
                let saved = model.saved(who);
                let found = (
                    &saved["stats"]["matches"],
                    &saved["stats"]["wins"],
                    saved["daily"]["days"].as_object().unwrap().len(),
                );
                assert_eq!(
                    found,
                    (&json!(records.matches), &json!(records.wins), records.days.len()),
                    "step {step}"
                );
            }
        }
        assert_eq!(model.met, ["a stale window", "a streak", "an import"].into());
    }
}
