//! The code and the Fluent files agree, and no sentence for a player is left in the code.

use proc_macro2::{Delimiter, TokenTree};

use super::files::{Module, inside, is, walk};
use super::messages::{Message, Values, messages_of};
use crate::support::files_under;

/// English that is released, or is `--help`, or is meant for a programmer.
const MAY_HOLD_ENGLISH: [&str; 6] = [
    "programs::guess::rules::values",
    "programs::lab::rules::test_frame::finding",
    "programs::lab::rules::test_frame::report",
    "cli::help",
    "programs::lab::commands::help",
    "third_party::bevy_winit",
];

/// These are the same in every language.
const NAMES: [&str; 5] = ["Hunch", "Fredoka", "Nunito", "Infinity", "NaN"];

/// Each use of `t!`.
fn used() -> Vec<(String, Values)> {
    let mut uses = Vec::new();
    for module in Module::all() {
        walk(&module.tokens, &mut |_, from| {
            if let [name, bang, group, ..] = from
                && is(name, "t")
                && is(bang, "!")
                && let Some([TokenTree::Literal(id), rest @ ..]) =
                    inside(group, Delimiter::Parenthesis).as_deref()
            {
                let names = rest.split(|token| is(token, ",")).filter_map(<[_]>::first);
                uses.push((
                    id.to_string().replace('"', ""),
                    names.map(ToString::to_string).collect(),
                ));
            }
            true
        });
    }
    uses
}

#[test]
fn every_message_is_used_and_every_use_has_its_message_and_values() {
    let mut written = messages_of("en");
    let used = used();
    let scripts = files_under("assets/web").into_iter().filter(|file| !file.ends_with("words.js"));
    let scripts: String = scripts.flat_map(std::fs::read_to_string).collect();
    for (_, rest) in
        scripts.match_indices("say(\"").map(|(at, call)| scripts.split_at(at + call.len()))
    {
        let id = rest.split('"').next().unwrap();
        assert!(written.get(id).is_some_and(|message| message.is_for_page), "{id}");
    }
    written.retain(|id, _| !scripts.contains(&format!("say(\"{id}\"")));
    // `build.rs` reads this one.
    written.remove("language-name").unwrap();
    for (id, values) in &used {
        assert_eq!(written.get(id).map(Message::values).as_ref(), Some(values), "{id}");
    }
    written.retain(|id, _| used.iter().all(|(used, _)| used != id));
    assert!(written.is_empty(), "these are never used: {:?}", written.keys());
}

/// Two words with a space between them, or one with a capital.
fn is_prose(literal: &str) -> bool {
    let Some(text) = literal.strip_prefix('"') else { return false };
    if NAMES.contains(&text.trim_end_matches('"')) {
        return false;
    }
    let letters: Vec<_> =
        text.split(['{', '}']).step_by(2).flat_map(|part| part.chars().chain(['_'])).collect();
    let is_letter = |at: usize| letters.get(at).is_some_and(char::is_ascii_lowercase);
    (0..letters.len()).any(|at| {
        (letters[at] == ' '
            && at > 1
            && is_letter(at - 2)
            && is_letter(at - 1)
            && is_letter(at + 1))
            || (at == 0 && letters[0].is_ascii_uppercase() && is_letter(1))
    })
}

#[test]
fn no_sentence_for_a_player_is_in_the_code() {
    // What these are given is a name or a typed word, or is read only by a programmer.
    let unseen = ["expect", "request_discard", "words", "Id::new", "Name::new"];
    let mut found = Vec::new();
    for module in
        Module::all().iter().filter(|module| !MAY_HOLD_ENGLISH.contains(&module.name().as_str()))
    {
        walk(&module.tokens, &mut |before, from| {
            if matches!(from[0], TokenTree::Literal(_)) && is_prose(&from[0].to_string()) {
                found.push(format!("{}: {}", module.name(), from[0]));
            }
            let caller: String =
                before.iter().rev().take(4).rev().map(ToString::to_string).collect();
            let is_attribute = caller.ends_with('#') || caller.ends_with("#!");
            !is_attribute && !unseen.iter().any(|name| caller.ends_with(name))
        });
    }
    assert!(found.is_empty(), "{found:#?}");
}
