//! A file that the player chooses, drops on the window, or saves.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_window::FileDragAndDrop;

use super::schedule::FlowSystems;
use crate::common::words::t;

pub fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>();
    app.add_systems(PreUpdate, take_drops.after(FlowSystems::Act).before(FlowSystems::Save));
}

/// Asks the player for a file, which comes back as an [`Upload`].
#[derive(Event)]
pub struct PickFile;

/// Gives the player a file to keep.
#[derive(Event, Clone)]
pub struct Download {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// Prints an HTML document. A page opens the browser's print dialog, and the desktop saves a file.
#[derive(Event)]
pub struct Print {
    /// The name of the file, without its extension.
    pub name: String,
    pub html: String,
}

impl Print {
    pub const EXTENSION: &str = ".html";

    pub fn to_download(&self) -> Download {
        Download { name: self.name.clone() + Self::EXTENSION, bytes: self.html.as_bytes().into() }
    }
}

/// A file was chosen or dropped. Whoever wants one at that moment takes it.
#[derive(Event, Clone)]
pub struct Upload {
    pub name: String,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    Held(Arc<[u8]>),
    OnDisk(PathBuf),
}

pub struct OpenFile {
    pub bytes: Box<dyn Read + Send + Sync>,
    pub length: u64,
}

impl Upload {
    /// The page reads one byte more than this, which shows that a file is too large.
    const MOST_BYTES_HELD: usize = 128 << 20;

    /// What a browser has handed over whole, as it has no paths, or what was pasted.
    pub fn holding(name: String, bytes: Vec<u8>) -> Self {
        Self { name, contents: Contents::Held(bytes.into()) }
    }

    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        Self { name, contents: Contents::OnDisk(path.into()) }
    }

    /// Opens the file. An error's text is a message that can follow a colon.
    pub fn open(&self) -> io::Result<OpenFile> {
        match &self.contents {
            Contents::Held(bytes) if bytes.len() > Self::MOST_BYTES_HELD => {
                Err(io::Error::other(t!("file-too-large")))
            }
            Contents::Held(bytes) => Ok(OpenFile {
                bytes: Box::new(Cursor::new(bytes.clone())),
                length: bytes.len() as u64,
            }),
            Contents::OnDisk(path) => {
                let facts = path.metadata()?;
                // A pipe could keep the window waiting for ever.
                if !facts.is_file() {
                    return Err(io::Error::other(t!("file-not-plain")));
                }
                Ok(OpenFile { bytes: Box::new(File::open(path)?), length: facts.len() })
            }
        }
    }
}

fn take_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Upload::at(path_buf));
        }
    }
}
