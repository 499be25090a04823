//! A launch as text: `#classic`, `#classic/CODE`, `#custom/CODE/1/100/7`, `#daily/2026-01-31` or
//! `#puzzles/echo-3`.

use std::str::Split;

use percent_encoding::percent_decode_str;

use super::error::LaunchError;
use super::game::Launch;
use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::common::parsing::links::without_parameters;
use crate::common::text::visible;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::start::{Arguments, Parameter};
use crate::shell::platform::PageUrl;

/// What a sentence may put after a link. Within a code, [`write`] encodes each of these.
const TRAILING: [char; 12] = ['/', '.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];

fn decoded(part: &str) -> Result<String, LaunchError> {
    percent_decode_str(part).decode_utf8().map(String::from).map_err(|_| LaunchError::Garbled)
}

/// Reads what follows the `#`.
pub fn read(path: &str, catalogue: Catalogue) -> Result<Launch, AnyError> {
    let mut parts = without_parameters(path).trim_end_matches(TRAILING).split('/');
    let next = |parts: &mut Split<char>| parts.next().map(decoded).transpose();
    let name = next(&mut parts)?.unwrap_or_default();
    let entry = catalogue.named(&visible(&name)).ok_or(LaunchError::UnknownName(name))?;
    let mut arguments = Arguments::default();
    for parameter in entry.start.parameters {
        match parameter {
            Parameter::Code => {
                arguments.code = next(&mut parts)?.map(|text| GameCode::new(&text)).transpose()?;
            }
            Parameter::Date => arguments.date = next(&mut parts)?,
            Parameter::Level => arguments.level = next(&mut parts)?,
            Parameter::Text => arguments.text = next(&mut parts)?,
            Parameter::Rest => {
                arguments.rest = parts.by_ref().map(decoded).collect::<Result<_, _>>()?;
            }
            Parameter::Caption => {
                arguments.caption = Some(parts.by_ref().collect::<Vec<_>>().join("/"));
            }
        }
    }
    if entry.start.parameters.is_empty() {
        // A code may be put after any name, so an entry that has no use for one passes over it.
        next(&mut parts)?;
    }
    match next(&mut parts)? {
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
