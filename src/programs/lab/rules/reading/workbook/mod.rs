//! Workbooks open on the desktop. The web build leaves their crate out, and says what to do
//! instead.

#[cfg(not(target_arch = "wasm32"))]
mod sheet;

use std::io::Read;

#[cfg(not(target_arch = "wasm32"))]
use sheet::read as read_sheet;

use super::error::ReadError;
use super::input::Input;
use super::request::Request;

/// The first bytes of a zip file, as `.xlsx` and `.ods` are, and of the older `.xls`.
const MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The text of a file, or of one sheet if it is a workbook.
pub fn open(
    bytes: impl Read + Send + Sync + 'static,
    request: &Request,
) -> Result<Input, ReadError> {
    let input = Input::of_text(bytes)?;
    if MARKS.iter().any(|mark| input.start.starts_with(mark)) {
        return read_sheet(input, request);
    }
    if input.start.contains(&0) { Err(ReadError::NotText) } else { Ok(input) }
}

#[cfg(target_arch = "wasm32")]
fn read_sheet(_: Input, _: &Request) -> Result<Input, ReadError> {
    Err(ReadError::Workbook)
}
