//! Imports point down, and never in a circle. `docs/architecture.md` gives the order.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenTree};

use super::files::{Module, inside, is, walk};

/// From the top down. Those on one level may not import each other.
const LAYERS: [&[&str]; 7] = [
    &["main", "headless", "unstable"],
    &["programs"],
    &["cli"],
    &["window", "console"],
    &["shell"],
    &["save"],
    &["common", "third_party"],
];
/// The same within a program.
const PROGRAM_LAYERS: [&[&str]; 6] =
    [&["view", "commands"], &["flow"], &["editors"], &["modes", "hosts"], &["section"], &["rules"]];

type Path = Vec<String>;

/// The paths that a `use` tree, or a plain path, stands for.
fn paths(tokens: &[TokenTree]) -> Vec<Path> {
    match tokens {
        [TokenTree::Ident(name), first, second, rest @ ..] if is(first, ":") && is(second, ":") => {
            paths(rest).into_iter().map(|rest| [vec![name.to_string()], rest].concat()).collect()
        }
        [TokenTree::Ident(name), ..] => vec![vec![name.to_string()]],
        [token, ..] => match inside(token, Delimiter::Brace) {
            Some(list) => list
                .split(|token| is(token, ","))
                .filter(|item| !item.is_empty())
                .flat_map(paths)
                .collect(),
            None => vec![Vec::new()],
        },
        [] => Vec::new(),
    }
}

/// Every path of two parts or more that the module names.
fn named_by(module: &Module) -> Vec<Path> {
    let mut found = Vec::new();
    walk(&module.tokens, &mut |before, from| {
        let goes_on = matches!(before, [.., first, second] if is(first, ":") && is(second, ":"));
        let is_visibility = before.last().is_some_and(|token| is(token, "pub"));
        if !goes_on && matches!(from[0], TokenTree::Ident(_)) {
            found.extend(paths(from).into_iter().filter(|path| path.len() > 1));
        }
        !goes_on && !is_visibility
    });
    found
}

/// The module of this crate that a path leads into, if it leads out of `from` into one.
fn resolve(from: &Path, path: &Path, modules: &[Module]) -> Option<Path> {
    let supers = path.iter().take_while(|part| *part == "super").count();
    let full = match path[0].as_str() {
        "crate" => path[1..].to_vec(),
        "super" => [&from[..from.len() - supers], &path[supers..]].concat(),
        _ => return None,
    };
    let holders = modules.iter().map(|module| &module.path).filter(|known| full.starts_with(known));
    holders.max_by_key(|known| known.len()).cloned().filter(|to| !to.starts_with(from))
}

fn level(layers: &[&[&str]], name: &str) -> Option<usize> {
    layers.iter().position(|layer| layer.contains(&name))
}

/// What the layer of `from` must know nothing of.
fn is_forbidden(from: &Path, path: &Path) -> bool {
    let is_in = |layer: &str| from.iter().take(3).any(|part| part == layer);
    let names = |banned: &[&str]| path.iter().any(|part| banned.contains(&part.as_str()));
    let is_plain = is_in("rules") || is_in("common");
    (is_plain && names(&["bevy", "fs", "Instant", "SystemTime", "shell", "save"]))
        || (is_in("rules") && path.starts_with(&["crate", "common", "words"].map(String::from)))
        || ((is_plain || ["modes", "hosts", "flow", "shell", "save"].into_iter().any(is_in))
            && (names(&["bevy_egui", "egui"])
                || path.starts_with(&["crate", "window"].map(String::from))))
}

fn faults(modules: &[Module]) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    let mut between_siblings = BTreeSet::new();
    for module @ Module { path: from, .. } in modules {
        for path in named_by(module) {
            if is_forbidden(from, &path) {
                faults.insert(format!("{} may not know {}", module.name(), path.join("::")));
            }
            let Some(to) = resolve(from, &path, modules) else { continue };
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let Some(into) = to.get(shared) else {
                faults.insert(format!("{} imports its parent, which declares it", module.name()));
                continue;
            };
            let layers: &[&[&str]] = match (shared, from[0].as_str()) {
                (0, _) => &LAYERS,
                (1, "programs") => &[],
                (2, "programs") => &PROGRAM_LAYERS,
                _ => &[&[&from[shared]], &[into]],
            };
            let levels = level(layers, &from[shared]).zip(level(layers, into));
            if levels.is_none_or(|(upper, lower)| upper >= lower) {
                faults.insert(format!(
                    "{} imports {}, which is not below it",
                    module.name(),
                    to.join("::")
                ));
            }
            between_siblings.insert((from[..=shared].join("::"), to[..=shared].join("::")));
        }
    }
    let circle = in_circles(between_siblings).into_iter();
    faults.extend(circle.map(|(from, to)| format!("{from} imports {to}, in a circle")));
    faults
}

/// What is left once every import that begins or ends a chain has been taken away.
fn in_circles(mut imports: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            return imports;
        }
    }
}

#[test]
fn imports_point_down_and_never_in_a_circle() {
    let faults = faults(&Module::all());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_wrong_import_is_found() {
    let wrong = [
        (
            "src/shell/panel.rs",
            "use super::{hub::Open, keys};",
            "shell::panel imports shell::hub, in a circle",
        ),
        (
            "src/window/theme.rs",
            "fn f() { super::widgets::row() }",
            "window::theme imports window::widgets, in a circle",
        ),
        ("src/shell/panel.rs", "use super::plugin;", "shell::panel imports its parent"),
        (
            "src/save/store.rs",
            "use crate::shell::stack;",
            "imports shell::stack, which is not below",
        ),
        (
            "src/window/card.rs",
            "use crate::programs::CATALOGUE;",
            "imports programs, which is not below",
        ),
        (
            "src/programs/lab/view.rs",
            "use crate::programs::guess::rules;",
            "imports programs::guess::rules, which",
        ),
        (
            "src/programs/count_it/rules.rs",
            "use super::flow::Face;",
            "imports programs::count_it::flow, which",
        ),
        ("src/programs/count_it/rules.rs", "use bevy::prelude::*;", "may not know bevy::prelude"),
        ("src/programs/count_it/flow.rs", "use crate::window::card;", "may not know crate::window"),
    ];
    // A small project of its own, so that these examples outlast any move of a real file.
    let mut modules = Vec::from(
        [
            ("src/shell/mod.rs", ""),
            ("src/shell/hub.rs", "use super::panel::Panel;"),
            ("src/shell/keys.rs", ""),
            ("src/shell/stack.rs", ""),
            ("src/window/widgets.rs", "use super::theme;"),
            ("src/programs/mod.rs", ""),
            ("src/programs/guess/rules.rs", ""),
            ("src/programs/count_it/flow.rs", ""),
            ("src/shell/panel.rs", ""),
            ("src/window/theme.rs", ""),
        ]
        .map(|(file, source)| Module::new(file, source)),
    );
    assert!(faults(&modules).is_empty());
    for (file, source, fault) in wrong {
        modules.push(Module::new(file, source));
        let found = faults(&modules);
        assert!(found.iter().any(|said| said.contains(fault)), "{source} gave {found:#?}");
        modules.pop();
    }
}
