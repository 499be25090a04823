//! A launch as text: `#classic`, `#classic/CODE`, `#custom/CODE/1/100/7`, `#daily/2026-01-31` or
//! `#puzzles/echo-3`.

use percent_encoding::percent_decode_str;

use super::error::LaunchError;
use super::game::Launch;
use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::common::parsing::links::without_parameters;
use crate::common::text::visible;
use crate::common::words::t;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::start::{Arguments, Parameter};
use crate::shell::platform::PageUrl;

/// What a sentence may put after a link. Within a code, [`write`] encodes each of these.
const TRAILING: [char; 12] = ['/', '.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];

/// Reads what follows the `#`.
pub fn read(path: &str, catalogue: Catalogue) -> Result<Launch, AnyError> {
    let decoded = |part| percent_decode_str(part).decode_utf8().map(String::from);
    let path = without_parameters(path).trim_end_matches(TRAILING);
    let parts = path.split('/').map(decoded).collect::<Result<Vec<_>, _>>();
    let mut parts = parts.map_err(|_| LaunchError::Garbled)?.into_iter();
    let name = parts.next().unwrap_or_default();
    let entry = catalogue.named(&visible(&name)).ok_or(LaunchError::UnknownName(name))?;
    let mut arguments = Arguments::default();
    for parameter in entry.start.parameters {
        match parameter {
            Parameter::Code => {
                arguments.code = parts.next().map(|text| GameCode::new(&text)).transpose()?;
            }
            Parameter::Date => arguments.date = parts.next(),
            Parameter::Level => arguments.level = parts.next(),
            Parameter::Text => arguments.text = parts.next(),
            Parameter::Rest => arguments.rest = parts.by_ref().collect(),
        }
    }
    if entry.start.parameters.is_empty() {
        // A code may be put after any name, so an entry that has no use for one passes over it.
        parts.next();
    }
    match parts.next() {
        Some(extra) => Err(LaunchError::TooManyParts(entry.title, extra).into()),
        None => Launch::read(entry, arguments, catalogue),
    }
}

/// The address that opens `launch` again.
pub fn write(launch: &Launch) -> String {
    let mut parts = vec![launch.entry.name.to_owned()];
    parts.extend(launch.start.iter().flat_map(|start| start.address_parts()));
    format!("#{}", parts.join("/"))
}

/// A link to `launch`: the page's URL, if there is one, and then the address.
pub fn link(page_url: Option<&PageUrl>, launch: &Launch) -> String {
    page_url.map_or("", |page_url| &page_url.0).to_owned() + &write(launch)
}

/// Tells a player how a friend opens a [`link`]. With no page, it is only a code to paste.
pub fn how_to_send(page_url: Option<&PageUrl>) -> String {
    if page_url.is_some() { t!("send-line") } else { t!("send-line-without-page") }
}
