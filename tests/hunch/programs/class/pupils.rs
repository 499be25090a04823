//! Results, written apart from Hunch from the format in `docs/classes.md`.

use data_encoding::BASE32_DNSSEC;

/// 1 to 100 in 7 guesses, two matches, no hints. Its secrets are [`SECRETS`].
pub const CODE: &str = "CPK7M-DDMD9-MH3";
pub const SECRETS: [i64; 2] = [60, 74];

/// The kind, whether hints are allowed, the game code and the set-up.
pub type Game<'a> = (u8, bool, &'a str, &'a [u64]);
pub const GAME: Game = (1, false, "K7M", &[2, 7, 2, 99]);

fn as_link(version: u8, mut bytes: Vec<u8>) -> String {
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    let data = BASE32_DNSSEC.encode(&bytes);
    let digit = |shift: usize| char::from_digit((data.len() >> shift) as u32 % 32, 32).unwrap();
    format!("#result/{version}{}{}{}{data}", digit(10), digit(5), digit(0))
}

/// A result of version 1.
pub fn link((kind, hints, code, set_up): Game, name: &str, rounds: &[Vec<i64>]) -> String {
    let rounds: Vec<_> = rounds.iter().map(|moves| (moves, false)).collect();
    as_link(1, postcard::to_allocvec(&(kind, hints, code, set_up, name, rounds)).unwrap())
}

/// A result of version 2, of [`GAME`], after one change for each move.
pub fn sitting(name: &str, mark: u8, rounds: &[Vec<i64>]) -> String {
    sitting_of(GAME, name, mark, rounds)
}

pub fn sitting_of(
    (kind, hints, code, set_up): Game,
    name: &str,
    mark: u8,
    rounds: &[Vec<i64>],
) -> String {
    let kind_and_hints = u16::from(kind) * 2 + u16::from(hints);
    let revision = rounds.concat().len() as u32;
    let fields = (kind_and_hints, code, set_up, name, rounds, 0u64, [mark; 4], revision);
    as_link(2, postcard::to_allocvec(&fields).unwrap())
}

/// The name and the moves in the result of version 2 that a text ends with.
pub fn played(text: &str) -> (String, Vec<Vec<i64>>) {
    let (_, data) = text.trim_end().rsplit_once("#result/2").unwrap();
    let bytes = BASE32_DNSSEC.decode(&data.as_bytes()[3..]).unwrap();
    let (_, _, _, name, moves): (u16, String, Vec<u64>, _, _) =
        postcard::from_bytes(&bytes).unwrap();
    (name, moves)
}

/// What [`played`] gives for a pupil who plays as in [`guesses`].
pub fn play_of(name: &str, share: f64) -> (String, Vec<Vec<i64>>) {
    (name.into(), SECRETS.map(|secret| guesses(secret, share)).into())
}

/// The guesses of a pupil who always cuts what is left at this share of the way up.
pub fn guesses(secret: i64, share: f64) -> Vec<i64> {
    let mut low = 1;
    let mut high = 100;
    let mut made = Vec::new();
    while made.len() < 7 && made.last() != Some(&secret) {
        let guess = low + ((high - low) as f64 * share) as i64;
        (low, high) = if guess < secret { (guess + 1, high) } else { (low, guess - 1) };
        made.push(guess);
    }
    made
}

pub fn pupil(name: &str, share: f64) -> String {
    link(GAME, name, &SECRETS.map(|secret| guesses(secret, share)))
}

/// So many different results, of mixed skill, one a line.
pub fn crowd(size: usize) -> String {
    (0..size).map(|at| pupil(&format!("P{at}"), (at * 37 % 100) as f64 / 100.0) + "\n").collect()
}
