//! The project's source, as tokens.

use std::fs;
use std::path::PathBuf;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::support::files_under;

pub struct Module {
    /// As after `crate::`. It is empty for the root.
    pub path: Vec<String>,
    pub tokens: Vec<TokenTree>,
}

impl Module {
    /// `file` is a path such as `src/shell/mod.rs`. Its unit tests are left out.
    pub fn new(file: &str, source: &str) -> Self {
        let parts = file.trim_end_matches(".rs").split(['/', '\\']).skip(1);
        let path = parts.filter(|part| !["mod", "lib"].contains(part)).map(String::from).collect();
        let mut tokens: Vec<_> = source.parse::<TokenStream>().unwrap().into_iter().collect();
        let is_tests = |three: &[TokenTree]| {
            is(&three[0], "mod")
                && is(&three[1], "tests")
                && inside(&three[2], Delimiter::Brace).is_some()
        };
        tokens.truncate(tokens.windows(3).position(is_tests).unwrap_or(tokens.len()));
        Self { path, tokens }
    }

    pub fn all() -> Vec<Self> {
        let read =
            |file: PathBuf| Self::new(file.to_str().unwrap(), &fs::read_to_string(&file).unwrap());
        let modules = files_under("src").into_iter().map(read);
        modules.filter(|module| !module.path.contains(&"tests".into())).collect()
    }

    pub fn name(&self) -> String {
        self.path.join("::")
    }
}

pub fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

pub fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => {
            Some(group.stream().into_iter().collect())
        }
        _ => None,
    }
}

/// Calls `visit` with the tokens before and from each token, at every depth. Where it returns
/// false for a group, that group is not entered.
pub fn walk(tokens: &[TokenTree], visit: &mut impl FnMut(&[TokenTree], &[TokenTree]) -> bool) {
    for (index, token) in tokens.iter().enumerate() {
        if visit(&tokens[..index], &tokens[index..])
            && let TokenTree::Group(group) = token
        {
            walk(&group.stream().into_iter().collect::<Vec<_>>(), visit);
        }
    }
}
