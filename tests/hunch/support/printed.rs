//! Games played in the terminal, and what they print.

/// The first secrets of `#classic/test`, worked out apart from Hunch from the method in the docs.
pub const TEST_SECRETS: [i64; 16] = [2, 8, 10, 2, 3, 13, 6, 9, 12, 1, 3, 6, 29, 27, 7, 19];

/// What the terminal prints at `address` for these lines of input.
pub fn terminal(address: &str, lines: &[impl AsRef<str>]) -> String {
    let input: String = lines.iter().map(|line| format!("{}\n", line.as_ref())).collect();
    hunch::Headless::at(address).terminal(input).unwrap()
}

/// The lines of the last report that was printed.
pub fn last_report(said: &str) -> Vec<&str> {
    let is_report_line = |line: &&str| line.starts_with("Match ") && line.contains(", ");
    let mut lines: Vec<_> = said.lines().filter(is_report_line).collect();
    lines.split_off(lines.iter().rposition(|line| line.starts_with("Match 1:")).unwrap_or(0))
}

#[track_caller]
pub fn assert_in_order(said: &str, phrases: &[&str]) {
    let mut rest = said;
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else {
            panic!("{phrase:?} is missing, or out of order, in:\n{said}");
        };
        rest = after;
    }
}
