//! The decimal digits of every script.

use crate::common::words::{in_groups, t};

/// Unicode 17 keeps each script's digits in a run of ten. These are the zeros, in order.
const ZEROS: &[u32] = &[
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
    0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE,
    0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
];

/// The ASCII digit that `symbol` stands for, or `symbol` itself if it is not a digit.
pub fn to_ascii(symbol: char) -> char {
    let point = u32::from(symbol);
    ZEROS[..ZEROS.partition_point(|&zero| zero <= point)]
        .last()
        .and_then(|zero| char::from_digit(point - zero, 10))
        .unwrap_or(symbol)
}

/// "-1,000,000", for a number that stands by itself in a window.
pub fn grouped(number: i64) -> String {
    let is_long = number.unsigned_abs() >= 1000
        && number.unsigned_abs() >= t!("number-grouped-from").parse().unwrap_or(0);
    if is_long { in_groups(number.into()) } else { number.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_run_holds_ten_numerals() {
        assert!(ZEROS.is_sorted());
        for zero in ZEROS {
            let run: Vec<char> = (*zero..zero + 10).filter_map(char::from_u32).collect();
            assert!(run.iter().all(|digit| digit.is_numeric()), "{zero:X}");
            assert_eq!(run.into_iter().map(to_ascii).collect::<String>(), "0123456789");
        }
    }

    #[test]
    fn long_numbers_stand_in_groups_of_three() {
        let shown = [0, -100, 999, 1000, -12_345, 100_000, -1_000_000_000].map(grouped);
        assert_eq!(shown, ["0", "-100", "999", "1,000", "-12,345", "100,000", "-1,000,000,000"]);
    }

    #[test]
    fn every_number_that_is_shown_can_be_typed_back_in_every_language() {
        use crate::common::language::Language;
        use crate::common::parsing::number::read_integer;
        for language in Language::all() {
            for number in [999, 1000, -2500, 12_345, 100_000, 1_000_000, i64::MIN] {
                let shown =
                    language.speaking(|| [grouped(number), t!("sentence", clause = number)]);
                for text in shown.iter().map(|text| text.trim_end_matches('.')) {
                    assert_eq!(read_integer(text, i64::MIN..=i64::MAX), Ok(number), "{text}");
                }
            }
        }
    }

    #[test]
    fn other_numerals_are_not_digits() {
        for symbol in ['²', '½', 'Ⅶ', '七', ':', '/'] {
            assert_eq!(to_ascii(symbol), symbol);
        }
    }
}
