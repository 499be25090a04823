//! A result as a link to pass on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::record::Record;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::{Dialog, Handout};
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;

/// The answer that shows a record as a challenge to send.
pub struct SendOn(pub Record);

#[derive(SystemParam)]
pub struct Links<'w> {
    pub catalogue: Res<'w, Catalogue>,
    pub site: Option<Res<'w, PageUrl>>,
}

impl Links<'_> {
    pub fn how_to_send(&self) -> String {
        address::how_to_send(self.site.as_deref())
    }

    /// A notice that holds the link of `record`, under the entry of this name.
    pub fn handout(&self, title: String, name: &str, record: &Record) -> Dialog {
        let launch = reading::launch(name, record.write(), *self.catalogue);
        let link = address::link(self.site.as_deref(), &launch);
        let line = t!("class-result-line", link = link.as_str());
        Handout::dialog(title, link, line)
    }
}
