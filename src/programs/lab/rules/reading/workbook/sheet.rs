//! One sheet of a workbook, as the text that copying its cells would give.

use std::cmp::Reverse;
use std::io::{Cursor, Read};

use calamine::{Data, Range, Reader, open_workbook_auto_from_rs};

use crate::common::text::{folded, quoted};
use crate::programs::lab::rules::reading::error::ReadError;
use crate::programs::lab::rules::reading::input::Input;
use crate::programs::lab::rules::reading::request::Request;

/// A workbook is held whole. A longer one is cut off here, and so does not open.
const MOST_BYTES: u64 = 128 << 20;

/// Reads one sheet. The result's `sheets` are the one that was read, and then the others that hold
/// numbers.
pub fn read(file: Input, request: &Request) -> Result<Input, ReadError> {
    let mut bytes = file.start;
    file.rest.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let mut workbook =
        open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(|_| ReadError::Workbook)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let cells = workbook.worksheet_range(&name).map_err(|_| ReadError::Workbook)?;
        sheets.push((name, cells));
    }
    sheets
        .sort_by_cached_key(|(_, cells)| Reverse((numbers_in(cells), cells.used_cells().count())));
    let chosen = match &request.sheet {
        Some(wanted) => (sheets.iter().position(|(name, _)| folded(name) == folded(wanted)))
            .ok_or_else(|| ReadError::NoSuchSheet(quoted(wanted)))?,
        None if sheets.is_empty() => return Err(ReadError::NoThrows),
        None => 0,
    };
    let (name, cells) = sheets.remove(chosen);
    let others = sheets.into_iter().filter(|(_, cells)| numbers_in(cells) > 0);
    let sheets = [name].into_iter().chain(others.map(|(name, _)| name)).collect();
    Ok(Input { sheets, ..Input::of_text(Cursor::new(as_text(&cells)))? })
}

/// Counts a sheet's numbers, including those that are stored as text.
fn numbers_in(cells: &Range<Data>) -> usize {
    let is_number = |cell: &Data| match cell {
        Data::String(text) => text.starts_with(|symbol: char| symbol.is_ascii_digit()),
        other => matches!(other, Data::Int(_) | Data::Float(_)),
    };
    cells.used_cells().filter(|(.., cell)| is_number(cell)).count()
}

/// Lines and columns keep the numbers that they have in the sheet.
fn as_text(cells: &Range<Data>) -> String {
    let (first_row, first_column) = cells.start().unwrap_or_default();
    let mut text = "\n".repeat(first_row as usize);
    for row in cells.rows() {
        text += &"\t".repeat(first_column as usize);
        text += &row.iter().map(cell_text).collect::<Vec<_>>().join("\t");
        text.push('\n');
    }
    text
}

fn cell_text(cell: &Data) -> String {
    match cell {
        // A date is kept as a number of days, which could pass for a throw.
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => other.to_string().replace(char::is_control, " ").replace('"', "'"),
    }
}
