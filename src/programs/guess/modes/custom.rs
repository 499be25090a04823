//! Custom: the player chooses the range and the guesses.

use super::mode::{Guesser, Mode, Notice, SCREEN, keys, status};
use crate::common::errors::LocalizedError;
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Match, Secret, SetUp};
use crate::shell::catalogue::{Entry, HubSection, Takes};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "custom",
        title: || t!("custom-title"),
        blurb: || t!("custom-blurb"),
        picture: PICTURE,
        section: HubSection::Guessing,
        menu_number: Some(3),
        takes: Takes::CodeAndSetUp(read_set_up),
        screen: SCREEN,
        keys,
        status,
    },
    deal,
    guesser: Guesser::Player,
    rules: Some(rules),
    allows_hints: true,
};

const PICTURE: Picture = &[
    Rod([-44.0, -30.0, 44.0, -30.0], 9.0, DeepViolet),
    Rod([-44.0, -30.0, -22.0, -30.0], 9.0, Aqua),
    Disc([-22.0, -30.0, 12.0], Cream),
    Rod([-44.0, 0.0, 44.0, 0.0], 9.0, DeepViolet),
    Rod([-44.0, 0.0, 28.0, 0.0], 9.0, Coral),
    Disc([28.0, 0.0, 12.0], Cream),
    Rod([-44.0, 30.0, 44.0, 30.0], 9.0, DeepViolet),
    Rod([-44.0, 30.0, 0.0, 30.0], 9.0, Amber),
    Disc([0.0, 30.0, 12.0], Cream),
];

fn rules() -> Notice {
    let lines = vec![t!("custom-rules-choose"), t!("custom-rules-host")];
    Notice { title: t!("custom-rules"), lines }
}

fn read_set_up(parts: &[String]) -> Result<Vec<i64>, String> {
    let [low, high, guesses] = parts else {
        return Err(t!("custom-address"));
    };
    Ok(SetUp::read(low, high, guesses).map_err(|why| why.message())?.numbers().into())
}

fn deal(Deal { code, set_up, number, .. }: Deal) -> Option<Match> {
    let [low, high, guesses] = set_up.numbers();
    let mut rng = code.rng_for(&format!("custom/{low}/{high}/{guesses}/{number}"));
    Some(Match::new(Secret::draw(&mut rng, set_up.range), set_up.guesses))
}
