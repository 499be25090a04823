//! Reads names as teachers have them: one to a line, in one line with commas, or in the cells of a
//! register.

use crate::common::text::{folded, printable, visible};
use crate::common::unicode::NormalForm::Nfc;

pub const LONGEST_NAME: usize = 60;
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

#[derive(Debug, PartialEq)]
pub enum ListError {
    NoNames,
    LongName(String),
    /// The list would have this many.
    TooMany(usize),
}

/// One name on a line of its own, with single spaces.
pub fn tidied(name: &str) -> String {
    let name = Nfc.of(&visible(name));
    printable(&name.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The cell without its quotation marks, and without a number or a bullet before it.
fn name_in(cell: &str) -> Option<String> {
    let is_numbering = |symbol: char| symbol.is_ascii_digit() || " .)-–•*\"".contains(symbol);
    let cell = tidied(cell);
    let name = cell.trim_start_matches(is_numbering).trim_end_matches(['"', ' ']);
    let is_email = name.contains('@') && name.contains('.');
    (name.contains(char::is_alphabetic) && !is_email).then(|| name.into())
}

/// The names in the columns that `headings` head, if the first row is such a heading.
fn under_headings(rows: &[Vec<&str>], headings: &[String]) -> Option<Vec<Vec<String>>> {
    let is_heading = |cell: &str| name_in(cell).is_some_and(|it| headings.contains(&folded(&it)));
    let (first, rest) = rows.split_first()?;
    let columns: Vec<_> = (0..first.len()).filter(|&column| is_heading(first[column])).collect();
    let names_in = |row: &Vec<&str>| match columns[..] {
        // The comma of "Okafor, Amara" has made a cell that the heading lacks.
        _ if row.len() > first.len() && columns.len() == first.len() => names_of(row),
        _ => names_of(&columns.iter().filter_map(|&at| row.get(at).copied()).collect::<Vec<_>>()),
    };
    (!columns.is_empty()).then(|| rest.iter().map(names_in).collect())
}

fn names_of(cells: &[&str]) -> Vec<String> {
    cells.iter().filter_map(|cell| name_in(cell)).collect()
}

/// `headings` are the words, [`folded`], that may stand over a column of names.
pub fn read_names(text: &str, headings: &[String]) -> Result<Vec<String>, ListError> {
    let lines = text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphabetic));
    let cells: Vec<Vec<_>> = lines.map(|line| line.split(SEPARATORS).collect()).collect();
    let rows = under_headings(&cells, headings);
    let names: Vec<_> = match rows {
        None if cells.len() == 1 => names_of(&cells[0]),
        _ => {
            let rows = rows.unwrap_or_else(|| cells.iter().map(|row| names_of(row)).collect());
            rows.iter().filter(|row| !row.is_empty()).map(|row| row.join(", ")).collect()
        }
    };
    match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
        Some(long) => Err(ListError::LongName(long.clone())),
        None if names.is_empty() => Err(ListError::NoNames),
        None => Ok(names),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, ListError> {
        read_names(text, &["NAME".into(), "SURNAME".into()])
    }

    #[test]
    fn a_list_reads_the_same_however_it_is_kept() {
        for text in [
            "Amara\nSam B\nZoë",
            "\u{FEFF}Amara\r\n\r\n Sam\u{A0} B \r\nZoe\u{308}\r\n",
            "Amara\rSam B\rZoë",
            "Amara, Sam B, Zoë",
            "Amara\tSam B\tZoë\n",
            "1. Amara\n2) Sam B\n• Zoë",
            "Name\nAmara\nSam B\nZoë",
            "\"Amara\";\n\"Sam B\";\n\"Zoë\";",
            "1\tAmara\ta@school.example\n2\tSam B\t\n3\tZoë\t2016-04-01",
            "No,Name,House\n1,Amara,Red\n2,Sam B,Blue\n3,Zoë,Red",
        ] {
            assert_eq!(read(text).unwrap(), ["Amara", "Sam B", "Zoë"], "{text}");
        }
    }

    #[test]
    fn a_name_in_two_parts_stays_one_pupil() {
        for text in
            ["Lee, Al\nKing, Bo", "Name\nLee, Al\nKing, Bo", "Surname\tName\nLee\tAl\nKing\tBo"]
        {
            assert_eq!(read(text).unwrap(), ["Lee, Al", "King, Bo"], "{text}");
        }
    }

    #[test]
    fn no_names_and_a_paragraph_are_refused() {
        assert_eq!(read(" \n12\nName"), Err(ListError::NoNames));
        assert!(matches!(read(&"Al ".repeat(30)), Err(ListError::LongName(_))));
    }
}
