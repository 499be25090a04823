//! A result: a game, a name and the moves, never a score. `docs/classes.md` gives the format,
//! which is released.

use data_encoding::BASE32_DNSSEC as BASE32;

use crate::common::account::{self, AccountError};
use crate::common::code::GameCode;
use crate::common::set_game::{Round, SetGame};

const VERSION: char = '1';
/// The version, and the length of the rest in three digits.
pub const HEAD_LENGTH: usize = 4;
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
/// With any longer name, the link of five Classic matches would pass 200 characters.
const MOST_NAME_BYTES: usize = 78;

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub game: SetGame,
    pub name: String,
    /// The last may be unfinished while it is being played.
    pub rounds: Vec<Round>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RecordError {
    CutShort,
    Changed,
    /// Its first character is not this release's version.
    OtherVersion,
}

/// The fields in the order that they are written.
type Fields = (u8, bool, String, Vec<u64>, String, Vec<Round>);

pub fn read_name(text: &str) -> Result<String, AccountError> {
    let name = account::read_name(text)?;
    if name.len() > MOST_NAME_BYTES { Err(AccountError::LongName) } else { Ok(name) }
}

/// How long the result that starts like this says that it is.
pub fn declared_length(start: &str) -> Option<usize> {
    let digits = start.get(1..HEAD_LENGTH).filter(|digits| !digits.starts_with('+'))?;
    Some(HEAD_LENGTH + usize::from_str_radix(digits, 32).ok()?)
}

impl Record {
    /// Letters and digits alone, which no chat program changes.
    pub fn write(&self) -> String {
        let SetGame { kind, code, allows_hints, set_up } = &self.game;
        let fields = (kind, allows_hints, code.as_typed(), set_up, &self.name, &self.rounds);
        let mut bytes = postcard::to_allocvec(&fields).expect("every list knows its length");
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        let data = BASE32.encode(&bytes);
        let digit = |shift: usize| char::from_digit((data.len() >> shift) as u32 % 32, 32);
        [Some(VERSION), digit(10), digit(5), digit(0)]
            .into_iter()
            .flatten()
            .chain(data.chars())
            .collect()
    }

    pub fn read(text: &str) -> Result<Self, RecordError> {
        if text.chars().next().is_some_and(|version| version != VERSION) {
            return Err(RecordError::OtherVersion);
        }
        match declared_length(text) {
            _ if text.len() < HEAD_LENGTH => Err(RecordError::CutShort),
            Some(length) if text.len() < length => Err(RecordError::CutShort),
            Some(length) if text.len() == length => {
                Self::decode(&text[HEAD_LENGTH..]).ok_or(RecordError::Changed)
            }
            _ => Err(RecordError::Changed),
        }
    }

    fn decode(data: &str) -> Option<Self> {
        let bytes = BASE32.decode(data.as_bytes()).ok()?;
        let (fields, check) = bytes.split_last_chunk()?;
        (CRC.checksum(fields) == u32::from_le_bytes(*check)).then_some(())?;
        let ((kind, allows_hints, code, set_up, name, rounds), []) =
            postcard::take_from_bytes::<Fields>(fields).ok()?
        else {
            return None;
        };
        let game = SetGame { kind, code: GameCode::new(&code).ok()?, allows_hints, set_up };
        Some(Self { game, name: read_name(&name).ok()?, rounds })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_record() -> impl Strategy<Value = Record> {
        let round = (prop::collection::vec(any::<i64>(), 0..4), any::<bool>())
            .prop_map(|(moves, was_helped)| Round { moves, was_helped });
        let game =
            (any::<(u8, bool)>(), "[a-zЯ=/#]{1,9}", prop::collection::vec(any::<u64>(), 0..4))
                .prop_map(|((kind, allows_hints), code, set_up)| SetGame {
                    kind,
                    code: GameCode::new(&code).unwrap(),
                    allows_hints,
                    set_up,
                });
        (game, "[a-zë李=<\"]{1,24}", prop::collection::vec(round, 0..4))
            .prop_map(|(game, name, rounds)| Record { game, name, rounds })
    }

    proptest! {
        #![proptest_config(crate::common::seeded(40))]

        #[test]
        fn a_result_reads_back_whole_and_no_other_way(record in any_record(), other in "[0-9a-zé +-]") {
            let text = record.write();
            prop_assert!(text.chars().all(|symbol| symbol.is_ascii_alphanumeric()));
            prop_assert_eq!(Record::read(&text.to_uppercase()), Ok(record.clone()));
            prop_assert_eq!(Record::read(&text), Ok(record));
            for at in 0..text.len() {
                prop_assert_eq!(Record::read(&text[..at]), Err(RecordError::CutShort));
                let changed = [&text[..at], &other, &text[at + 1..]].concat();
                prop_assert_eq!(Record::read(&changed).is_ok(), changed == text);
            }
        }
    }

    #[test]
    fn five_classic_matches_fit_in_200_characters_under_the_longest_name() {
        let name = read_name(&("😀".repeat(18) + "李李")).unwrap();
        assert_eq!(read_name(&format!("{name}a")), Err(AccountError::LongName));
        let game = SetGame {
            kind: 0,
            code: GameCode::new("BCD").unwrap(),
            allows_hints: true,
            set_up: vec![5],
        };
        let rounds = vec![Round { moves: vec![10; 3], was_helped: true }; 5];
        assert!(format!("#result/{}", Record { game, name, rounds }.write()).len() <= 200);
    }
}
