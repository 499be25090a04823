//! CSV that a spreadsheet opens as it was meant, whatever its language.

/// Without this mark, Excel reads the file in its own code page instead of UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A spreadsheet takes `=1+1` for a formula and `3-4` for a date, unless an apostrophe comes first.
pub fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}

/// A whole number, or an empty cell.
pub fn whole(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Where the decimal mark is a comma, spreadsheets expect semicolons between the cells.
pub fn csv(rows: &[Vec<String>], decimal_mark: &str) -> Vec<u8> {
    // All but plain numbers is quoted, so that it stays one cell whichever separators are chosen.
    let mut table = csv::WriterBuilder::new()
        .delimiter(if decimal_mark == "," { b';' } else { b',' })
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        table.write_record(row).expect("the rows are equally long");
    }
    table.into_inner().expect("a write to memory cannot fail")
}
