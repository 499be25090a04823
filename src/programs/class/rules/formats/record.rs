//! A result: a game, a name and the moves, never a score. `docs/classes.md` gives both versions of
//! the format, which are released.

use data_encoding::BASE32_DNSSEC as BASE32;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::title;
use crate::common::assignment::{Assignment, Round};
use crate::common::code::GameCode;
use crate::programs::class::rules::name::{name_key, read_name};

/// The length of a result's head: the version, and three digits for the length of the rest.
pub const HEAD_LENGTH: usize = 4;
/// The head, and enough of the rest to hold the start of the game code.
const START_LENGTH: usize = HEAD_LENGTH + 8;
/// The extension that holds the game's title.
const TITLE_TAG: u8 = 2;
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// A random number that tells one pupil's session from every other.
pub type Mark = [u8; 4];

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub game: Assignment,
    pub name: String,
    /// There may be fewer rounds than the game has, and the last may be unfinished.
    pub rounds: Vec<Round>,
    /// `None` in a result of version 1.
    pub mark: Option<Mark>,
    /// Counts the changes to `rounds`. Their length cannot tell which is later, because of Undo.
    pub revision: u32,
    /// The title, and what a later release has added, kept to be written back.
    pub extensions: Vec<Extension>,
}

/// Equal for two results if at most one of them belongs on a board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    PupilSession {
        mark: Mark,
        name_key: String,
    },
    /// With no mark, a result is only ever the same as itself.
    Text(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RecordError {
    CutShort,
    Changed,
    /// It has a version, or needs an extension, that this release does not know.
    OtherVersion,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    kind: u8,
    allows_hints: bool,
    code: String,
    set_up: Vec<u64>,
    name: String,
    rounds: Vec<Round>,
}

/// Its flags are packed, so that it is no longer than version 1 for five matches.
#[derive(Serialize, Deserialize)]
struct Version2 {
    /// Twice the kind, plus 1 for hints.
    kind_and_hints: u16,
    code: String,
    set_up: Vec<u64>,
    name: String,
    moves: Vec<Vec<i64>>,
    /// A bit for each round, the first lowest.
    helped: u64,
    mark: Mark,
    revision: u32,
}

/// Any number of these may follow the fields of version 2.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Extension {
    /// An odd tag changes the game, so a release that does not know it must refuse the result.
    tag: u8,
    bytes: Vec<u8>,
}

/// How long the result that starts like this says that it is.
pub fn declared_length(start: &str) -> Option<usize> {
    let digits = start.get(1..HEAD_LENGTH).filter(|digits| !digits.starts_with('+'))?;
    Some(HEAD_LENGTH + usize::from_str_radix(digits, 32).ok()?)
}

/// A quick look at the first letters of a text: are they those of a result whose game code has
/// `code_length` letters or digits?
pub fn starts_like_result(text: &str, code_length: usize) -> bool {
    let Some(start) = text.as_bytes().get(..START_LENGTH) else { return false };
    let mut bytes = [0; 5];
    if BASE32.decode_mut(&start[HEAD_LENGTH..], &mut bytes).is_err() {
        return false;
    }
    let (length, code) = match (start[0], &bytes) {
        (b'1', [_, 0 | 1, length, code @ ..]) => (*length, &code[..]),
        (b'2', [_, length, code @ ..]) => (*length, &code[..]),
        _ => return false,
    };
    usize::from(length) == code_length && code.iter().all(u8::is_ascii_alphanumeric)
}

/// Puts together what [`Record::moves`] and [`Record::helped_bits`] give.
pub fn rounds_of(moves: Vec<Vec<i64>>, mut helped: u64) -> Vec<Round> {
    let mut rounds = Vec::new();
    for moves in moves {
        rounds.push(Round { moves, was_helped: helped % 2 == 1 });
        helped /= 2;
    }
    rounds
}

fn to_bytes(fields: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(fields).expect("every list knows its length")
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, RecordError> {
    let (fields, rest) = postcard::take_from_bytes(bytes).map_err(|_| RecordError::Changed)?;
    *bytes = rest;
    Ok(fields)
}

fn read_code(text: &str) -> Result<GameCode, RecordError> {
    GameCode::new(text).map_err(|_| RecordError::Changed)
}

impl Record {
    /// The first result of a new session.
    pub fn new(game: Assignment, name: String, rounds: Vec<Round>, rng: &mut impl Rng) -> Self {
        Self { game, name, rounds, mark: Some(rng.random()), revision: 0, extensions: Vec::new() }
    }

    /// The same session, played as far as `rounds`. A round that has not begun is no change.
    pub fn played_to(&self, rounds: &[Round]) -> Self {
        let rounds = rounds.strip_suffix(&[Round::default()]).unwrap_or(rounds);
        let revision = self.revision.saturating_add(u32::from(rounds != self.rounds));
        Self { rounds: rounds.into(), revision, ..self.clone() }
    }

    /// The title under which the pupil joined. Only a result of version 2 can hold one.
    pub fn title(&self) -> Option<String> {
        let extension = self.extensions.iter().find(|extension| extension.tag == TITLE_TAG)?;
        title::from_bytes(&extension.bytes)
    }

    pub fn titled(mut self, title: Option<&str>) -> Self {
        self.extensions.retain(|extension| extension.tag != TITLE_TAG);
        self.extensions
            .extend(title.map(|title| Extension { tag: TITLE_TAG, bytes: title.into() }));
        self
    }

    /// The moves of each round.
    pub fn moves(&self) -> Vec<Vec<i64>> {
        self.rounds.iter().map(|round| round.moves.clone()).collect()
    }

    /// A bit for each round that was helped, the first lowest.
    pub fn helped_bits(&self) -> u64 {
        self.rounds.iter().rev().fold(0, |bits, round| (bits << 1) | u64::from(round.was_helped))
    }

    pub fn identity(&self) -> Identity {
        match self.mark {
            Some(mark) => Identity::PupilSession { mark, name_key: name_key(&self.name) },
            None => Identity::Text(self.write()),
        }
    }

    /// Encodes the result in letters and digits alone, which no chat program changes.
    pub fn write(&self) -> String {
        let (version, mut bytes) = match self.mark {
            Some(mark) => ('2', self.as_version_2(mark)),
            None => ('1', self.as_version_1()),
        };
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        let data = BASE32.encode(&bytes);
        let digit = |shift: usize| char::from_digit((data.len() >> shift) as u32 % 32, 32);
        let length = [10, 5, 0].into_iter().filter_map(digit);
        [version].into_iter().chain(length).chain(data.chars()).collect()
    }

    fn as_version_1(&self) -> Vec<u8> {
        to_bytes(&Version1 {
            kind: self.game.kind,
            allows_hints: self.game.allows_hints,
            code: self.game.code.as_typed().into(),
            set_up: self.game.set_up.clone(),
            name: self.name.clone(),
            rounds: self.rounds.clone(),
        })
    }

    fn as_version_2(&self, mark: Mark) -> Vec<u8> {
        let mut bytes = to_bytes(&Version2 {
            kind_and_hints: u16::from(self.game.kind) * 2 + u16::from(self.game.allows_hints),
            code: self.game.code.as_typed().into(),
            set_up: self.game.set_up.clone(),
            name: self.name.clone(),
            moves: self.moves(),
            helped: self.helped_bits(),
            mark,
            revision: self.revision,
        });
        bytes.extend(self.extensions.iter().flat_map(to_bytes));
        bytes
    }

    pub fn read(text: &str) -> Result<Self, RecordError> {
        let read_fields: fn(&[u8]) -> Result<Self, RecordError> = match text.chars().next() {
            Some('1') => Self::from_version_1,
            Some('2') => Self::from_version_2,
            Some(_) => return Err(RecordError::OtherVersion),
            None => return Err(RecordError::CutShort),
        };
        let data = match declared_length(text) {
            _ if text.len() < HEAD_LENGTH => return Err(RecordError::CutShort),
            Some(length) if text.len() < length => return Err(RecordError::CutShort),
            Some(length) if text.len() == length => &text[HEAD_LENGTH..],
            _ => return Err(RecordError::Changed),
        };
        let bytes = BASE32.decode(data.as_bytes()).map_err(|_| RecordError::Changed)?;
        let (fields, check) = bytes.split_last_chunk().ok_or(RecordError::Changed)?;
        if CRC.checksum(fields) != u32::from_le_bytes(*check) {
            return Err(RecordError::Changed);
        }
        let record = read_fields(fields)?;
        let name = read_name(&record.name).map_err(|_| RecordError::Changed)?;
        Ok(Self { name, ..record })
    }

    fn from_version_1(mut bytes: &[u8]) -> Result<Self, RecordError> {
        let Version1 { kind, allows_hints, code, set_up, name, rounds } = take(&mut bytes)?;
        if !bytes.is_empty() {
            return Err(RecordError::Changed);
        }
        let game = Assignment { kind, code: read_code(&code)?, allows_hints, set_up };
        Ok(Self { game, name, rounds, mark: None, revision: 0, extensions: Vec::new() })
    }

    fn from_version_2(mut bytes: &[u8]) -> Result<Self, RecordError> {
        let Version2 { kind_and_hints, code, set_up, name, moves, helped, mark, revision } =
            take(&mut bytes)?;
        let mut extensions = Vec::<Extension>::new();
        while !bytes.is_empty() {
            extensions.push(take(&mut bytes)?);
        }
        if extensions.iter().any(|extension| extension.tag % 2 == 1) {
            return Err(RecordError::OtherVersion);
        }
        let rounds = rounds_of(moves, helped);
        let game = Assignment {
            kind: (kind_and_hints / 2).try_into().map_err(|_| RecordError::Changed)?,
            code: read_code(&code)?,
            allows_hints: kind_and_hints % 2 == 1,
            set_up,
        };
        Ok(Self { game, name, rounds, mark: Some(mark), revision, extensions })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::account::AccountError;

    fn any_record() -> impl Strategy<Value = Record> {
        let round = (prop::collection::vec(any::<i64>(), 0..4), any::<bool>())
            .prop_map(|(moves, was_helped)| Round { moves, was_helped });
        let game =
            (any::<(u8, bool)>(), "[a-zЯ=/#]{1,9}", prop::collection::vec(any::<u64>(), 0..4))
                .prop_map(|((kind, allows_hints), code, set_up)| Assignment {
                    kind,
                    code: GameCode::new(&code).unwrap(),
                    allows_hints,
                    set_up,
                });
        let rounds = prop::collection::vec(round, 0..4);
        (game, "[a-zë李=<\"]{1,24}", rounds, any::<Option<(Mark, u32)>>()).prop_map(
            |(game, name, rounds, session)| Record {
                game,
                name,
                rounds,
                mark: session.map(|(mark, _)| mark),
                revision: session.map_or(0, |(_, revision)| revision),
                extensions: Vec::new(),
            },
        )
    }

    fn five_classic_matches(name: &str) -> Record {
        let code = GameCode::new("BCD").unwrap();
        let rng = &mut code.rng();
        let game = Assignment { kind: 0, code, allows_hints: true, set_up: vec![5] };
        let rounds = vec![Round { moves: vec![10; 3], was_helped: true }; 5];
        Record { revision: 20, ..Record::new(game, name.into(), rounds, rng) }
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
        assert!(format!("#result/{}", five_classic_matches(&name).write()).len() <= 200);
    }

    #[test]
    fn an_unknown_extension_is_kept_if_its_tag_is_even_and_refused_if_it_is_odd() {
        let with = |tag| Record {
            extensions: vec![Extension { tag, bytes: b"toll/1-5-1".into() }],
            ..five_classic_matches("Al")
        };
        assert_eq!(Record::read(&with(4).write()), Ok(with(4)));
        assert_eq!(Record::read(&with(1).write()), Err(RecordError::OtherVersion));
    }

    #[test]
    fn an_undo_makes_a_later_result_and_a_round_that_has_not_begun_does_not() {
        let record = five_classic_matches("Al");
        assert_eq!(record.played_to(&record.rounds[..4]).revision, 21);
        assert_eq!(record.played_to(&[&record.rounds[..], &[Round::default()]].concat()), record);
    }
}
