//! Asks for a file's path on the desktop.

use std::any::Any;
use std::path::{Path, PathBuf};

use crate::common::errors::AnyError;
use crate::common::text::{printable, trimmed};
use crate::common::words::{sentence, t};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};

/// `problem` is why `path` was refused.
pub fn ask(title: String, submit: Choice, path: &Path, problem: Option<AnyError>) -> Dialog {
    let problem = problem.map(|why| match printable(&why.message()) {
        // A capital would change the file's name.
        clause if clause.starts_with(&shown(path)) => t!("sentence", clause),
        clause => sentence(&clause),
    });
    let form = Form::of([Field::text(t!("file")).refusing(&path.to_string_lossy(), problem)]);
    Dialog::prompt(title, form, submit).on_escape(ShellAction::Close)
}

/// Windows puts quotation marks round a path that it copies.
pub fn read(typed: &str) -> PathBuf {
    trimmed(typed).trim_matches('"').into()
}

pub fn in_home_folder(name: &str) -> PathBuf {
    std::env::home_dir().unwrap_or_default().join(name)
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn overwrite_question(
    line: String,
    overwrite: impl Any + Send + Sync,
    rename: impl Any + Send + Sync,
) -> Dialog {
    let choices = [
        Choice::new(t!("replace"), overwrite).yes(),
        Choice::new(t!("export-rename"), rename).no().main(),
    ];
    Dialog::question(t!("export-question"), choices).line(line).on_escape(ShellAction::Close)
}
