//! Finds the pupil of each result by name. Where there is any doubt, it leaves that to the teacher.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::list::{ClassList, Pupil, PupilId};
use crate::programs::class::rules::name::name_key;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Pupil(PupilId),
    /// Somebody who is not in the class.
    Visitor,
}

type PupilsByKey = HashMap<String, Vec<PupilId>>;

pub struct Matcher<'a> {
    class: &'a ClassList,
    /// Each pupil under their whole name, their first name and their spellings.
    by_usual_name: PupilsByKey,
    /// Each pupil under the other words of their name, as some lists put the surname first.
    by_other_word: PupilsByKey,
}

/// "Sam", "Sam B" and "Sam Brown", for "Sam Brown" or "Brown, Sam".
fn usual_names(pupil: &Pupil) -> Vec<String> {
    let mut names = vec![pupil.name.clone()];
    names.extend(pupil.spellings.iter().cloned());
    let (one, other) = pupil.name.split_once(',').unwrap_or((&pupil.name, ""));
    for whole in [format!("{one} {other}"), format!("{other} {one}")] {
        let mut start = String::new();
        for word in whole.split_whitespace() {
            if !start.is_empty() {
                let initial: String = word.chars().take(1).collect();
                names.extend([format!("{start}{initial}"), format!("{start}{initial}.")]);
            }
            start += word.trim_end_matches('.');
            names.push(start.clone());
        }
    }
    names
}

fn file_under(by_key: &mut PupilsByKey, name: &str, id: PupilId) {
    let pupils = by_key.entry(name_key(name)).or_default();
    if !pupils.contains(&id) {
        pupils.push(id);
    }
}

impl<'a> Matcher<'a> {
    pub fn new(class: &'a ClassList) -> Self {
        let mut by_usual_name = PupilsByKey::new();
        let mut by_other_word = PupilsByKey::new();
        for pupil in &class.pupils {
            for name in usual_names(pupil) {
                file_under(&mut by_usual_name, &name, pupil.id);
            }
            let words = pupil.name.split_whitespace().skip(1);
            for word in
                words.filter(|word| word.chars().filter(|it| it.is_alphabetic()).count() > 1)
            {
                file_under(&mut by_other_word, word, pupil.id);
            }
        }
        Self { class, by_usual_name, by_other_word }
    }

    /// The pupils who might give this name.
    pub fn candidates(&self, name: &str) -> &[PupilId] {
        let key = name_key(name);
        self.by_usual_name.get(&key).or(self.by_other_word.get(&key)).map_or(&[], Vec::as_slice)
    }

    /// The owner of each of a board's results, from its name and the teacher's choice. A result has
    /// none if its name fits nobody, or two pupils, or one who has a result already.
    pub fn owners(&self, claims: &[(&str, Option<Owner>)]) -> Vec<Option<Owner>> {
        let is_known = |owner: &Owner| match *owner {
            Owner::Pupil(id) => self.class.pupil(id).is_some(),
            Owner::Visitor => true,
        };
        let mut owners: Vec<_> = claims.iter().map(|(_, chosen)| chosen.filter(is_known)).collect();
        for (index, (name, _)) in claims.iter().enumerate() {
            if owners[index].is_none()
                && let [id] = *self.candidates(name)
                && !owners.contains(&Some(Owner::Pupil(id)))
            {
                owners[index] = Some(Owner::Pupil(id));
            }
        }
        owners
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(names: &[&str]) -> ClassList {
        let pupil =
            |(id, name): (_, &&str)| Pupil { id, name: name.to_string(), spellings: vec![] };
        ClassList { name: "5B".into(), pupils: (0..).zip(names).map(pupil).collect() }
    }

    #[test]
    fn a_first_name_finds_its_pupil_however_the_list_is_written() {
        let class = class(&[
            "Amara Okafor",
            "Lee, James",
            "Шевченко Тарас",
            "Ella James",
            "Mary Ann O'Neil",
        ]);
        let matcher = Matcher::new(&class);
        for (name, id) in [
            ("amara", 0),
            ("Amara O.", 0),
            ("James", 1),
            ("James Lee", 1),
            ("тарас", 2),
            ("maryann o’neil", 4),
            ("Mary Ann", 4),
        ] {
            assert_eq!(matcher.candidates(name), [id], "{name}");
        }
        for name in ["Am", "O", "Elle", ""] {
            assert!(matcher.candidates(name).is_empty(), "{name}");
        }
    }

    #[test]
    fn a_name_that_could_be_two_pupils_is_left_to_the_teacher() {
        let class = class(&["Sam", "Sam King", "Ben"]);
        let claims = ["Sam", "Sam K", "Ben", "ben"].map(|name| (name, None));
        let owners = Matcher::new(&class).owners(&claims);
        assert_eq!(owners, [None, Some(Owner::Pupil(1)), Some(Owner::Pupil(2)), None]);
    }

    #[test]
    fn the_teachers_choice_comes_before_any_name_unless_it_is_of_another_class() {
        let class = class(&["Ben", "Mo"]);
        let ben = Some(Owner::Pupil(0));
        let claims = [("Ben", None), ("Zed", ben), ("Mo", Some(Owner::Pupil(77)))];
        assert_eq!(Matcher::new(&class).owners(&claims), [None, ben, Some(Owner::Pupil(1))]);
    }
}
