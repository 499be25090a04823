//! The Fluent files of every language, parsed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use crate::support::files_under;

/// The names of a message's values.
pub type Values = BTreeSet<String>;

pub struct Message {
    pub pattern: Pattern<String>,
    pub is_for_page: bool,
}

/// A place where a message chooses between forms.
pub struct Selection<'a> {
    pub value: Option<&'a str>,
    pub forms: BTreeMap<&'a str, &'a Pattern<String>>,
}

impl Message {
    pub fn values(&self) -> Values {
        let selectors = self.selections().into_iter().filter_map(|selection| selection.value);
        selectors.chain(shown_in(&self.pattern)).map(String::from).collect()
    }

    #[cfg(feature = "window")]
    pub fn plain(&self) -> Option<&str> {
        let [PatternElement::TextElement { value }] = &self.pattern.elements[..] else {
            return None;
        };
        Some(value)
    }

    pub fn selections(&self) -> Vec<Selection<'_>> {
        fn form(variant: &Variant<String>) -> (&str, &Pattern<String>) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            (key, &variant.value)
        }
        let selections = expressions(&self.pattern).into_iter().filter_map(|found| match found {
            Expression::Select { selector, variants } => Some(Selection {
                value: value_name(selector),
                forms: variants.iter().map(form).collect(),
            }),
            Expression::Inline(_) => None,
        });
        selections.collect()
    }
}

pub fn value_name(inline: &InlineExpression<String>) -> Option<&str> {
    let InlineExpression::VariableReference { id } = inline else { return None };
    Some(&id.name)
}

/// The values that a pattern prints.
pub fn shown_in(pattern: &Pattern<String>) -> Vec<&str> {
    let shown = expressions(pattern).into_iter().filter_map(|found| match found {
        Expression::Inline(inline) => value_name(inline),
        Expression::Select { .. } => None,
    });
    shown.collect()
}

/// At any depth.
fn expressions(pattern: &Pattern<String>) -> Vec<&Expression<String>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}

/// The tags of all but English.
pub fn translations() -> Vec<String> {
    let folders = fs::read_dir("assets/words").unwrap();
    let mut tags: Vec<_> =
        folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
    tags.retain(|tag| tag != "en");
    tags.sort();
    tags
}

pub fn languages() -> Vec<String> {
    ["en".into()].into_iter().chain(translations()).collect()
}

pub fn messages_of(tag: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    let files = files_under(format!("assets/words/{tag}"));
    for file in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl")) {
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(file).unwrap());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                let pattern = message.value.unwrap();
                let message = Message { pattern, is_for_page: file.ends_with("page.ftl") };
                assert!(messages.insert(id.clone(), message).is_none(), "{tag} has {id} twice");
            }
        }
    }
    messages
}
