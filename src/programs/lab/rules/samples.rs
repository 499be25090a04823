//! Judges numbers from somebody else's generator, as they stream past.

use super::frame::DRAWS;
use super::histogram::Histogram;
use super::report::CaseReport;
use super::table::Pair;
use super::tally::Tally;
use super::words::{Piece, Words};
use crate::common::number::{Decimal, NumberError};
use crate::common::random::{Bounds, BoundsError};
use crate::common::text::quoted;

const MOST_TITLE_LINES: u64 = 10;
/// A title such as "1000 rolls from 1 to 6" holds a few numbers. A line with more is data.
const MOST_TITLE_NUMBERS: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub enum SamplesError {
    Line(u64, NumberError),
    TooFew(u64),
}

pub struct Samples {
    pair: Pair,
    words: Words,
    numbers: Numbers,
}

impl Samples {
    pub fn new(low: &str, high: &str) -> Result<Self, BoundsError> {
        let tally = Tally::new(Bounds::read(low, high)?);
        let numbers = Numbers { tally, line: 1, opening: Some(Opening::default()) };
        Ok(Self { pair: Pair::typed(low, high), words: Words::default(), numbers })
    }

    /// Takes the next bytes of the file, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), SamplesError> {
        self.words.feed(bytes, &mut |piece| self.numbers.take(piece))
    }

    pub fn finish(&mut self) -> Result<CaseReport, SamplesError> {
        self.words.finish(&mut |piece| self.numbers.take(piece))?;
        match self.numbers.tally.draws {
            draws if draws < DRAWS.start().unsigned_abs() => Err(SamplesError::TooFew(draws)),
            _ => Ok(CaseReport::valid(&self.pair, &self.numbers.tally)),
        }
    }

    pub fn histogram(&self, progress: f64) -> Histogram {
        Histogram::of(&self.numbers.tally, progress)
    }
}

struct Numbers {
    tally: Tally,
    line: u64,
    /// Until the data begins, a line is held back, because it may be a title.
    opening: Option<Opening>,
}

#[derive(Default)]
struct Opening {
    titles: u64,
    line: HeldLine,
}

#[derive(Default)]
struct HeldLine {
    numbers: Vec<Result<i128, NumberError>>,
    words: usize,
    first_word: Option<NumberError>,
    starts_with_word: bool,
}

impl Numbers {
    fn take(&mut self, piece: Piece) -> Result<(), SamplesError> {
        let Piece::Word(word) = piece else {
            self.judge_opening_line()?;
            self.line += 1;
            return Ok(());
        };
        match (read(word), &mut self.opening) {
            (Err(NumberError::Empty), _) => {}
            (number, None) => self.add(number)?,
            (Err(why @ NumberError::NotANumber(_)), Some(Opening { line, .. }))
                if !is_failed_number(word) =>
            {
                line.words += 1;
                line.starts_with_word |= line.numbers.is_empty();
                line.first_word.get_or_insert(why);
            }
            (number, Some(Opening { line, .. })) => {
                line.numbers.push(number);
                if line.numbers.len() > MOST_TITLE_NUMBERS {
                    self.begin_data()?;
                }
            }
        }
        Ok(())
    }

    fn judge_opening_line(&mut self) -> Result<(), SamplesError> {
        let Some(opening) = &mut self.opening else { return Ok(()) };
        if !opening.line.starts_with_word && opening.line.numbers.len() > opening.line.words {
            return self.begin_data();
        }
        if let Some(word) = std::mem::take(&mut opening.line).first_word {
            opening.titles += 1;
            if opening.titles > MOST_TITLE_LINES {
                return Err(SamplesError::Line(self.line, word));
            }
        }
        Ok(())
    }

    fn begin_data(&mut self) -> Result<(), SamplesError> {
        let line = self.opening.take().unwrap_or_default().line;
        line.first_word.map(Err).into_iter().chain(line.numbers).try_for_each(|held| self.add(held))
    }

    fn add(&mut self, number: Result<i128, NumberError>) -> Result<(), SamplesError> {
        self.tally.add(number.map_err(|why| SamplesError::Line(self.line, why))?);
        Ok(())
    }
}

/// What a program or a spreadsheet prints in place of a number, which is never a header.
fn is_failed_number(word: &str) -> bool {
    let is_blank = ["n/a", "#n/a", "na", "null", "none", "nil", "undefined"]
        .contains(&word.to_lowercase().as_str());
    is_blank || word.parse::<f64>().is_ok() || (word.starts_with('#') && word.ends_with(['!', '?']))
}

fn read(word: &str) -> Result<i128, NumberError> {
    // Nearly every word is plain digits, which need none of the reader's care.
    if let Ok(number) = word.parse::<i64>() {
        return Ok(number.into());
    }
    match Decimal::read_ungrouped(word)?.whole_number(word)? {
        number if number.abs() == i128::MAX => {
            Err(NumberError::OutOfRange(quoted(word), i64::MIN..=i64::MAX))
        }
        number => Ok(number),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::causes::Cause;
    use crate::{GameCode, RandomInt};

    fn rolls() -> Vec<String> {
        let mut dice = RandomInt::from_code(&GameCode::new("samples").unwrap());
        (0..1200).map(|_| dice.draw(-2, 3).unwrap().to_string()).collect()
    }

    fn tally(bytes: &[u8], chunk: usize) -> Result<Tally, SamplesError> {
        let mut samples = Samples::new("-2", "3").unwrap();
        bytes.chunks(chunk).try_for_each(|bytes| samples.feed(bytes))?;
        samples.finish().map(|_| samples.numbers.tally)
    }

    #[test]
    fn files_as_people_save_them_hold_the_same_numbers() {
        let (rolls, lines) = (rolls(), rolls().join("\n"));
        let texts = [
            rolls.join("\r\n") + "\r\n\r\n",
            rolls.join("\r"),
            rolls.join(", "),
            rolls.join(";\t"),
            format!("[{}]", rolls.join(",")),
            format!("['{}']", rolls.join("', '")),
            format!("\u{FEFF}\"{}\"", rolls.join("\"\n\"")),
            format!("1200 rolls of a die, from -2 to 3\n\nSeed: 42\nroll\n{lines}"),
            rolls.join(".000\n"),
            lines.replace('-', "\u{2212}").replace('3', "٣"),
        ];
        let wide = format!("\u{FEFF}Würfe\r\n{lines}");
        let others = [
            wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            [b"W\xFCrfe\n", lines.as_bytes()].concat(),
        ];
        let clean = tally(lines.as_bytes(), 4096);
        assert_eq!(clean.as_ref().map(|tally| tally.draws), Ok(1200));
        for (index, bytes) in texts.map(String::into_bytes).into_iter().chain(others).enumerate() {
            assert_eq!(tally(&bytes, 7), clean, "file {index}");
        }
    }

    #[test]
    fn a_fault_gives_its_line() {
        let (lines, one_line) = (rolls().join("\r\n"), rolls().join(","));
        let faults = [
            (format!("roll\r\n1\r\n\r\noops\r\n{lines}"), "on line 4, \"oops\" is not a number"),
            (format!("1,2,oops,3\n{lines}"), "on line 1, \"oops\" is not a number"),
            (format!("oops,{one_line}"), "on line 1, \"oops\" is not a number"),
            (format!("{lines}\nend"), "on line 1201, \"end\" is not a number"),
            (format!("2.5\n{lines}"), "on line 1, \"2.5\" is not a whole number"),
            ("oops\n".repeat(50) + &lines, "on line 11, \"oops\" is not a number"),
            (format!("roll\nNaN\n{lines}"), "on line 2, \"NaN\" is not a number"),
            (format!("#REF!\n{lines}"), "on line 1, \"#REF!\" is not a number"),
            (format!("undefined\n{lines}"), "on line 1, \"undefined\" is not a number"),
            ("1\n".repeat(999), "it needs at least 1000 numbers, and holds 999"),
            (String::new(), "it needs at least 1000 numbers, and holds 0"),
        ];
        for (text, fault) in faults {
            assert_eq!(tally(text.as_bytes(), 100).unwrap_err().clause(), fault);
        }
    }

    proptest! {
        #![proptest_config(crate::common::seeded(300))]

        #[test]
        fn where_a_file_is_cut_never_matters(
            bytes in prop::collection::vec(prop::sample::select(&b"0129-.x,\r\n\"\xFF\xFE\0"[..]), 0..80),
            chunk in 1..9usize,
        ) {
            prop_assert_eq!(tally(&bytes, chunk), tally(&bytes, 100));
        }
    }
}
