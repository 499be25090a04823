//! A class's pupils, and the other names that they go by.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::programs::class::rules::name::name_key;

pub const MOST_PUPILS: usize = 200;

/// Drawn at random, so that it means nobody in another class, or after its pupil has gone.
pub type PupilId = u32;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ClassList {
    pub name: String,
    /// In the teacher's order. No two have the same name.
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// Other names that the teacher has said are this pupil's.
    pub spellings: Vec<String>,
}

impl ClassList {
    /// Adds the pupils at the end. A second Sam becomes "Sam #2".
    pub fn add(&mut self, names: &[String], rng: &mut impl Rng) {
        for given in names {
            let mut name = given.clone();
            let mut number = 1;
            while self.named(&name).is_some() {
                number += 1;
                name = format!("{given} #{number}");
            }
            self.pupils.push(Pupil { id: rng.random(), name, spellings: Vec::new() });
        }
    }

    pub fn named(&self, name: &str) -> Option<&Pupil> {
        let key = name_key(name);
        self.pupils.iter().find(|pupil| name_key(&pupil.name) == key)
    }

    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub fn pupil_mut(&mut self, id: PupilId) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }
}
