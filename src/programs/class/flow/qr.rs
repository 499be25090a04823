//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// A phone cannot scan a denser one from another phone's screen.
const LONGEST_TEXT: usize = 700;

#[derive(Clone)]
pub struct Qr {
    pub side: usize,
    /// Row by row.
    pub is_dark: Vec<bool>,
}

impl Qr {
    /// `None` if the text is too long.
    pub fn of(text: &str) -> Option<Self> {
        (text.len() <= LONGEST_TEXT).then_some(())?;
        // A screen has no smudges, and less correction makes larger squares.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let is_dark = code.to_colors().into_iter().map(|colour| colour == Color::Dark).collect();
        Some(Self { side: code.width(), is_dark })
    }
}
