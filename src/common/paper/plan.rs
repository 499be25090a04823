//! A best plan for a key, drawn as a tree as far as it fits a page.

use super::html::Html;
use crate::common::words::t;

/// The most forks that fit across a page, and the most ends that fit down one.
pub const MOST_FORKS: usize = 7;
const MOST_ENDS: usize = 40;

/// A move, and the plan after each answer that does not end the round.
pub struct Plan {
    pub played: String,
    pub after: Vec<(String, Plan)>,
}

impl Plan {
    /// How many ends the tree has if it stops after `forks` forks.
    fn ends(&self, forks: usize) -> usize {
        match &self.after[..] {
            [(_, next)] => next.ends(forks),
            [_, ..] if forks > 0 => self.after.iter().map(|(_, next)| next.ends(forks - 1)).sum(),
            _ => 1,
        }
    }

    fn forks_that_fit(&self) -> usize {
        (0..=MOST_FORKS).rfind(|&forks| self.ends(forks) <= MOST_ENDS).unwrap_or(0)
    }

    pub fn fits_whole(&self) -> bool {
        self.ends(self.forks_that_fit()) == self.ends(usize::MAX)
    }

    /// Whether it may need a page to itself.
    pub fn is_tall(&self) -> bool {
        self.ends(self.forks_that_fit()) > MOST_ENDS / 2
    }

    /// Moves that follow each other with no fork share a box.
    fn branch(&self, forks: usize) -> Html {
        let mut moves = self.played.clone();
        let mut last = self;
        while let [(_, next)] = &last.after[..] {
            moves += &format!(" → {}", next.played);
            last = next;
        }
        let mut html = Html::default();
        html.text("b", &moves);
        match forks.checked_sub(1) {
            _ if last.after.is_empty() => {}
            None => _ = html.text("i", "…"),
            Some(forks_left) => {
                let mut branches = Html::default();
                for (answer, next) in &last.after {
                    let branch = next.branch(forks_left);
                    branches.nest("div.fork", Html::default().text("i", answer).append(&branch));
                }
                html.nest("div.forks", &branches);
            }
        }
        html
    }

    pub fn to_html(&self) -> Html {
        let mut html = Html::default();
        html.text("h3", &if self.fits_whole() { t!("paper-plan") } else { t!("paper-plan-start") });
        html.nest("div.plan", &self.branch(self.forks_that_fit()));
        html
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(depth: usize, answers: usize) -> Plan {
        let next = |_| (String::new(), plan(depth - 1, answers));
        let after = if depth == 0 { Vec::new() } else { (0..answers).map(next).collect() };
        Plan { played: depth.to_string(), after }
    }

    #[test]
    fn a_tree_is_cut_where_it_would_outgrow_a_page_and_a_chain_never_is() {
        assert!(plan(5, 2).fits_whole() && plan(20, 1).fits_whole());
        assert!(!plan(6, 2).fits_whole());
        assert_eq!([plan(6, 2), plan(4, 3)].map(|plan| plan.forks_that_fit()), [5, 3]);
    }
}
