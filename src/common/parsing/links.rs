//! Undoes what mail filters and social sites do to a link.

use std::iter::successors;

use percent_encoding::percent_decode_str;

/// Each forwarding of a mail may wrap its links once more.
const MOST_LAYERS: usize = 8;

/// The text, and then the same with one more layer of percent-encoding undone, while that changes
/// it. A mail filter puts a link inside a link of its own.
pub fn layers(text: &str) -> impl Iterator<Item = String> + use<> {
    let unwrap = |outer: &String| {
        let inner = percent_decode_str(outer).decode_utf8_lossy();
        (inner != outer.as_str()).then(|| inner.into_owned())
    };
    successors(Some(text.to_owned()), unwrap).take(MOST_LAYERS)
}

/// The text before its first parameter, such as `?fbclid=1` or `&reserved=0`.
pub fn without_parameters(text: &str) -> &str {
    let starts_parameter = |at: &usize| {
        let name = &text[at + 1..];
        let rest = name.trim_start_matches(|letter: char| {
            letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-' | ';')
        });
        rest.len() < name.len() && rest.starts_with('=')
    };
    let end = text.match_indices(['?', '&']).map(|(at, _)| at).find(starts_parameter);
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_parameter_is_cut_off() {
        assert_eq!(without_parameters("a?fbclid=b/c&d=e"), "a");
        assert_eq!(without_parameters("why?not&amp;data=1"), "why?not");
        assert_eq!(without_parameters("Tom&Jo?"), "Tom&Jo?");
    }
}
