//! A result as a link to pass on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::class::flow::qr::Qr;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::record::Record;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Body, Choice, Dialog};
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;

/// A link to pass on, and its QR code unless it is too long for one.
pub struct Handout {
    pub link: String,
    pub qr: Option<Qr>,
}

impl Body for Handout {
    fn lines(&self) -> Vec<String> {
        vec![t!("class-result-line", link = self.link)]
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// The answer that shows a record as a challenge to send.
pub struct SendOn(pub Record);

#[derive(SystemParam)]
pub struct Links<'w> {
    pub catalogue: Res<'w, Catalogue>,
    pub site: Option<Res<'w, PageUrl>>,
}

impl Links<'_> {
    /// A notice that holds the link of `record`, under the entry of this name.
    pub fn handout(&self, title: String, name: &str, record: &Record) -> Dialog {
        let launch = reading::launch(name, record.write(), *self.catalogue);
        let link = address::link(self.site.as_deref(), &launch);
        Dialog::question(title, [Choice::copy(link.clone()).main()])
            .body(Handout { qr: Qr::of(&link), link })
    }
}
