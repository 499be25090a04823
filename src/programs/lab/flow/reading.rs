//! A file that is read a slice each frame, so that the window never freezes.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use crate::programs::lab::rules::reading::{ReadError, ReadSummary, Request, Sink};
use crate::programs::lab::rules::{CheckedReader, Refusal};
use crate::shell::files::Upload;

const BYTES_A_FRAME: u64 = 128 << 10;

#[derive(Resource)]
pub struct Reading<S: Send + Sync + 'static> {
    pub sink: S,
    checked: CheckedReader,
    length: u64,
}

impl<S: Sink + Send + Sync> Reading<S> {
    pub fn open(upload: &Upload, request: &Request, sink: S) -> Result<Self, Refusal> {
        let file = upload.open().map_err(ReadError::from)?;
        Ok(Self { sink, checked: CheckedReader::open(file.bytes, request)?, length: file.length })
    }

    /// Says whether the file has ended.
    pub fn read_slice(&mut self) -> Result<bool, Refusal> {
        self.checked.read_more(BYTES_A_FRAME, &mut self.sink)
    }

    pub fn summary(&self) -> &ReadSummary {
        &self.checked.reader.summary
    }

    /// The rough share that has been read. It stays under 1, as text may be shorter than its bytes.
    pub fn progress(&self) -> f64 {
        (self.checked.reader.rows.bytes_read as f64 / self.length.max(1) as f64).min(0.99)
    }
}

pub fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
