//! A class code: an assigned game, in few enough letters to copy from a wall. `docs/classes.md`
//! gives the format, which is released.

use rand::Rng;

use crate::common::assignment::Assignment;
use crate::common::code::GameCode;
use crate::common::parsing::links::{layers, without_parameters};
use crate::common::random::pick;
use crate::common::text::{folded, visible};

/// The digits, in order. There is no vowel, so no word is spelled, and no two look alike.
const SYMBOLS: &[u8; 23] = b"BCDFHJKMNPQRTVWXY234679";
const BASE: u64 = SYMBOLS.len() as u64;
const VERSION: u8 = 1;
pub const SEED_LENGTH: usize = 3;
/// The checksum's modulus. It is prime, so the check catches any one wrong letter, and any two that
/// have changed places.
const MODULUS: u64 = 523;
const CHECK_LENGTH: usize = 2;
/// A digit under this ends a number, and any other says that more is to come.
const ENDING: u64 = 12;
const GROUP: usize = 5;
/// The fewest letters of a mistyped class code: more than any game code that Hunch makes up.
const SHORTEST_LOOK_ALIKE: usize = 7;
/// The fewest digits in a code's body: the game code, the kind and one number of the set-up.
const SHORTEST_BODY: u8 = 5;
/// Cyrillic and Greek capitals, and the symbols that they look like.
const HOMOGLYPHS: &str = "ВСНКМРТХУЗΒΗΚΜΝΡΤΧΥ";
const HOMOGLYPH_SYMBOLS: &str = "BCHKMPTXY3BHKMNPTXY";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    NotASymbol(char),
    TooShort,
    TooLong,
    Miscopied,
    Newer,
}

/// The game code of a new class.
pub fn fresh_seed(rng: &mut impl Rng) -> GameCode {
    let seed: String = (0..SEED_LENGTH).map(|_| char::from(*pick(rng, SYMBOLS))).collect();
    GameCode::new(&seed).expect("a seed is a short text")
}

/// The text in Latin capitals, without what a sentence or a link has put around it.
fn tidied(text: &str) -> String {
    let text = folded(&visible(without_parameters(text)));
    let as_symbol = |letter: char| {
        let twin =
            HOMOGLYPHS.chars().zip(HOMOGLYPH_SYMBOLS.chars()).find(|(twin, _)| *twin == letter);
        twin.map_or(letter, |(_, symbol)| symbol)
    };
    text.trim_matches(|letter: char| !letter.is_alphanumeric()).chars().map(as_symbol).collect()
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐'..='—' | '−')
}

fn letters(text: &str) -> Vec<char> {
    tidied(text).chars().filter(|&letter| !letter.is_whitespace() && !is_dash(letter)).collect()
}

fn digit(letter: char) -> Result<u8, CodeError> {
    let place = SYMBOLS.iter().position(|&symbol| char::from(symbol) == letter);
    place.map(|place| place as u8).ok_or(CodeError::NotASymbol(letter))
}

fn digits(text: &str) -> Result<Vec<u8>, CodeError> {
    letters(text).into_iter().map(digit).collect()
}

fn spelled(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(SYMBOLS[usize::from(digit)])).collect()
}

fn check(digits: &[u8]) -> [u8; CHECK_LENGTH] {
    let rest = digits.iter().fold(0, |rest, &digit| (rest * BASE + u64::from(digit)) % MODULUS);
    [(rest / BASE) as u8, (rest % BASE) as u8]
}

fn push_number(digits: &mut Vec<u8>, mut number: u64) {
    while number >= ENDING {
        digits.push((ENDING + (number - ENDING) % (BASE - ENDING)) as u8);
        number = (number - ENDING) / (BASE - ENDING);
    }
    digits.push(number as u8);
}

fn take_number(digits: &mut &[u8]) -> Option<u64> {
    let last = digits.iter().position(|&digit| u64::from(digit) < ENDING)?;
    let add =
        |number: u64, &digit| number.checked_mul(BASE - ENDING)?.checked_add(u64::from(digit));
    digits.split_off(..=last)?.iter().rev().try_fold(0, add)
}

/// `None` for a game whose code is not a class's seed, such as a challenge.
pub fn write(game: &Assignment) -> Option<String> {
    let mut body = digits(game.code.as_typed()).ok().filter(|seed| seed.len() == SEED_LENGTH)?;
    GameCode::new(&spelled(&body)).ok().filter(|seed| *seed == game.code)?;
    push_number(&mut body, u64::from(game.kind) * 2 + u64::from(game.allows_hints));
    game.set_up.iter().for_each(|&number| push_number(&mut body, number));
    let mut all = vec![VERSION];
    push_number(&mut all, body.len() as u64);
    all.extend(body);
    all.extend(check(&all));
    Some(all.chunks(GROUP).map(spelled).collect::<Vec<_>>().join("-"))
}

pub fn read(text: &str) -> Result<Assignment, CodeError> {
    let all = digits(text)?;
    let (&version, mut rest) = all.split_first().ok_or(CodeError::Empty)?;
    let (checked, given) = all.split_at(all.len().saturating_sub(CHECK_LENGTH));
    let is_checked = check(checked) == given;
    if version != VERSION {
        return Err(if is_checked && version > VERSION {
            CodeError::Newer
        } else {
            CodeError::Miscopied
        });
    }
    let length = take_number(&mut rest).ok_or(CodeError::TooShort)?;
    match (rest.len() as u64).cmp(&length.saturating_add(CHECK_LENGTH as u64)) {
        std::cmp::Ordering::Less => Err(CodeError::TooShort),
        std::cmp::Ordering::Greater => Err(CodeError::TooLong),
        _ if !is_checked => Err(CodeError::Miscopied),
        _ => read_body(&rest[..length as usize]).ok_or(CodeError::Miscopied),
    }
}

fn read_body(mut body: &[u8]) -> Option<Assignment> {
    let code = GameCode::new(&spelled(body.split_off(..SEED_LENGTH)?)).ok()?;
    let head = take_number(&mut body)?;
    let mut set_up = Vec::new();
    while !body.is_empty() {
        set_up.push(take_number(&mut body)?);
    }
    Some(Assignment {
        kind: (head / 2).try_into().ok()?,
        code,
        allows_hints: head % 2 == 1,
        set_up,
    })
}

/// Whether a text is a class code, or a slip away from one, and so is no game code.
pub fn resembles(text: &str) -> bool {
    let letters = letters(text);
    let invalid_letters = letters.iter().filter(|&&letter| digit(letter).is_err()).count();
    let starts_well = letters.first().is_some_and(|&first| digit(first) == Ok(VERSION));
    let with_start = |skipped: usize| {
        let rest: String = letters.iter().skip(skipped).collect();
        read(&(spelled(&[VERSION]) + &rest)).is_ok()
    };
    let after_group = tidied(text).chars().nth(GROUP);
    let has_dash = after_group.is_some_and(is_dash);
    let has_space = after_group.is_some_and(char::is_whitespace);
    let is_long = letters.len() >= SHORTEST_LOOK_ALIKE;
    let is_first_group = (GROUP - 1..=GROUP).contains(&letters.len())
        && digit(letters[1]).is_ok_and(|length| length >= SHORTEST_BODY);
    let most_invalid = match (starts_well, has_dash) {
        (true, true) => Some(3),
        (true, false) if is_long => Some((letters.len() / GROUP).clamp(1, 3)),
        (true, false) if is_first_group || has_space => Some(0),
        (false, true) if is_long => Some(1),
        _ => None,
    };
    most_invalid.is_some_and(|most| invalid_letters <= most) || with_start(0) || with_start(1)
}

/// The class code that a text is, or nearly is, or has among its words or inside a link.
pub fn find(text: &str) -> Option<String> {
    let unwrapped = visible(&layers(text).last().unwrap_or_default());
    // Proofpoint's mail filter writes a dash as `-2D`.
    let spellings = [unwrapped.replace("-2D", "-"), unwrapped];
    let ends_word = |letter: char| !letter.is_alphanumeric() && !is_dash(letter);
    let words = spellings.iter().flat_map(|text| text.split(ends_word));
    let mut candidates = [text].into_iter().chain(words.filter(|word| word.contains(is_dash)));
    let whole = candidates.find_map(|candidate| write(&read(candidate).ok()?));
    whole.or_else(|| resembles(text).then(|| text.into()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_game() -> impl Strategy<Value = Assignment> {
        let number = prop_oneof![0..200u64, any::<u64>()];
        ("[BCDFHJKMNPQRTVWXY234679]{3}", any::<(u8, bool)>(), prop::collection::vec(number, 0..9))
            .prop_map(|(seed, (kind, allows_hints), set_up)| Assignment {
                kind,
                code: GameCode::new(&seed).unwrap(),
                allows_hints,
                set_up,
            })
    }

    proptest! {
        #![proptest_config(crate::common::seeded(60))]

        #[test]
        fn a_code_reads_back_however_it_is_typed(game in any_game()) {
            let code = write(&game).unwrap();
            for typed in [code.to_lowercase(), code.replace('-', ""), code.replace('-', " – "), format!(" {code}\r\n")] {
                prop_assert_eq!(read(&typed), Ok(game.clone()));
                prop_assert!(resembles(&typed));
            }
        }

        #[test]
        fn a_code_that_is_cut_short_or_has_a_slip_is_refused(game in any_game(), other in 1..23u8) {
            let all = digits(&write(&game).unwrap()).unwrap();
            for at in 0..all.len() {
                let cause = if at == 0 { CodeError::Empty } else { CodeError::TooShort };
                prop_assert_eq!(read(&spelled(&all[..at])), Err(cause));
                let mut slips = [all.clone(), all.clone(), all.clone(), all.clone()];
                slips[0][at] = (all[at] + other) % 23;
                slips[1].swap(at, (at + 1).min(all.len() - 1));
                slips[2].remove(at);
                slips[3].insert(at, other);
                for slip in slips.iter().filter(|slip| **slip != all) {
                    prop_assert!(read(&spelled(slip)).is_err());
                }
                prop_assert!(resembles(&spelled(&slips[0])));
            }
        }
    }

    #[test]
    fn a_game_code_is_not_taken_for_a_class_code() {
        for text in [
            "CKB7MX",
            "class 5b",
            "Christmas",
            "1234567890",
            "room-12",
            "2026-01-31",
            "C",
            "",
            "Chess club",
            "Cryptography",
            "Chemistry",
            "Cat",
        ] {
            assert_eq!(find(text), None);
        }
    }
}
