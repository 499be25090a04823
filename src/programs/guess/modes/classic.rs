//! Classic: three guesses a match, and ten more numbers after every five matches.

use super::mode::{Guesser, Mode, SCREEN, Structure, keys, status};
use crate::common::picture::{Figure, Ink, Picture, Tile};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, GuessesLeft, Match, NumberRange, Secret};
use crate::shell::catalogue::{Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "classic",
        title: || t!("classic-title"),
        blurb: || t!("classic-blurb"),
        picture: PICTURE,
        section: HubSection::Lead,
        terminal: TerminalMenu::Number(1),
        start: StartReader::CODE,
        screen: SCREEN,
        keys,
        status,
    },
    structure: Structure::Fixed,
    deal,
    guesser: Guesser::Player,
    rules: None,
    allows_hints: true,
};

const PICTURE: Picture = {
    use Tile::*;
    &[Figure::Tiles(&[
        RuledOut,
        RuledOut,
        Guessed(Ink::Aqua),
        Open,
        Open,
        Open,
        Guessed(Ink::Coral),
        RuledOut,
        RuledOut,
        RuledOut,
    ])]
};

const MATCHES_A_STEP: usize = 5;
const NUMBERS_A_STEP: i64 = 10;

fn deal(Deal { code, number, .. }: Deal) -> Option<Match> {
    let steps = number.div_ceil(MATCHES_A_STEP) as i64;
    let range = NumberRange::counting_from(1, steps * NUMBERS_A_STEP);
    let secret = Secret::draw(&mut code.rng_for(&format!("classic/{number}")), range);
    Some(Match::new(secret, GuessesLeft::clamped(3)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::code::GameCode;

    #[test]
    fn the_range_grows_by_ten_every_five_matches() {
        let code = &GameCode::new("test").unwrap();
        let set_up = Default::default();
        let high = |number| deal(Deal { code, set_up, number, level: 1 }).unwrap().range().high();
        assert_eq!([1, 5, 6, 10, 11, 16, 100].map(high), [10, 10, 20, 20, 30, 40, 200]);
    }
}
