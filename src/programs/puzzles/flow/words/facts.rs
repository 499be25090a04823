//! What a host tells before the first guess, in words: its prices, tunnels, rows or gaps.

use super::phrases;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Board, Fact};

pub fn lines(board: Board) -> Vec<String> {
    board.facts().iter().map(|fact| line(board, fact)).collect()
}

fn line(board: Board, fact: &Fact) -> String {
    match fact {
        Fact::RuledOut(numbers) => {
            t!("fact-ruled-out", numbers = phrases::runs(board, numbers).join(", "))
        }
        Fact::Given { code, in_place, out_of_place } => {
            t!("fact-given", code = code.to_string(), in_place, out_of_place)
        }
        Fact::Prices(prices) => {
            t!("fact-prices", list = list(prices, |number, price| t!("fact-price", number, price)))
        }
        Fact::Tunnels(pairs) => {
            t!("fact-tunnels", list = list(pairs, |one, other| t!("fact-tunnel", one, other)))
        }
        Fact::OneWayTunnels(pairs) => t!(
            "fact-one-way-tunnels",
            list = list(pairs, |from, to| t!("fact-one-way-tunnel", from, to))
        ),
    }
}

fn list<T: Copy>(pairs: &[(i64, T)], words: impl Fn(i64, T) -> String) -> String {
    pairs.iter().map(|&(first, second)| words(first, second)).collect::<Vec<_>>().join(", ")
}
