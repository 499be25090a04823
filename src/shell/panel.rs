//! The shell's own dialogs, as answers that open them.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    PlayCode,
    Stats,
    Settings,
    Profile,
}
