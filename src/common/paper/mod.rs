//! What is printed: one HTML file that needs nothing else, in black and white. `assets/paper.css`
//! styles it.

pub mod drawing;
pub mod html;
pub mod plan;
pub mod tables;

/// Which of a game's two printouts is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Printout {
    /// The pupils' sheet, which gives nothing away.
    Sheet,
    Key,
}
