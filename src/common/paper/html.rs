//! HTML that is built from elements and text, so that no text can become markup.

use crate::common::language::Language;

const STYLE: &str = include_str!("../../../assets/paper.css");

/// A run of elements. Each is named as in CSS: `p`, or `p.note` for one with a class.
#[derive(Debug, Clone, Default)]
pub struct Html(String);

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Html {
    pub fn plain(text: &str) -> Self {
        Self(escaped(text))
    }

    /// Adds an element with attributes, around `inner`.
    pub fn element(
        &mut self,
        selector: &'static str,
        attributes: &[(&'static str, &str)],
        inner: &Self,
    ) -> &mut Self {
        let mut names = selector.split('.');
        let tag = names.next().unwrap_or_default();
        let classes = names.collect::<Vec<_>>().join(" ");
        self.0 += &format!("<{tag}");
        for (name, value) in [("class", classes.as_str())].iter().chain(attributes) {
            if !value.is_empty() {
                self.0 += &format!(" {name}=\"{}\"", escaped(value));
            }
        }
        self.0 += &format!(">{}</{tag}>", inner.0);
        self
    }

    /// Adds an element around `inner`.
    pub fn nest(&mut self, selector: &'static str, inner: &Self) -> &mut Self {
        self.element(selector, &[], inner)
    }

    /// Adds an element that holds text.
    pub fn text(&mut self, selector: &'static str, text: &str) -> &mut Self {
        self.nest(selector, &Self::plain(text))
    }

    pub fn append(&mut self, more: &Self) -> &mut Self {
        self.0 += &more.0;
        self
    }

    /// A whole file with this as its body, in the language that is being spoken.
    pub fn to_document(&self, title: &str) -> String {
        let mut head = Self(r#"<meta charset="utf-8">"#.into());
        head.text("title", title).nest("style", &Self(STYLE.into()));
        let mut file = Self("<!DOCTYPE html>".into());
        let language = [("lang", Language::spoken().tag())];
        file.element("html", &language, Self::default().nest("head", &head).nest("body", self));
        file.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_an_element_an_attribute_and_the_title() {
        let typed = r#""></title><b>&amp;"#;
        let safe = "&quot;&gt;&lt;/title&gt;&lt;b&gt;&amp;amp;";
        let mut html = Html::default();
        html.element("p.note.strong", &[("title", typed)], &Html::plain(typed));
        assert_eq!(html.0, format!(r#"<p class="note strong" title="{safe}">{safe}</p>"#));
        assert!(html.to_document(typed).contains(&format!("<title>{safe}</title>")));
    }
}
