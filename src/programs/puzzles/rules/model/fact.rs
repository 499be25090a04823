//! What a host tells before the first guess, besides its range and its cards.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    /// The secret is none of these, though they may be guessed.
    RuledOut(Vec<i64>),
    /// A code that has had its answer already, at no cost.
    Given { code: i64, in_place: u8, out_of_place: u8 },
    /// Each number, with what a wrong guess at it costs.
    Prices(Vec<(i64, u8)>),
    /// Pairs of numbers between which the secret can move.
    Tunnels(Vec<(i64, i64)>),
    /// The secret can move from the first number of a pair to the second, and not back.
    OneWayTunnels(Vec<(i64, i64)>),
}
