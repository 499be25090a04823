//! Every language against English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Expression, PatternElement};

use super::messages::{Message, languages, messages_of, shown_in, translations, value_name};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[test]
fn every_language_has_every_message_with_the_same_values_and_no_other() {
    let english = messages_of("en");
    let mut faults = Vec::new();
    let shape = |message: &Message| (message.values(), message.is_for_page);
    for tag in translations() {
        let own = messages_of(&tag);
        for id in english.keys().chain(own.keys()).collect::<BTreeSet<_>>() {
            let wanted = english.get(id).map(shape);
            let found = own.get(id).map(shape);
            if wanted != found {
                faults.push(format!("{tag} {id}: {found:?}, where English has {wanted:?}"));
            }
        }
        assert!(fs::exists(format!("assets/words/{tag}/glossary.md")).unwrap(), "{tag}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Such as each host of the puzzles, each month, and a sentence of its own for 0.
#[test]
fn every_language_has_every_named_form() {
    let named = |message: &Message| -> BTreeSet<String> {
        let keys = message.selections().into_iter().flat_map(|chosen| chosen.forms.into_keys());
        keys.filter(|key| !PLURAL_FORMS.contains(key)).map(String::from).collect()
    };
    let english = messages_of("en");
    for tag in translations() {
        for (id, message) in messages_of(&tag) {
            let wanted = english.get(&id).map(named).unwrap_or_default();
            assert!(named(&message).is_superset(&wanted), "{tag} {id} needs {wanted:?}");
        }
    }
}

/// Which form the language's rules give a count.
fn plural_form(tag: &str, count: u32) -> String {
    let forms = PLURAL_FORMS.map(|form| format!("[{form}] {form}\n")).concat();
    let probe = format!("form = {{ $count ->\n{}}}", forms.replace("[other]", "*[other]"));
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(probe).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let values = FluentArgs::from_iter([("count", count)]);
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into()
}

#[test]
fn every_plural_has_a_form_for_0_1_2_5_and_21() {
    let mut faults = Vec::new();
    for tag in languages() {
        let needed = [0, 1, 2, 5, 21].map(|count| (count, plural_form(&tag, count)));
        for (id, message) in messages_of(&tag) {
            for plural in message.selections() {
                if !plural.forms.keys().any(|key| PLURAL_FORMS[..5].contains(key)) {
                    continue;
                }
                for (count, form) in &needed {
                    let exact = plural.forms.get(&*count.to_string());
                    // Where `other` is only for fractions, it may stand for `many`.
                    let stand_in = plural.forms.get("other").filter(|_| form == "many");
                    let Some(chosen) = exact.or(plural.forms.get(&**form)).or(stand_in) else {
                        faults.push(format!("{tag} {id} has no [{form}], for {count}"));
                        continue;
                    };
                    // "One balloon" will not do where the form is also that of 0 or 21.
                    let shows = |form| shown_in(form).contains(&plural.value.unwrap());
                    let others_show = plural.forms.values().any(|form| shows(form));
                    if exact.is_none() && *count != 1 && others_show && !shows(chosen) {
                        faults.push(format!("{tag} {id} does not show {count}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The page needs its words before the game has loaded, and trunk can only inline a whole file.
#[test]
fn the_page_has_the_words_of_every_language() {
    let plain = |message: &Message| -> String {
        let part = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => value.clone(),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                format!("{{{}}}", value_name(inline).unwrap())
            }
            PatternElement::Placeable { .. } => panic!("the page cannot choose between forms"),
        };
        message.pattern.elements.iter().map(part).collect()
    };
    let of_language = |tag: String| {
        let for_page = messages_of(&tag).into_iter().filter(|(_, message)| message.is_for_page);
        (tag, for_page.map(|(id, message)| (id, plain(&message))).collect::<BTreeMap<_, _>>())
    };
    let words: BTreeMap<_, _> = languages().into_iter().map(of_language).collect();
    let script = format!(
        "// Made from assets/words/*/page.ftl by `HUNCH_WRITE=1 cargo test the_page_has`.\n\
         /* exported hunchWords */\n\nvar hunchWords = {};\n",
        serde_json::to_string_pretty(&words).unwrap()
    );
    if std::env::var_os("HUNCH_WRITE").is_some() {
        fs::write("assets/web/words.js", &script).unwrap();
    }
    let written = fs::read_to_string("assets/web/words.js").unwrap();
    assert!(written.lines().eq(script.lines()), "run this test again with HUNCH_WRITE=1");
}
