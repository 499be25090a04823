//! Time Out in a language's own words and letters.

use super::{plain_messages, speaking};
use crate::source::messages::languages;
use crate::support::driver::Player;

/// A language's `time-out.txt`, without its comments.
pub struct WordList(Vec<String>);

impl WordList {
    pub fn of(tag: &str) -> Self {
        let text = std::fs::read_to_string(format!("assets/words/{tag}/time-out.txt")).unwrap();
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        Self(lines.map(String::from).collect())
    }

    /// The answers to the question on screen, in capitals, and its blanks.
    fn riddle(&self, player: &mut Player) -> Option<(Vec<String>, Vec<char>)> {
        let shown = player.text();
        let is_asked = |pair: &&[String]| shown.lines().any(|line| line == pair[0]);
        let answers = self.0[2..].chunks(2).find(is_asked)?[1].split(' ').map(str::to_uppercase);
        let (_, blanks) = shown.lines().find(|line| line.contains('_'))?.split_once(':')?;
        Some((answers.collect(), blanks.replace(' ', "").chars().collect()))
    }

    /// Plays as somebody who knows the list, and returns the words.
    pub fn win(&self, player: &mut Player) -> Vec<String> {
        std::iter::from_fn(|| self.solve_word(player)).collect()
    }

    /// `None` once the round is over.
    fn solve_word(&self, player: &mut Player) -> Option<String> {
        let mut tried = Vec::new();
        while let Some((answers, blanks)) = self.riddle(player) {
            let fits = |answer: &&String| {
                let mut places = answer.chars().zip(&blanks);
                answer.chars().count() == blanks.len()
                    && places
                        .all(|(own, &seen)| own == seen || seen == '_' && !tried.contains(&own))
            };
            let answer = answers.iter().find(fits).unwrap();
            let (letter, _) = answer.chars().zip(&blanks).find(|(_, seen)| **seen == '_').unwrap();
            tried.push(letter);
            player.write(&letter.to_lowercase().to_string());
            if self.riddle(player).is_none_or(|(now, _)| now != answers) {
                return Some(answer.clone());
            }
        }
        None
    }

    /// It solves one word first, so that its score is ranked.
    pub fn lose(&self, player: &mut Player) {
        self.solve_word(player);
        player.wait(std::time::Duration::from_secs(61));
        assert!(self.riddle(player).is_none());
    }
}

/// `guest` is the name of the button that plays as one.
fn in_round(tag: &str, guest: &str) -> Player {
    let mut player = Player::of(speaking(tag, "#time-out/test"));
    player.write("\n").activate(guest).write("\n").stop_clock();
    player
}

fn keys(player: &mut Player) -> String {
    let names = player.controls().into_iter().map(|control| control.name);
    names.filter(|name| name.chars().count() == 1).collect()
}

#[test]
fn a_round_is_won_with_the_languages_own_words_and_keys() {
    for tag in languages() {
        let guest = &plain_messages(&tag)["sign-in-guest"];
        let mut player = in_round(&tag, guest);
        let list = WordList::of(&tag);
        assert_eq!(keys(&mut player), list.0[1].replace(' ', ""));
        assert_eq!(list.win(&mut player).len(), 5, "{tag}");
        player.sees("50");
    }
}

#[test]
fn a_latin_layout_types_ukrainian_by_the_places_of_its_keys() {
    let [mut latin, mut own] = [(); 2].map(|()| in_round("uk", "Грати як гість"));
    let before = own.text();
    assert_eq!(latin.write("fjbtq]").text(), own.write("аоиейї").text());
    assert_ne!(own.text(), before);
}
