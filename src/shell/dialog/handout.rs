//! A link to pass on.

use super::body::Body;
use super::choice::Choice;
use super::data::Dialog;
use crate::common::qr::Qr;

pub struct Handout {
    pub link: String,
    /// `None` if the link is too long for a QR code.
    pub qr: Option<Qr>,
    /// The link as a terminal or a screen reader gives it.
    line: String,
}

impl Handout {
    /// A dialog whose main choice copies the link.
    pub fn dialog(title: String, link: String, line: String) -> Dialog {
        let copy = Choice::copy(link.clone()).main();
        Dialog::question(title, [copy]).body(Self { qr: Qr::of(&link), link, line })
    }
}

impl Body for Handout {
    fn lines(&self) -> Vec<String> {
        vec![self.line.clone()]
    }

    fn is_long(&self) -> bool {
        true
    }
}
