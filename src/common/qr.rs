//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// A longer text makes a QR code too dense to scan from another phone's screen.
const LONGEST_TEXT: usize = 700;

#[derive(Clone)]
pub struct Qr {
    pub side: usize,
    /// Whether each square is dark, row by row.
    pub is_dark: Vec<bool>,
}

impl Qr {
    /// `None` if the text is too long.
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > LONGEST_TEXT {
            return None;
        }
        // A screen has no smudges, and less correction makes larger squares.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let is_dark = code.to_colors().into_iter().map(|colour| colour == Color::Dark).collect();
        Some(Self { side: code.width(), is_dark })
    }
}
