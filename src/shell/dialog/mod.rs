//! A dialog is data. A front end shows it, and sends one [`Reply`].

mod answer;
mod body;
mod choice;
mod data;
mod form;
pub mod stack;
mod tables;

pub use answer::{AnyAnswer, CopyText, Shared};
pub use body::Body;
pub use choice::{Choice, Rank};
pub use data::{AtStake, Dialog, DialogId, Ending, Kind, Reply, Tone};
pub use form::{Field, Form, Holds};
pub use tables::{Figures, Sheet};
