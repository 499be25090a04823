//! A dialog is data. A front end shows it, and sends one [`Reply`].

mod answer;
mod body;
mod choice;
mod data;
mod form;
mod handout;
pub mod stack;
mod tables;

pub use answer::{AnyAnswer, CopyText, ShellAction};
pub use body::Body;
pub use choice::{Choice, Rank};
pub use data::{CancelEffect, Dialog, DialogId, DialogKind, Ending, Reply, Tone};
pub use form::{Field, FieldKind, Form};
pub use handout::{Handout, Recipient};
pub use tables::{Figures, Sheet};
