//! A result as a link to pass on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::class::flow::reading::{self, CHALLENGE, RESULT};
use crate::programs::class::rules::formats::record::Record;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Handout, Recipient};
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;

/// The answer that shows a record as a challenge to send.
pub struct SendOn(pub Record);

/// A teacher gets a result, and a friend a challenge. Neither needs the game's title, which would
/// make the QR code harder to scan.
pub fn link(
    record: &Record,
    recipient: Recipient,
    catalogue: Catalogue,
    site: Option<&PageUrl>,
) -> String {
    let entry = match recipient {
        Recipient::Teacher => RESULT,
        Recipient::Friend => CHALLENGE,
    };
    let data = record.clone().titled(None).write();
    address::link(site, &reading::launch(entry, data, catalogue))
}

pub fn result_line(link: &str) -> String {
    t!("class-result-line", link)
}

#[derive(SystemParam)]
pub struct Links<'w> {
    pub catalogue: Res<'w, Catalogue>,
    pub site: Option<Res<'w, PageUrl>>,
}

impl Links<'_> {
    pub fn handout(&self, record: &Record, recipient: Recipient) -> Handout {
        let link = link(record, recipient, *self.catalogue, self.site.as_deref());
        let line = result_line(&link);
        Handout::new(link, line)
    }
}
