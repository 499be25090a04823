//! A launch as text: `#classic`, `#classic/CODE`, `#custom/CODE/1/100/7`, `#daily/2026-01-31` or
//! `#puzzles/echo-3`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::game::{Launch, Start};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::links::without_parameters;
use crate::common::text::{quoted, visible};
use crate::common::words::t;
use crate::shell::catalogue::{Catalogue, Takes, read_level_number};
use crate::shell::clock::calendar::read_day;
use crate::shell::platform::PageUrl;

/// What a sentence may put after a link. Within a code, [`write`] encodes each of these.
const TRAILING: [char; 12] = ['/', '.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];

/// Reads what follows the `#`. An error is a clause.
pub fn read(path: &str, catalogue: Catalogue) -> Result<Launch, String> {
    let decoded = |part| percent_decode_str(part).decode_utf8().map(String::from);
    let path = without_parameters(path).trim_end_matches(TRAILING);
    let parts = path.split('/').map(decoded).collect::<Result<Vec<_>, _>>();
    let parts = parts.map_err(|_| t!("address-garbled"))?;
    let entry = catalogue
        .named(&visible(&parts[0]))
        .ok_or_else(|| t!("address-unknown", name = quoted(&parts[0])))?;
    let code = |text| GameCode::new(text).map_err(|why| why.message());
    let start = match (entry.takes, &parts[1..]) {
        (_, []) | (Takes::Nothing, [_]) => Start::Fresh,
        (Takes::Code | Takes::CodeAndSetUp(_) | Takes::CodeAndLevel(_), [text]) => {
            Start::code(code(text)?)
        }
        (Takes::CodeAndSetUp(read_set_up), [text, rest @ ..]) => {
            Start::Code { code: code(text)?, set_up: read_set_up(rest)? }
        }
        (Takes::CodeAndLevel(levels), [text, level]) => {
            Start::Code { code: code(text)?, set_up: vec![read_level_number(level, levels)?] }
        }
        (Takes::Day, [text]) => Start::Day(read_day(text)?),
        (Takes::Level(_), [name]) => Start::Level(name.clone()),
        (Takes::Data { check, .. }, [text]) => {
            check(text, catalogue).map(|()| Start::Data(text.clone()))?
        }
        (
            Takes::Nothing | Takes::Code | Takes::Day | Takes::Level(_) | Takes::Data { .. },
            [_, extra, ..],
        )
        | (Takes::CodeAndLevel(_), [_, _, extra, ..]) => {
            return Err(t!("address-too-long", title = (entry.title)(), extra = quoted(extra)));
        }
    };
    Ok(Launch { entry, start })
}

/// The address that opens `launch` again.
pub fn write(launch: &Launch) -> String {
    let mut parts = vec![launch.entry.name.to_owned()];
    match &launch.start {
        Start::Fresh | Start::Set { .. } => {}
        Start::Code { code, set_up } => {
            parts.push(utf8_percent_encode(code.as_typed(), NON_ALPHANUMERIC).to_string());
            parts.extend(set_up.iter().map(i64::to_string));
        }
        Start::Day(day) => parts.push(day.to_string()),
        Start::Level(name) => parts.push(name.trim().into()),
        Start::Data(text) => parts.push(text.split_whitespace().collect()),
    }
    format!("#{}", parts.join("/"))
}

/// The same on the page, if there is one.
pub fn link(site: Option<&PageUrl>, launch: &Launch) -> String {
    site.map_or("", |site| &site.0).to_owned() + &write(launch)
}
