//! Classic and Custom on paper: a sheet for two players, and its key.

use super::phrases;
use crate::common::paper::Printout;
use crate::common::paper::drawing::{Drawing, PAGE_WIDTH, longest_number};
use crate::common::paper::html::Html;
use crate::common::paper::plan::{MOST_FORKS, Plan};
use crate::common::paper::tables::Turns;
use crate::common::words::{in_groups, percent, t};
use crate::programs::guess::rules::{Match, NumberRange, odds};

/// A wider range is a number line.
const MOST_TILES: u64 = 40;
/// A number with more characters needs more room, in a cell and on a line.
const LONGEST_NARROW: usize = 4;
/// A match with more turns may run on to the next page.
const MOST_TURNS_UNBROKEN: usize = 12;

/// `matches` have been dealt, and not played.
pub fn print(matches: &[Match], printout: Printout) -> Html {
    let mut html = Html::default();
    match printout {
        Printout::Sheet => {
            html.text("p", &t!("paper-match-how"));
            for (number, dealt) in (1..).zip(matches) {
                add_match(&mut html, number, dealt);
            }
        }
        Printout::Key => {
            let secrets: Vec<_> = matches.iter().filter_map(secret).collect();
            html.text("p", &t!("paper-secrets", numbers = secrets.join("; ")));
            html.text("p.note", &t!("paper-plan-how"));
            for alike in matches.chunk_by(|one, next| one.range() == next.range()) {
                html.append(&key(&alike[0]));
            }
        }
    }
    html
}

fn set_up(dealt: &Match) -> String {
    let range = dealt.range();
    t!("set-range", low = range.low(), high = range.high(), guesses = dealt.guesses_left().count())
}

fn add_match(html: &mut Html, number: usize, dealt: &Match) {
    let range = dealt.range();
    let is_wide = longest_number(&range.numbers()) > LONGEST_NARROW;
    let count = dealt.guesses_left().count().min(range.count() as usize);
    let is_half = range.count() <= 20 && count <= 4 && !is_wide;
    let mut picture = Drawing::default();
    if range.count() > MOST_TILES {
        draw_number_line(&mut picture, range, is_wide);
    } else {
        let columns = if is_wide {
            6
        } else if is_half {
            10
        } else {
            15
        };
        picture.tiles(range.numbers(), columns, &[]);
    }
    let mut heading = Html::default();
    heading.text("h2", &t!("set-match", number)).text("span", &set_up(dealt));
    let turns = Turns { rows: Turns::high_or_low(), count, target: count, is_wide };
    let mut section = Html::default();
    section.nest("div.heading", &heading);
    section.append(&picture.to_html(&phrases::range(range))).append(&turns.to_html());
    let selector = match count {
        _ if is_half => "section.half",
        ..=MOST_TURNS_UNBROKEN => "section",
        _ => "section.long",
    };
    html.nest(selector, &section);
}

/// The ends are named over the line, and every tenth tick under it.
fn draw_number_line(picture: &mut Drawing, range: NumberRange, is_wide: bool) {
    const Y: f32 = 8.0;
    let margin = if is_wide { 17.0 } else { 5.0 };
    let most_ticks = if is_wide { 50 } else { 120 };
    let span = range.high() - range.low();
    let mut steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| span / step <= most_ticks).unwrap_or(span);
    let x_of = |number: i64| {
        margin + (number - range.low()) as f32 / span as f32 * (PAGE_WIDTH - 2.0 * margin)
    };
    let label = |number: i64| if is_wide { in_groups(number.into()) } else { number.to_string() };
    picture.line(&[[margin, Y], [PAGE_WIDTH - margin, Y]]);
    for end in [range.low(), range.high()] {
        picture.line(&[[x_of(end), Y - 4.0], [x_of(end), Y]]);
        picture.text([x_of(end), 1.6], 3.4, &label(end));
    }
    for tick in (range.low() + step - 1).div_euclid(step)..=range.high().div_euclid(step) {
        let x = x_of(tick * step);
        let length = match tick.rem_euclid(10) {
            0 => 3.0,
            5 => 2.2,
            _ => 1.2,
        };
        picture.line(&[[x, Y - length], [x, Y + length]]);
        if tick % 10 == 0 {
            picture.text([x, Y + 5.5], 3.4, &label(tick * step));
        }
    }
    picture.reach([PAGE_WIDTH, Y]);
}

/// A match tells its secret only when it is over.
fn secret(dealt: &Match) -> Option<String> {
    let mut played = dealt.clone();
    while played.guess(played.still_possible().middle()).is_ok() {}
    played.revealed().map(|secret| secret.to_string())
}

fn key(dealt: &Match) -> Html {
    let range = dealt.range();
    let guesses = dealt.guesses_left();
    let par = percent(odds::par(range, guesses));
    let certain = odds::certain_guesses(range).count();
    let best = odds::best_guesses(range, guesses);
    let moves = if best.count() == 1 { best.low().to_string() } else { phrases::range(best) };
    let mut html = Html::default();
    html.text("h2.spaced", &set_up(dealt)).text("p", &t!("set-up-odds", par, certain));
    html.text("p.strong", &t!("solve-best", moves)).text("p", &t!("paper-middle"));
    // One level more than can be drawn shows that the tree goes on.
    html.append(&halving(range, guesses.count().min(MOST_FORKS + 2)).to_html());
    html
}

fn halving(possible: NumberRange, guesses: usize) -> Plan {
    let middle = possible.middle();
    let sides = [
        (t!("tile-too-high"), possible.below(middle)),
        (t!("tile-too-low"), possible.above(middle)),
    ];
    let mut after = Vec::new();
    for (answer, side) in sides {
        if let Some(side) = side.filter(|_| guesses > 1) {
            after.push((answer, halving(side, guesses - 1)));
        }
    }
    Plan { played: middle.to_string(), after }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::guess::rules::GuessesLeft;

    fn numbers_found(plan: &Plan) -> u64 {
        1 + plan.after.iter().map(|(_, next)| numbers_found(next)).sum::<u64>()
    }

    #[test]
    fn the_keys_plan_finds_as_many_numbers_as_best_play() {
        for count in 1..=130 {
            for guesses in 1..=8 {
                let range = NumberRange::counting_from(-50, count);
                let best = odds::best_wins(range, GuessesLeft::clamped(guesses));
                assert_eq!(numbers_found(&halving(range, guesses as usize)), best);
            }
        }
    }
}
