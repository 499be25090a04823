//! Digits: the secret is a code, and a guess is told how many of its digits are in and out of place.

use std::sync::{Arc, OnceLock};

use rand::rngs::ChaCha12Rng;

use crate::common::random::pick;
use crate::programs::puzzles::rules::dealing::sizes::{draw_in, draw_size};
use crate::programs::puzzles::rules::recipe_text::{read_number, write_optional_list};
use crate::programs::puzzles::rules::{
    Answer, CodeShape, Dealing, Fact, Fault, Host, IndexedMove, Position, Puzzle, RecipeError,
    RecipeParts, Reply, RotaDeal, Secrets, Set, Slot, ToRecipe,
};

pub const HOST: Host = Host {
    name: "digits",
    levels: ["2/3", "2/4", "2/5", "2/6", "3/4", "3/5", "2/8", "3/6"],
    parse,
    numbers_to_text,
    dealing: Dealing { draw, grades: 12..=36, weight: 12 },
    rota: Some(RotaDeal { day_of_round: 4, deal: deal_for_rota }),
};

pub const MOST_CODES: usize = 120;
pub const MOST_ROWS: usize = 5;
const WORD: &str = "given";

/// The length of a code, and how many digits there are to choose from.
type Size = (u8, u8);

/// From the easiest.
const DEALT_SIZES: [Size; 8] = [(2, 3), (2, 4), (2, 5), (3, 4), (2, 6), (3, 5), (2, 8), (3, 6)];
const ROTA_SIZES: [Size; 5] = [(2, 6), (3, 4), (2, 7), (3, 5), (2, 8)];

/// How many digits are in place, and how many out of place.
pub type Places = (u8, u8);

/// A code that has had its answer before play begins.
struct Row {
    code: Vec<u8>,
    places: Places,
}

impl Row {
    fn number(&self) -> u64 {
        self.code.iter().fold(0, |number, &digit| number * 10 + u64::from(digit))
    }

    fn to_text(&self) -> String {
        format!("{}.{}.{}", self.number(), self.places.0, self.places.1)
    }
}

fn parse(parts: &mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError> {
    let length = parts.number(2..=9)?;
    let digits = parts.number(length..=9)?;
    let codes: usize = (digits - length + 1..=digits).map(usize::from).product();
    if codes > MOST_CODES {
        return Err(Fault::TooManyCodes { most: MOST_CODES }.at(format!("{length}/{digits}")));
    }
    let mut puzzle = Digits::new(1, (length, digits));
    for text in parts.optional_list(WORD, MOST_ROWS)? {
        let row = parse_row(text, &puzzle.shape)?;
        if puzzle.rows.iter().any(|earlier| earlier.code == row.code) {
            return Err(Fault::Repeated.at(text));
        }
        puzzle.rows.push(row);
        if puzzle.start().possible.is_empty() {
            return Err(Fault::NothingFits.at(text));
        }
    }
    Ok(Arc::new(puzzle))
}

fn parse_row(text: &str, shape: &CodeShape) -> Result<Row, RecipeError> {
    let [code, in_place, out_of_place] = text.splitn(4, '.').collect::<Vec<_>>()[..] else {
        return Err(Fault::NotARow.at(text));
    };
    let code = shape.read(code).map_err(|why| Fault::Code(why).at(text))?;
    Ok(Row {
        code: code.to_string().bytes().map(|digit| digit - b'0').collect(),
        places: (
            read_number(in_place, 0..=shape.length)?,
            read_number(out_of_place, 0..=shape.length)?,
        ),
    })
}

fn text((length, digits): (u64, u64), rows: impl Iterator<Item = String>) -> String {
    format!("{length}/{digits}{}", write_optional_list(WORD, rows))
}

fn numbers_to_text(numbers: &[u64]) -> Option<String> {
    let [length, digits, rows @ ..] = numbers else { return None };
    let row = |number: &u64| format!("{}.{}.{}", number / 100, number / 10 % 10, number % 10);
    Some(text((*length, *digits), rows.iter().map(row)))
}

/// Every row is true of one hidden code, and rules something out. The most even split nearly always
/// wins here, so the grades end early, and the sizes grow fast.
fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    let place = draw_size(rng, grade.saturating_mul(3), 0..=DEALT_SIZES.len() as u8 - 1);
    let size = DEALT_SIZES[usize::from(place)];
    let mut puzzle = Digits::new(1, size);
    let hidden = pick(rng, &puzzle.codes).clone();
    for _ in 0..draw_in(rng, 1..=3) {
        let before = puzzle.start();
        let code = pick(rng, &puzzle.codes).clone();
        let is_hidden = code == hidden;
        puzzle.rows.push(Row { places: places(&code, &hidden), code });
        if is_hidden || puzzle.start() == before {
            puzzle.rows.pop();
        }
    }
    puzzle.to_text()
}

fn deal_for_rota(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let sizes_from = |low| ROTA_SIZES.map(|size| (low, size));
    let choices: Vec<(u8, Size)> =
        (1..=9).flat_map(sizes_from).filter(|(low, (_, digits))| low + digits - 1 <= 9).collect();
    let (low, size) = choices[slot.draw_index(rng, choices.len() as i64) as usize];
    Arc::new(Digits::new(low, size))
}

pub fn places(guess: &[u8], code: &[u8]) -> Places {
    let in_place = guess.iter().zip(code).filter(|(mine, its)| mine == its).count() as u8;
    let shared = guess.iter().filter(|digit| code.contains(digit)).count() as u8;
    (in_place, shared - in_place)
}

/// Every order of `count` things, as their places from 1.
fn orders(count: usize) -> Vec<Vec<u8>> {
    CodeShape { length: count as u8, digits: 1..=count as u8 }.codes()
}

struct Digits {
    shape: CodeShape,
    secrets: Secrets,
    codes: Vec<Vec<u8>>,
    rows: Vec<Row>,
    /// For each guess, the other codes by the answer that each would give. Filled on first use.
    piles: Vec<OnceLock<Vec<(Places, Set)>>>,
}

impl Digits {
    fn new(low: u8, (length, digits): Size) -> Self {
        let shape = CodeShape { length, digits: low..=low + digits - 1 };
        let codes = shape.codes();
        let piles = vec![OnceLock::new(); codes.len()];
        Self { secrets: Secrets::codes(shape.clone()), shape, codes, rows: Vec::new(), piles }
    }

    fn size(&self) -> (u64, u64) {
        (self.shape.length.into(), self.shape.digits.len() as u64)
    }

    fn piles(&self, guess: u8) -> &[(Places, Set)] {
        self.piles[usize::from(guess)].get_or_init(|| {
            let mut piles: Vec<(Places, Set)> = Vec::new();
            for (index, code) in (0..).zip(&self.codes).filter(|&(index, _)| index != guess) {
                let answer = places(&self.codes[usize::from(guess)], code);
                match piles.binary_search_by_key(&answer, |&(places, _)| places) {
                    Ok(at) => piles[at].1 = piles[at].1 | Set::only(index),
                    Err(at) => piles.insert(at, (answer, Set::only(index))),
                }
            }
            piles
        })
    }

    /// The rows in one order and their places in another, with the digits named as they first come.
    fn renamed_rows(&self, row_order: &[u8], place_order: &[u8]) -> Vec<u64> {
        let mut seen = Vec::new();
        let mut numbers = Vec::new();
        for row in row_order.iter().map(|&place| &self.rows[usize::from(place - 1)]) {
            for digit in place_order.iter().map(|&place| row.code[usize::from(place - 1)]) {
                if !seen.contains(&digit) {
                    seen.push(digit);
                }
                numbers.push(seen.iter().take_while(|&&known| known != digit).count() as u64);
            }
            numbers.extend([row.places.0, row.places.1].map(u64::from));
        }
        numbers
    }
}

impl Puzzle for Digits {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn start(&self) -> Position {
        let fits = |code| self.rows.iter().all(|row| places(&row.code, code) == row.places);
        let fitting = (0..).zip(&self.codes).filter(|&(_, code)| fits(code));
        Position::of(fitting.map(|(index, _)| index).collect())
    }

    fn facts(&self) -> Vec<Fact> {
        let given = |row: &Row| {
            let (in_place, out_of_place) = row.places;
            Fact::Given { code: row.number() as i64, in_place, out_of_place }
        };
        self.rows.iter().map(given).collect()
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let reply = |&((in_place, out_of_place), pile): &(Places, Set)| Reply {
            answer: Answer::Places { in_place, out_of_place },
            position: Position::of(position.possible & pile),
        };
        self.piles(guess).iter().map(reply).collect()
    }

    fn shows_what_fits(&self) -> bool {
        false
    }

    fn can_try_each(&self) -> bool {
        true
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        self.piles(0).iter().map(|(_, pile)| pile.count().min(each)).sum()
    }

    /// While every code fits, each guess is the same but for the names of its digits.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        let is_untouched = position.possible == self.secrets.all();
        if is_untouched { vec![IndexedMove::Guess(0)] } else { self.steps() }
    }
}

impl ToRecipe for Digits {
    fn to_text(&self) -> String {
        text(self.size(), self.rows.iter().map(Row::to_text))
    }

    /// A row is one number: its code, and then a digit for each of its counts.
    fn to_numbers(&self) -> Vec<u64> {
        let number = |row: &Row| row.number() * 100 + u64::from(row.places.0 * 10 + row.places.1);
        <[u64; 2]>::from(self.size()).into_iter().chain(self.rows.iter().map(number)).collect()
    }

    fn canonical_form(&self) -> Vec<u64> {
        let place_orders = orders(self.shape.length.into());
        let row_orders = orders(self.rows.len());
        let forms = row_orders
            .iter()
            .flat_map(|rows| place_orders.iter().map(|places| self.renamed_rows(rows, places)));
        <[u64; 2]>::from(self.size()).into_iter().chain(forms.min().unwrap_or_default()).collect()
    }
}
