//! A link to pass on.

use super::body::Body;
use super::choice::Choice;
use super::data::Dialog;
use crate::common::qr::Qr;
use crate::common::words::t;

/// Who a link is for.
#[derive(Clone, Copy)]
pub enum Recipient {
    Friend,
    Teacher,
}

pub struct Handout {
    pub link: String,
    /// `None` if the link is too long for a QR code.
    pub qr: Option<Qr>,
    /// The link as a terminal or a screen reader gives it.
    line: String,
}

impl Handout {
    pub fn new(link: String, line: String) -> Self {
        Self { qr: Qr::of(&link), link, line }
    }

    /// A dialog that tells its `news`, and then how to send the link. Its main choice copies it.
    pub fn dialog(self, title: String, news: Vec<String>, recipient: Recipient) -> Dialog {
        let copy = Choice::copy(self.link.clone()).main();
        Dialog::question(title, [copy]).lines(news).line(self.how_to_send(recipient)).body(self)
    }

    /// With no page before it, an address is no link, but only a text to paste.
    fn how_to_send(&self, recipient: Recipient) -> String {
        let has_page = !self.link.starts_with('#');
        match (recipient, has_page) {
            (Recipient::Friend, true) => t!("send-line"),
            (Recipient::Friend, false) => t!("send-line-without-page"),
            (Recipient::Teacher, true) => t!("class-hand-in"),
            (Recipient::Teacher, false) => t!("class-hand-in-without-page"),
        }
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
